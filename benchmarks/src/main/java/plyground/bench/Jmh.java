package plyground.bench;

import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times one benchmark method in a JVM of its own, as the median of its iterations. */
record Jmh(boolean isShort) {
  Timing measure(Class<?> type, String method) {
    return run(options(type, method));
  }

  /** For a call that takes seconds, and so is its own warm-up. */
  Timing measureSlow(Class<?> type, String method) {
    return run(
        options(type, method)
            .warmupIterations(isShort ? 0 : 1)
            .measurementIterations(isShort ? 1 : 3));
  }

  private ChainedOptionsBuilder options(Class<?> type, String method) {
    TimeValue iteration = TimeValue.milliseconds(isShort ? 400 : 1000);
    return new OptionsBuilder()
        .include(Pattern.quote(type.getName() + "." + method) + "$")
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.SECONDS)
        .forks(1)
        .jvmArgs("-Xms512m", "-Xmx512m")
        .warmupIterations(3)
        .warmupTime(iteration)
        .measurementIterations(isShort ? 3 : 5)
        .measurementTime(iteration)
        .addProfiler(GCProfiler.class)
        .verbosity(VerboseMode.SILENT)
        .shouldFailOnError(true);
  }

  private static Timing run(ChainedOptionsBuilder options) {
    try {
      RunResult result = new Runner(options.build()).runSingle();
      return new Timing(
          result.getPrimaryResult().getStatistics().getPercentile(50),
          Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
              .getScore());
    } catch (RunnerException e) {
      throw new IllegalStateException("JMH stopped: " + e.getMessage(), e);
    }
  }
}
