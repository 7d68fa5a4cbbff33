package plyground.bench;

import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.List;
import java.util.function.Supplier;
import javax.management.JMException;
import javax.management.ObjectName;

/** How time and memory grow when a job is ten times as large. */
record Growth(String work, Report report) {
  private static final List<String> HEADINGS =
      List.of("Ten times the work", "Smaller", "Larger", "Ratio");

  void time(Timing smaller, Timing larger) {
    double ratio = larger.seconds() / smaller.seconds();
    add("time", smaller.toString(), larger.toString(), ratio);
  }

  /** Compares the memory that the two jobs' results hold on to. */
  void memory(Supplier<Object> smaller, Supplier<Object> larger) throws JMException {
    keptBy(smaller); // loads the classes, whose tables are no part of a result
    double few = keptBy(smaller);
    double many = keptBy(larger);
    add("memory kept", Units.bytes(few), Units.bytes(many), many / few);
  }

  private void add(String measure, String smaller, String larger, double ratio) {
    report.add(HEADINGS, work + ": " + measure, smaller, larger, Units.times(ratio));
  }

  private static double keptBy(Supplier<Object> job) throws JMException {
    long before = liveBytes();
    Object result = job.get();
    try {
      return (double) (liveBytes() - before);
    } finally {
      Reference.reachabilityFence(result);
    }
  }

  /** The total of the heap's histogram, which unlike its "used" figure counts only live objects. */
  private static long liveBytes() throws JMException {
    String histogram =
        ManagementFactory.getPlatformMBeanServer()
            .invoke(
                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                "gcClassHistogram",
                new Object[] {new String[0]},
                new String[] {String[].class.getName()})
            .toString()
            .strip();
    return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1));
  }
}
