package plyground.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A process that marks one notebook after another, so that Java's compiler stays warm. It reads one
 * request a line, as JSON, and answers each with lines of JSON. It runs in the notebook's folder.
 */
public final class Worker {
  private static final Gson JSON = new GsonBuilder().serializeNulls().create();

  /** A notebook to mark, a cell to cut into its snippets, or a seed to make problems from. */
  private record Request(@Nullable Job mark, @Nullable String outline, long seed) {}

  private Worker() {}

  /** Answers requests until there are no more. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    PrintStream replies = new PrintStream(System.out, true, UTF_8);
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      Request request = JSON.fromJson(line, Request.class);
      Object answer;
      if (request.mark == null) {
        answer =
            request.outline == null ? Parameters.of(request.seed) : Snippets.of(request.outline);
      } else {
        begin(request.mark.hiddenFiles());
        answer =
            Marker.mark(request.mark, place -> replies.println(JSON.toJson(Map.of("at", place))));
      }
      replies.println(JSON.toJson(Map.of("answer", answer)));
    }
  }

  /** What a student's code prints goes nowhere, and it has nothing to read. */
  private static void begin(List<String> hiddenFiles) throws IOException {
    System.setIn(InputStream.nullInputStream());
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    Path folder = Path.of("").toAbsolutePath();
    try (Stream<Path> files = Files.walk(folder.resolve("..").normalize())) {
      Guard.begin(
          files.collect(Collectors.toSet()),
          hiddenFiles.stream().map(folder::resolve).collect(Collectors.toSet()));
    }
  }
}
