package plyground.exercise.internal.constraint;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import plyground.constraint.Csp;
import plyground.constraint.internal.Spelling;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.core.internal.Tokens;
import plyground.core.internal.Tokens.Kind;
import plyground.core.internal.Tokens.Token;
import plyground.exercise.internal.Verdict;

/**
 * Reads domains as students write them: "A = {1, 2}; B, C in 2..3", "A: 1 2, B: none". Case does
 * not matter, and the first letters of a named value are enough.
 */
final class TypedDomains {
  private static final List<String> BINDERS = List.of("=", ":", "in");
  private static final List<String> EMPTY = List.of("none", "empty", "nothing", "∅", "ø");
  private static final Pattern DOMAIN_OF = Pattern.compile("\\b(?:D|(?i:dom|domain))\\((\\w+)\\)");
  private static final String SHAPE = "Write each domain like this: A = {1, 2}; B = {3}; C = {}";

  private final Csp csp;
  private final Tokens tokens;

  private TypedDomains(Csp csp, String text) {
    this.csp = csp;
    this.tokens =
        new Tokens(
            DOMAIN_OF.matcher(text.strip()).replaceAll("$1").replaceFirst("(?<!\\.)\\.$", ""));
  }

  /** The domains that the answer lists, each in the problem's order. */
  static Map<String, List<Object>> read(Csp csp, String answer) {
    try {
      return new TypedDomains(csp, answer).all();
    } catch (BadInputException unreadable) {
      throw Verdict.fail("Cannot read the answer. " + unreadable.getMessage());
    }
  }

  private Map<String, List<Object>> all() {
    Map<String, List<Object>> domains = new LinkedHashMap<>();
    while (tokens.hasMore()) {
      List<Token> names = new ArrayList<>();
      do {
        names.add(tokens.name(SHAPE));
      } while (tokens.take(","));
      if (BINDERS.stream().noneMatch(tokens::take)) {
        throw tokens.error(SHAPE);
      }
      List<Token> values = values();
      for (Token name : names) {
        String x =
            Spelling.find(csp.variables(), name.text(), false)
                .orElseThrow(
                    () ->
                        tokens.error(
                            "The variables are " + Text.and(csp.variables(), 10) + ".", name));
        if (domains.put(x, domain(x, values)) != null) {
          throw tokens.error("The domain of " + x + " is given twice.", name);
        }
      }
    }
    return domains;
  }

  /** Up to a closing bracket or, with no brackets, up to the next variable. */
  private List<Token> values() {
    String closing = tokens.take("{") ? "}" : tokens.take("[") ? "]" : tokens.take("(") ? ")" : ";";
    List<Token> values = new ArrayList<>();
    while (!tokens.take(closing)
        && !(closing.equals(";") && (tokens.atEnd() || startsNextDomain()))) {
      if (tokens.atEnd()) {
        throw tokens.error("Close the domain with " + closing + ".");
      }
      boolean isNegative = tokens.peek(1).kind() == Kind.NUMBER && tokens.take("-");
      Token token = tokens.next();
      if (!token.is(",")) {
        values.add(
            isNegative
                ? new Token(Kind.NUMBER, "-" + token.text(), token.offset(), token.end())
                : token);
      }
    }
    return values;
  }

  private boolean startsNextDomain() {
    return tokens.peek().isName() && BINDERS.stream().anyMatch(tokens.peek(1)::is);
  }

  private List<Object> domain(String x, List<Token> typed) {
    List<Object> declared = csp.domain(x);
    Set<Object> values = new HashSet<>();
    for (int i = 0; i < typed.size(); i++) {
      Token token = typed.get(i);
      if (token.is("..") && i > 0 && i + 1 < typed.size()) {
        int from = declared.indexOf(value(x, typed.get(i - 1)));
        values.addAll(
            declared.subList(from, Math.max(from, declared.indexOf(value(x, typed.get(i + 1))))));
      } else if (Spelling.find(declared, token.text(), false).isPresent()
          || !EMPTY.contains(token.text().toLowerCase(Locale.ROOT))) {
        values.addAll(byInitials(x, token).orElseGet(() -> List.of(value(x, token))));
      }
    }
    return declared.stream().filter(values::contains).toList();
  }

  /** "RB" is red and blue, if each letter starts another value. */
  private Optional<List<Object>> byInitials(String x, Token token) {
    if (!token.isName() || Spelling.find(csp.domain(x), token.text(), false).isPresent()) {
      return Optional.empty();
    }
    List<Object> values =
        token
            .text()
            .chars()
            .mapToObj(letter -> Spelling.find(csp.domain(x), Character.toString(letter), true))
            .flatMap(Optional::stream)
            .distinct()
            .toList();
    return values.size() == token.text().length() ? Optional.of(values) : Optional.empty();
  }

  private Object value(String x, Token token) {
    return Spelling.find(csp.domain(x), token.text(), true)
        .orElseThrow(
            () ->
                tokens.error(
                    "The values of " + x + " are " + Text.and(csp.domain(x), 10) + ".", token));
  }
}
