package plyground.constraint;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import plyground.constraint.AllDifferent.Member;
import plyground.constraint.internal.Spelling;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.core.internal.Tokens;
import plyground.core.internal.Tokens.Token;

/**
 * Reads the statements of the notation into a builder. {@link FormulaParser} reads the formulas.
 *
 * <pre>
 * statement = names "in" domain | [label ":"] (alldiff | table | formula)
 * domain    = number ".." number | "{" values and ranges "}"
 * alldiff   = "alldiff" "(" variables, each with an optional "+ number" or "- number" ")"
 * table     = "(" variables ")" ["not"] "in" "{" "(" values ")" ... "}"
 * </pre>
 */
final class CspParser {
  static final List<String> KEYWORDS = List.of("in", "and", "or", "not");

  private static final int MOST_CHARACTERS = 2_000_000;
  private static final List<String> ALL_DIFFERENT =
      List.of("alldiff", "alldifferent", "all_different");
  private static final String DOMAIN = "Expected a domain, such as 1..9 or {red, green, blue}.";

  private final Tokens tokens;
  private final CspBuilder builder;

  CspParser(String text, CspBuilder builder) {
    Require.shortText("The problem", text, MOST_CHARACTERS, "Make it with Csp.builder().");
    this.tokens = new Tokens(text);
    this.builder = builder;
  }

  void read() {
    while (tokens.hasMore()) {
      Interrupts.check();
      boolean isDeclared = tokens.peek(1).is("in") && builder.find(tokens.peek().text()) != null;
      if (tokens.peek(afterNames(0)).is("in") && !isDeclared) {
        declaration();
      } else {
        Token start = tokens.peek();
        constraints().forEach(constraint -> at(tokens, start, () -> builder.add(constraint)));
      }
      if (!tokens.atEnd() && !tokens.peek().is(";") && !tokens.peek().is(",")) {
        throw tokens.error("Expected a semicolon or a new line here, before the next statement.");
      }
    }
  }

  /** Reads "WA = red, Q = green" as the places of those values, in the order given. */
  static Map<Variable<?>, Integer> assignments(Csp csp, String text) {
    Require.shortText("The list of assignments", text, MOST_CHARACTERS, "Give each variable once.");
    Tokens tokens = new Tokens(text);
    Map<Variable<?>, Integer> places = new LinkedHashMap<>();
    while (tokens.hasMore()) {
      Token name = tokens.name("Expected assignments such as A = 1, B = 3.");
      String meant = Spelling.find(csp.variables(), name.text(), false).orElse(name.text());
      Variable<?> variable = at(tokens, name, () -> csp.variable(meant));
      tokens.expect("=", "Expected = and a value, as in A = 1.");
      if (places.put(variable, placeMeant(tokens, variable)) != null) {
        throw tokens.error(variable + " is assigned twice.", name);
      }
    }
    return places;
  }

  /** Reads a place for every variable: from assignments, or from "1 1 3", or from "113". */
  static int[] state(Csp csp, String text) {
    Require.shortText("The state", text, MOST_CHARACTERS, "Give each variable once.");
    int[] places = csp.noValues();
    int count = 0;
    if (text.contains("=")) {
      Map<Variable<?>, Integer> given = assignments(csp, text);
      given.forEach((x, place) -> places[x.index] = place);
      count = given.size();
    } else {
      boolean isOneWord = csp.size() > 1 && text.strip().matches("[\\p{L}\\d]+");
      Tokens tokens = new Tokens(isOneWord ? text.replaceAll("\\S", "$0 ") : text);
      while (tokens.hasMore() && count < places.length) {
        places[count] = placeMeant(tokens, csp.variable(count));
        count++;
      }
      count += tokens.hasMore() ? 1 : 0;
    }
    if (count != places.length) {
      throw new BadInputException(
          "A state has one value for each of "
              + Text.and(csp.variables(), 10)
              + ". Write it like A = 1, B = 3, or like 1 3.");
    }
    return places;
  }

