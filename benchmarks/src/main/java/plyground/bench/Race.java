package plyground.bench;

import java.util.List;

/** One piece of work, done by the library and by a peer or a baseline. */
record Race(String work, String beside) {
  private static final List<String> HEADINGS =
      List.of("Work", "Plyground", "Beside", "Its figures", "Faster");

  void report(Timing ours, Timing theirs, Report report) {
    double ratio = theirs.seconds() / ours.seconds();
    report.add(HEADINGS, work, ours.toString(), beside, theirs.toString(), Units.times(ratio));
  }
}
