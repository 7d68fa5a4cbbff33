package plyground.experiment;

import java.util.Arrays;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;
import org.apache.commons.statistics.interval.NormalConfidenceInterval;
import plyground.experiment.internal.Figures;

/**
 * A measured rate or mean with its 95% confidence interval: Wilson's for a rate, Student's for a
 * mean. Whatever too few runs leave unknown is NaN.
 *
 * @param isRate whether the value is a share of the runs, from 0 to 1
 */
public record Estimate(double value, double low, double high, boolean isRate) {
  private static final double ERROR_RATE = 0.05;

  static Estimate rate(int hits, int runs) {
    if (runs == 0) {
      return new Estimate(Double.NaN, Double.NaN, Double.NaN, true);
    }
    Interval wilson = BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(runs, hits, ERROR_RATE);
    return new Estimate(
        (double) hits / runs,
        hits == 0 ? 0 : wilson.getLowerBound(),
        hits == runs ? 1 : wilson.getUpperBound(),
        true);
  }

  static Estimate mean(double[] values) {
    int n = values.length;
    double mean = Arrays.stream(values).average().orElse(Double.NaN);
    double variance = Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum() / (n - 1);
    if (n < 2 || !Double.isFinite(variance)) {
      return new Estimate(mean, Double.NaN, Double.NaN, false);
    }
    Interval student = NormalConfidenceInterval.MEAN.fromErrorRate(mean, variance, n, ERROR_RATE);
    return new Estimate(mean, student.getLowerBound(), student.getUpperBound(), false);
  }

  /** As in "14.2% (12.2% to 16.5%)". */
  @Override
  public String toString() {
    return text(value) + (Double.isNaN(low) ? "" : " (" + text(low) + " to " + text(high) + ")");
  }

  private String text(double number) {
    return Figures.of(number, isRate);
  }
}