  /**
   * Reads arcs such as "A -> B, B -> A". Between names of one letter, the arrow may be left out.
   */
  static Arc[] arcs(Csp csp, String text) {
    Require.shortText("The queue", text, MOST_CHARACTERS, "Give each arc once.");
    Tokens tokens = new Tokens(text);
    Set<Arc> arcs = new LinkedHashSet<>();
    while (tokens.hasMore()) {
      Token first = tokens.peek();
      List<String> names = new ArrayList<>();
      boolean isPair = tokens.take("(");
      do {
        names.add(tokens.name("Expected arcs such as A -> B, B -> A.").text());
      } while (tokens.take(isPair ? "," : "->"));
      tokens.take(")");
      boolean isOneWord = names.size() == 1 && !csp.variables().contains(names.get(0));
      Stream<String> scope =
          isOneWord ? names.get(0).codePoints().mapToObj(Character::toString) : names.stream();
      int[] indexes =
          at(tokens, first, () -> scope.mapToInt(name -> csp.variable(name).index).toArray());
      Arc arc = csp.network().arc(indexes);
      if (arc == null || !arcs.add(arc)) {
        throw tokens.error(
            arc == null
                ? "This is no arc: there is no constraint on exactly these variables."
                : "This arc is in the queue already.",
            first);
      }
    }
    Require.atLeast("The number of arcs in the queue", arcs.size(), 1);
    return arcs.toArray(new Arc[0]);
  }

  /** Looks ahead over names with commas between them. */
  private int afterNames(int start) {
    int ahead = start;
    while (tokens.peek(ahead).isName() && tokens.peek(ahead + 1).is(",")) {
      ahead += 2;
    }
    return tokens.peek(ahead).isName() ? ahead + 1 : start;
  }

  private void declaration() {
    List<Token> names = list(() -> tokens.name("Expected the name of a variable."));
    tokens.expect("in", "Expected \"in\" and a domain, as in A, B in 1..3.");
    Token start = tokens.peek();
    List<Object> given = domain(tokens);
    Values<Object> values = at(tokens, start, () -> builder.values(given));
    for (Token name : names) {
      if (KEYWORDS.stream().anyMatch(name::is)) {
        throw tokens.error(
            "This word has a meaning of its own. As a name it needs quotation marks.", name);
      }
      at(tokens, name, () -> builder.declare(name.text(), values));
    }
  }

  static List<Object> domain(Tokens tokens) {
    if (!tokens.take("{")) {
      if (tokens.peek().isName()) {
        throw tokens.error(DOMAIN);
      }
      return List.copyOf(valueOrRange(tokens));
    }
    if (tokens.take("}")) {
      return List.of();
    }
    List<Object> values = new ArrayList<>();
    do {
      values.addAll(valueOrRange(tokens));
    } while (values.size() <= Values.MOST && tokens.take(","));
    if (values.size() <= Values.MOST) {
      tokens.expect("}", "Expected a comma, or a } to close the domain.");
    }
    return values;
  }

  private static List<?> valueOrRange(Tokens tokens) {
    if (tokens.peek().isName()) {
      return List.of(tokens.next().text());
    }
    Token start = tokens.peek();
    int least = FormulaParser.number(tokens, DOMAIN);
    int most =
        tokens.take("..")
            ? FormulaParser.number(tokens, "Expected the last number of the range.")
            : least;
    return at(tokens, start, () -> Values.range(least, most));
  }

  private List<? extends Constraint> constraints() {
    String label = "";
    if (tokens.peek().isName() && tokens.peek(1).is(":")) {
      label = tokens.next().text();
      tokens.next();
    }
    if (takeAllDifferent()) {
      List<Member> members = list(this::member);
      tokens.expect(")", "Expected a comma, or a ) to close the all-different.");
      return List.of(new AllDifferent(label, members));
    }
    int end = afterNames(1);
    boolean isTable =
        tokens.peek().is("(")
            && tokens.peek(end).is(")")
            && tokens.peek(end + (tokens.peek(end + 1).is("not") ? 2 : 1)).is("in");
    return isTable ? List.of(table(label)) : new FormulaParser(tokens, builder).relations(label);
  }

