package plyground.marking;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The key's own methods and values, which a hidden test may use. They are declared under names that
 * nobody can guess. So a student's code neither reaches them nor takes their place.
 */
final class HiddenNames {
  private static final Pattern TEXT_OR_NAME =
      Pattern.compile(
          "\"\"\"(?s:.*?)\"\"\"|\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])'|//.*"
              + "|(?<new>new\\s+)?(?<![.:\\w$])(?<name>[\\p{L}_$][\\p{L}\\p{M}\\w$]*+)(?=\\s*(?<call>\\()?)");

  private final String suffix = "$" + UUID.randomUUID().toString().replace("-", "");
  private final List<List<Snippet>> cells = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private final Set<String> open;
  private final Set<Snippet> lent = new HashSet<>();

  /** {@code open} holds the names that are the student's to declare, or that students are given. */
  HiddenNames(Job job, Set<String> open) {
    this.open = open;
    job.solutions().forEach(cell -> cells.add(Snippets.of(cell)));
    for (String answer : job.answers()) {
      cells.add(Snippets.of(answer).stream().filter(one -> !one.declares().isEmpty()).toList());
    }
    cells.forEach(
        cell ->
            cell.stream()
                .filter(one -> one.kind() != Snippet.Kind.IMPORT)
                .forEach(one -> names.addAll(one.declares())));
    names.removeAll(open);
  }

  /** The snippets that a test needs and that have not run yet, in the key's order. */
  List<Snippet> neededBy(Snippet test) {
    Set<String> needed =
        Snippet.reach(
            test.uses(),
            cells.stream()
                .flatMap(List::stream)
                .filter(one -> names.containsAll(one.declares()))
                .toList());
    needed.retainAll(names);
    List<Snippet> snippets = new ArrayList<>();
    for (List<Snippet> cell : cells) {
      Set<String> here = new HashSet<>();
      cell.forEach(one -> one.declares().stream().filter(needed::contains).forEach(here::add));
      for (Snippet one : cell) {
        // A statement may fill a table. It must not write the key's answer over the student's.
        Set<String> about = one.declares().isEmpty() ? one.uses() : one.declares();
        boolean isNeeded =
            one.kind() == Snippet.Kind.IMPORT
                ? !here.isEmpty()
                : about.stream().anyMatch(here::contains);
        if (isNeeded && one.assigns().stream().noneMatch(open::contains) && lent.add(one)) {
          snippets.add(one);
        }
      }
    }
    return snippets;
  }

  /** Some of the key's code, with the names that nobody can guess. */
  String renamed(String source) {
    Matcher found = TEXT_OR_NAME.matcher(source);
    return found.replaceAll(
        word -> {
          boolean isMethod = found.group("call") != null && found.group("new") == null;
          String name = found.group("name") + (isMethod ? "(" : "");
          return Matcher.quoteReplacement(word.group() + (names.contains(name) ? suffix : ""));
        });
  }
}
