package plyground.marking;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import plyground.core.internal.Resources;

/**
 * A set of classes and members, given as patterns such as {@code java.util.*}, {@code
 * java.lang.System.out} or {@code plyground.local.**}. A star stands for one name, and two for any
 * number. A class stands for all its members and nested classes. A constructor is called "new".
 */
record Members(Pattern pattern) {
  static Members of(Collection<String> patterns) {
    String any =
        patterns.stream()
            .map(one -> Pattern.quote(one).replace("**", "\\E.+\\Q").replace("*", "\\E[^.]*\\Q"))
            .collect(Collectors.joining("|"));
    return new Members(Pattern.compile(any));
  }

  /** The patterns under each heading of a resource. A heading stands in square brackets. */
  static Map<String, List<String>> sections(String resource) {
    Map<String, List<String>> sections = new LinkedHashMap<>();

    String text = Resources.text(Members.class, resource).replaceAll("#.*", "").strip();
    for (String block : text.substring(1).split("\\n\\[", -1)) {
      int end = block.indexOf(']');
      List<String> current = expanded(block.substring(end + 1));
      for (String heading : block.substring(0, end).strip().split("\\s+", -1)) {
        sections.computeIfAbsent(heading, first -> new ArrayList<>()).addAll(current);
      }
    }
    return sections;
  }

  /** "java.lang.System: out err" is short for two patterns. So are further, indented lines. */
  private static List<String> expanded(String lines) {
    List<String> patterns = new ArrayList<>();
    for (String line : lines.strip().split("\\n(?! )", -1)) {
      String prefix = line.contains(":") ? line.substring(0, line.indexOf(':')) + "." : "";
      for (String word : line.substring(prefix.length()).strip().split("\\s+", -1)) {
        if (!word.isEmpty()) {
          patterns.add(prefix + word);
        }
      }
    }
    return patterns;
  }

  /** Whether a pattern fits the name, or a class that it lies in. */
  boolean has(String name) {
    String outer = name.substring(0, Math.max(0, name.lastIndexOf('.')));
    boolean isInClass =
        !outer.isEmpty() && Character.isUpperCase(outer.charAt(outer.lastIndexOf('.') + 1));
    return pattern.matcher(name).matches() || (isInClass && has(outer));
  }
}
