package plyground.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** What a student waits for, in processes started afresh. */
final class Startup {
  private static final List<String> HEADINGS = List.of("Wait", "Time");
  private static final int PATIENCE_SECONDS = 180;

  private Startup() {}

  static void report(boolean isShort, Report report) throws Exception {
    int repeats = isShort ? 1 : 3;
    readyServer(); // the first start may have something to set up
    add(
        report,
        "A second `./plyground lab` to a ready server",
        median(repeats, Startup::readyServer));
    add(report, "Starting a kernel to the first picture", median(repeats, Startup::firstPicture));
  }

  private static void add(Report report, String wait, double seconds) {
    report.add(HEADINGS, wait, Units.time(seconds));
  }

  private static double median(int repeats, Callable<Double> measure) throws Exception {
    double[] seconds = new double[repeats];
    for (int i = 0; i < repeats; i++) {
      seconds[i] = measure.call();
    }
    return median(seconds);
  }

  static double median(double... seconds) {
    return Arrays.stream(seconds).sorted().toArray()[seconds.length / 2];
  }

  /** The launcher has put its Python and the kit's tools on the paths. */
  private static double firstPicture() throws IOException, InterruptedException {
    String script;
    try (InputStream in = Startup.class.getResourceAsStream("first_picture.py")) {
      script = new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
    }
    var command = new ProcessBuilder("python", "-c", script, Main.home().toString());
    Process python = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String printed = new String(python.getInputStream().readAllBytes(), UTF_8);
    if (python.waitFor() != 0) {
      throw new IllegalStateException("The kernel drew no picture.");
    }
    return Double.parseDouble(printed);
  }

  /** From the command to the moment when its server has sent JupyterLab's page. */
  private static double readyServer() throws IOException, InterruptedException {
    int port = freePort();
    String token = UUID.randomUUID().toString();
    var command =
        new ProcessBuilder(
                Main.home().resolve("plyground").toString(),
                "lab",
                "--no-browser",
                "--port=" + port,
                "--port-retries=0")
            .redirectErrorStream(true);
    command.environment().put("JUPYTER_TOKEN", token);
    long start = System.nanoTime();
    Process lab = command.start();
    CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS).execute(lab::destroy);
    try {
      if (lab.inputReader(UTF_8).lines().noneMatch(line -> line.contains("is running at"))) {
        throw new IllegalStateException("./plyground lab did not start a server.");
      }
      URI page = URI.create("http://127.0.0.1:" + port + "/lab?token=" + token);
      Verify.same("The page's status", status(page, lab), HttpURLConnection.HTTP_OK);
      return (System.nanoTime() - start) / 1e9;
    } finally {
      lab.destroy();
      lab.waitFor();
    }
  }

  /** The server announces itself a moment before it listens. */
  private static int status(URI page, Process server) throws IOException, InterruptedException {
    while (server.isAlive()) {
      try {
        var request = (HttpURLConnection) page.toURL().openConnection(Proxy.NO_PROXY);
        request.setInstanceFollowRedirects(false);
        return request.getResponseCode();
      } catch (ConnectException notYet) {
        Thread.sleep(10);
      }
    }
    throw new IllegalStateException("The server ended before it answered.");
  }

  private static int freePort() throws IOException {
    try (var socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
