package plyground.marking;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.SourceCodeAnalysis.Completeness;
import jdk.jshell.SourceCodeAnalysis.CompletionInfo;

/** Cuts a cell into its snippets, as the kernel does. */
final class Snippets {
  private static final SourceCodeAnalysis ANALYSIS = new Compiler().analysis();
  private static final Pattern MAGIC = Pattern.compile("(?:\\s++|//.*+)*+%.*+");
  private static final int MOST_KEPT = 500;

  /** The key's cells come again with every student. */
  private static final Map<String, List<Snippet>> KNOWN =
      new LinkedHashMap<>(MOST_KEPT, 0.75f, true) {
        private static final long serialVersionUID = 1L;

        @Override
        protected boolean removeEldestEntry(Map.Entry<String, List<Snippet>> eldest) {
          return size() > MOST_KEPT;
        }
      };

  private Snippets() {}

  /** The snippets of a cell. A magic such as {@code %load} is no Java, and is left out. */
  static List<Snippet> of(String cell) {
    return KNOWN.computeIfAbsent(cell, Snippets::split);
  }

  private static List<Snippet> split(String cell) {
    List<Snippet> snippets = new ArrayList<>();
    String rest = cell;
    while (!rest.isBlank()) {
      Matcher magic = MAGIC.matcher(rest);
      if (magic.lookingAt()) {
        rest = rest.substring(magic.end());
        continue;
      }
      CompletionInfo next = ANALYSIS.analyzeCompletion(rest);
      if (next.completeness() == Completeness.EMPTY) {
        break;
      }
      boolean isFinished = next.source() != null && next.remaining().length() < rest.length();
      String text =
          isFinished ? rest.substring(0, rest.length() - next.remaining().length()) : rest;
      if (!text.strip().equals(";")) {
        snippets.add(Snippet.of(text.strip(), isFinished ? next.source() : rest, isFinished));
      }
      rest = isFinished ? next.remaining() : "";
    }
    return List.copyOf(snippets);
  }
}
