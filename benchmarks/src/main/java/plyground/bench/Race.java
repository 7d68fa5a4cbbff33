package plyground.bench;

import java.util.List;

/**
 * One piece of work, done by the library and by a peer or a baseline.
 *
 * @param target how many times faster the library should be, or 0 if only its time counts
 * @param mostSeconds how long the library may take
 */
record Race(String work, String beside, double target, double mostSeconds) {
  private static final List<String> HEADINGS =
      List.of("Work", "Plyground", "Beside", "Its figures", "Faster", "Target", "Result");

  Race(String work, String beside, double target) {
    this(work, beside, target, Double.POSITIVE_INFINITY);
  }

  void report(Timing ours, Timing theirs, Report report) {
    double ratio = theirs.seconds() / ours.seconds();
    String limit = Double.isFinite(mostSeconds) ? ", under " + Units.time(mostSeconds) : "";
    report.add(
        HEADINGS,
        work,
        ours.toString(),
        beside,
        theirs.toString(),
        Units.times(ratio),
        target == 0 ? limit.substring(2) : Units.times(target) + limit,
        Report.verdict(ratio >= target && ours.seconds() < mostSeconds));
  }
}
