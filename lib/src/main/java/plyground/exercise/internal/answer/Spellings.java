package plyground.exercise.internal.answer;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import plyground.core.internal.Text;

/** Gives each sign one spelling, whatever keyboard it was typed on or page it was pasted from. */
final class Spellings {
  private record Rule(Pattern pattern, String replacement) {}

  /** Unicode's own rules would turn 2½ into 21/2, and 3² into 32. */
  private static final List<Rule> BEFORE_UNICODE =
      List.of(rule("[¼-¾⅐-⅞]", " $0"), rule("[⁻⁰¹²³⁴-⁹]++", "^$0"), rule("\\r\\n?", "\n"));

  private static final List<Rule> AFTER_UNICODE =
      List.of(
          rule("(?://|#(?! ?\\d))[^\\n]*+", ""),
          rule("[‘’′]", "'"),
          rule("[\"“”„«»`$]", ""),
          rule("(?<![\\p{L}\\p{N}])'([^'\\n]*+)'", "$1"),
          rule("、", ","),
          rule("。", ". "),
          rule("[⁄∕÷]", "/"),
          rule("[≈~]|:=", "="),
          rule("< =|=<|[⩽≦]|\\\\leq?\\b", "<="),
          rule("> =|[⩾≧]|\\\\geq?\\b", ">="),
          rule("(?<!-)--++>|[⟶⇒]", "->"),
          rule("=>", ">="),
          rule("\\\\(?=[a-z{}])", ""),
          rule("(?<![\\p{L}\\p{N}.])\\.(?=\\d)", "0."));

  /** "is" or "=" before a relation in words adds nothing to it. */
  private static final String IS = "(?i)(?:\\bis |(?<![<>!=])= ?)?";

  private static final String NUMBER = "(?<![\\p{L}\\p{N}./-])(-?\\d++(?:[.,/]\\d++)?%?)";

  /** Words that stand for a sign, and words that add nothing. */
  private static final List<Rule> WORDS =
      List.of(
          rule("(?<=[\\p{L}\\p{N})]) ?\\*\\* ?(?=[\\d(-])", "^"),
          rule("(?i)(?<![\\d)] )\\b(?:minus|negative) (?=\\d|inf|∞)", "-"),
          rule(IS + "\\b(?:at least|no less than|(?:greater|more) than or equal to)\\b", ">="),
          rule(
              IS + "\\b(?:at most|no more than|less than or equal to|up to and including)\\b",
              "<="),
          rule(IS + NUMBER + " or (?:more|greater|higher)\\b(?! than)", ">= $1"),
          rule(IS + NUMBER + " or (?:less|fewer|lower)\\b(?! than)", "<= $1"),
          rule("(?i)\\bexactly (?=-?\\d)", ""),
          rule("(?i)(?<=[\\p{L}\\p{N})])(?:[,;]| and|, and) (?:nothing else|no others?)\\z", ""),
          rule("(?i)(?<=\\d) ++(?:<-|←) ([a-z][a-z ]*+)(?=[,;\\n]|\\z)", " ($1)"));

  private static final Pattern ITEM_NUMBER = Pattern.compile("(?<![^\\s,;])(\\d{1,2})[.)] ");

  private static final Pattern BULLET = Pattern.compile("(?m)^ *+(?:[-*•]|\\d{1,3}[.)]) ");

  /** Quotation marks around a whole text, and a full stop at its end. */
  private static final List<Rule> WRAPPING =
      List.of(rule("\\A[\"“]([^\"“”]*+)[\"”]\\z", "$1"), rule("\\.\\z", ""));

  private Spellings() {}

  static String unwrapped(String text) {
    return apply(WRAPPING, text.strip());
  }

  /** Only what Unicode says: full-width signs, and every kind of dash and space. */
  static String plain(String typed) {
    return Text.plain(Normalizer.normalize(apply(BEFORE_UNICODE, typed), Normalizer.Form.NFKC));
  }

  static String normalise(String typed) {
    String text = apply(WORDS, apply(AFTER_UNICODE, plain(typed)).strip());
    List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
    boolean isBulleted =
        lines.size() > 1 && lines.stream().allMatch(line -> BULLET.matcher(line).lookingAt());
    return isBulleted ? BULLET.matcher(text).replaceAll("") : withoutItemNumbers(text);
  }

  /** "1) a 2) b" is a list, if its numbers count up from the start of the text. */
  private static String withoutItemNumbers(String text) {
    List<MatchResult> numbers = ITEM_NUMBER.matcher(text).results().toList();
    boolean isNumbered =
        numbers.size() > 1
            && numbers.get(0).start() == 0
            && IntStream.range(0, numbers.size())
                .allMatch(i -> Integer.parseInt(numbers.get(i).group(1)) == i + 1);
    return isNumbered
        ? ITEM_NUMBER.matcher(text).replaceAll(number -> number.start() == 0 ? "" : "; ")
        : text;
  }

  private static String apply(List<Rule> rules, String typed) {
    String text = typed;
    for (Rule rule : rules) {
      text = rule.pattern.matcher(text).replaceAll(rule.replacement);
    }
    return text;
  }

  private static Rule rule(String regex, String replacement) {
    return new Rule(Pattern.compile(regex), replacement);
  }
}