  /** Reads any of the usual spellings, such as "AllDiff(" and "all-different(". */
  private boolean takeAllDifferent() {
    String word = "";
    for (int length = 1; length <= 3; length++) {
      word += tokens.peek(length - 1).text().replace("-", "").toLowerCase(Locale.ROOT);
      if (ALL_DIFFERENT.contains(word) && tokens.peek(length).is("(")) {
        for (int i = 0; i <= length; i++) {
          tokens.next();
        }
        return true;
      }
    }
    return false;
  }

  private Member member() {
    Variable<?> variable = variable();
    if (!tokens.peek().is("+") && !tokens.peek().is("-")) {
      return new Member(variable, 0);
    }
    if (!variable.values.areNumbers) {
      throw tokens.error(
          "Only numbers can be added, and the values of " + variable + " are names.");
    }
    return new Member(
        variable, FormulaParser.number(tokens, "Expected a number, as in alldiff(A + 1, B + 2)."));
  }

  private Relation table(String label) {
    tokens.take("(");
    List<Variable<?>> scope = list(this::variable);
    tokens.take(")");
    boolean isNot = tokens.take("not");
    tokens.take("in");
    tokens.expect("{", "Expected the allowed values, as in (A, B) in {(1, 2), (2, 3)}.");
    List<List<Integer>> rows = tokens.peek().is("}") ? List.of() : list(() -> row(scope));
    tokens.expect("}", "Expected a comma, or a } to close the table.");
    Set<List<Integer>> listed = new HashSet<>(rows);
    String formula =
        scope.stream()
                .map(Variable::toString)
                .collect(joining(", ", "(", isNot ? ") not in " : ") in "))
            + rows.stream().map(row -> spell(scope, row)).collect(joining(", ", "{", "}"));
    return new Relation(
        label,
        formula,
        scope,
        at -> isNot != listed.contains(scope.stream().map(x -> at[x.index]).toList()));
  }

  private List<Integer> row(List<Variable<?>> scope) {
    String shape =
        "Expected "
            + Text.count(scope.size(), "value")
            + " in round brackets, one for each variable.";
    List<Integer> places = new ArrayList<>();
    for (Variable<?> variable : scope) {
      tokens.expect(places.isEmpty() ? "(" : ",", shape);
      places.add(place(tokens, variable));
    }
    tokens.expect(")", shape);
    return places;
  }

  private static String spell(List<Variable<?>> scope, List<Integer> row) {
    List<String> values = new ArrayList<>();
    scope.forEach(variable -> values.add(variable.values.spell(row.get(values.size()))));
    return "(" + String.join(", ", values) + ")";
  }

  /** In an assignment, the first letters of a named value are enough, in either case. */
  private static int placeMeant(Tokens tokens, Variable<?> variable) {
    Optional<?> value =
        tokens.peek().isName()
            ? Spelling.find(variable.values.list, tokens.peek().text(), true)
            : Optional.empty();
    if (value.isEmpty()) {
      return place(tokens, variable);
    }
    tokens.next();
    return variable.values.placeOf(value.get());
  }

  private static int place(Tokens tokens, Variable<?> variable) {
    Token start = tokens.peek();
    String message =
        Text.format(
            "Expected a value of %s, which is in %s.",
            variable, Text.shorten(variable.values.toString(), 60));
    int place =
        variable.values.placeOf(
            start.isName() ? tokens.next().text() : FormulaParser.number(tokens, message));
    if (place < 0) {
      throw tokens.error(message, start);
    }
    return place;
  }

  private Variable<?> variable() {
    Token name = tokens.name("Expected the name of a variable.");
    Variable<?> variable = builder.find(name.text());
    if (variable == null) {
      throw FormulaParser.undeclared(tokens, name);
    }
    return variable;
  }

  private <T> List<T> list(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (tokens.take(","));
    return items;
  }

  /** Gives a refusal of the builder its line and column. */
  static <T> T at(Tokens tokens, Token token, Supplier<T> action) {
    try {
      return action.get();
    } catch (BadInputException refusal) {
      throw tokens.error(String.valueOf(refusal.getMessage()), token);
    }
  }
}
