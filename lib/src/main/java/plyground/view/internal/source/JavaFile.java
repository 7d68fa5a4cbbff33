package plyground.view.internal.source;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import plyground.core.BadInputException;
import plyground.core.internal.Text;

/** One of the library's source files. It relies on the formatter's layout to find a method. */
public record JavaFile(String name, String text) {
  private static final Pattern METHOD =
      Pattern.compile(
          "^(?<indent>(?:  ){1,2})(?:/\\*\\*(?:(?!\\*/).)*+\\*/\\n\\k<indent>)?"
              + "(?:@[^\\n(]*+(?:\\([^\\n]*\\))?\\n\\k<indent>)*"
              + "(?!return |new |throw |else )[\\w@<][\\w@<>?\\[\\],. ]*?\\s+(\\w+)\\([^;{]*\\{\\n"
              + ".*?^\\k<indent>\\}$",
          Pattern.MULTILINE | Pattern.DOTALL);
  private static final Pattern TYPE_HEADER =
      Pattern.compile("(?m)^ +(?:\\w+ )*record \\w+[^;{]*\\{$");
  private static final int NAME = 2;

  public String withoutImports() {
    return text.replaceAll("(?m)^(package|import) .*\\n", "").strip();
  }

  /** Every method of this name. */
  public List<String> methods(String method) {
    // A record's header looks like a method's, and would swallow the methods inside it.
    List<MatchResult> all =
        METHOD.matcher(TYPE_HEADER.matcher(text).replaceAll("")).results().toList();
    List<String> found =
        all.stream()
            .filter(match -> match.group(NAME).equals(method))
            .map(match -> match.group().stripIndent())
            .toList();
    if (found.isEmpty()) {
      throw new BadInputException(
          Text.format(
              "%s has no method %s. It has %s.",
              name,
              Text.quote(method),
              Text.and(all.stream().map(match -> match.group(NAME)).distinct().toList())));
    }
    return found;
  }
}
