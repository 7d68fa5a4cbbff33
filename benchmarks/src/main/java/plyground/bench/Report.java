package plyground.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The figures of a run, as Markdown tables. A row is known by its first cell. */
final class Report {
  private final Map<List<String>, List<List<String>>> tables = new LinkedHashMap<>();

  /** Adds a row to the table with these headings. */
  void add(List<String> headings, String... cells) {
    tables.computeIfAbsent(headings, unused -> new ArrayList<>()).add(List.of(cells));
  }

  String markdown() {
    return tables.entrySet().stream()
        .map(table -> table(table.getKey(), table.getValue()))
        .collect(joining("\n"));
  }

  private static String table(List<String> headings, List<List<String>> rows) {
    String rule = "|" + String.join("", Collections.nCopies(headings.size(), "---|"));
    return Stream.concat(Stream.of(line(headings), rule), rows.stream().map(Report::line))
        .collect(joining("\n", "", "\n"));
  }

  private static String line(List<String> cells) {
    return "| " + String.join(" | ", cells) + " |";
  }

  /** Puts each row in the place of the page's row with the same first cell. */
  void update(Path page) throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(page));
    for (List<String> row : tables.values().stream().flatMap(List::stream).toList()) {
      String start = line(row.subList(0, 1));
      IntStream.range(0, lines.size())
          .filter(i -> lines.get(i).startsWith(start))
          .findFirst()
          .ifPresentOrElse(
              i -> lines.set(i, line(row)),
              () -> System.err.println(page + " has no row " + start));
    }
    Files.writeString(page, String.join("\n", lines) + "\n");
  }
}
