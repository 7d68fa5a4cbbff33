package plyground.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import plyground.core.internal.Text;

/** What the figures were measured on. */
final class Machine {
  private static final List<String> HEADINGS = List.of("Measured on", "");

  private Machine() {}

  static void describe(Report report) throws IOException {
    String cores = Text.count(Runtime.getRuntime().availableProcessors(), "core");
    String java = System.getProperty("java.vm.name") + " " + Runtime.version();
    report.add(HEADINGS, "Processor", processor() + ", " + cores);
    report.add(HEADINGS, "System", System.getProperty("os.name") + ", " + java);
    double load = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
    report.add(HEADINGS, "Load average before the run", load < 0 ? "" : Text.format("%.1f", load));
  }

  private static String processor() throws IOException {
    Path info = Path.of("/proc/cpuinfo");
    List<String> lines = Files.isReadable(info) ? Files.readAllLines(info) : List.of();
    return lines.stream()
        .filter(line -> line.startsWith("model name"))
        .map(line -> line.substring(line.indexOf(':') + 1).strip())
        .findFirst()
        .orElse(System.getProperty("os.arch"));
  }
}
