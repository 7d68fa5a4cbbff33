package plyground.constraint;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import plyground.constraint.Term.Operator;
import plyground.constraint.Term.Sort;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.core.internal.Tokens;
import plyground.core.internal.Tokens.Kind;
import plyground.core.internal.Tokens.Token;

/**
 * Reads one formula, such as {@code |A - B| != 1}, by recursive descent. From loose to tight, the
 * operators are: -&gt;; or; and; not; the comparisons and "in"; + and -; *, / and %.
 */
final class FormulaParser {
  private static final int MOST_TOKENS = 1_000;
  private static final int MOST_NESTING = 30;
  private static final double LARGEST = 1e18;
  private static final List<String> COMPARISONS = List.of("=", "!=", "<", "<=", ">", ">=");

  private final Tokens tokens;
  private final CspBuilder builder;
  private final int start;

  /** The single comparisons of each chain, such as A &lt; B &lt; C, by its text. */
  private final Map<String, List<Term>> chains = new HashMap<>();

  private int nesting;

  FormulaParser(Tokens tokens, CspBuilder builder) {
    this.tokens = tokens;
    this.builder = builder;
    this.start = tokens.position();
  }

  /** One constraint, or one for each link if the whole formula is a chain. */
  List<Relation> relations(String label) {
    Term formula = truth(implication());
    return chains.getOrDefault(formula.text(), List.of(formula)).stream()
        .map(term -> Relation.of(label, term))
        .toList();
  }

  private Term implication() {
    Term term = either();
    if (!tokens.peek().is("->")) {
      return term;
    }
    Term left = truth(term);
    tokens.next();
    return left.join(Operator.IMPLIES, truth(nested(this::implication)), Sort.TRUTH);
  }

  private Term either() {
    Term term = both();
    while (tokens.peek().is("or") || (tokens.peek().is("|") && tokens.peek(1).is("|"))) {
      Term left = truth(term);
      if (tokens.next().is("|")) {
        tokens.next();
      }
      term = left.join(Operator.OR, truth(both()), Sort.TRUTH);
    }
    return term;
  }

  private Term both() {
    Term term = negation();
    while (tokens.peek().is("and") || tokens.peek().is("&&")) {
      Term left = truth(term);
      tokens.next();
      term = left.join(Operator.AND, truth(negation()), Sort.TRUTH);
    }
    return term;
  }

  private Term negation() {
    if (!tokens.take("not") && !tokens.take("!")) {
      return comparison();
    }
    Term term = truth(nested(this::negation));
    return term.takenFrom(1).written("not " + term.text());
  }

  private Term comparison() {
    Term left = sum();
    if (tokens.peek(tokens.peek().is("not") ? 1 : 0).is("in")) {
      return membership(left);
    }
    Term chain = left;
    List<Term> links = new ArrayList<>();
    while (isComparisonNext()) {
      Token sign = tokens.next();
      Term right = sum();
      if (sign.is("!=") && (!links.isEmpty() || isComparisonNext())) {
        throw tokens.error(
            "A chain with != is unclear. Write one comparison at a time, or use alldiff(A, B, C).",
            sign);
      }
      Term link = compared(left, sign, right);
      chain =
          links.isEmpty()
              ? link
              : chain
                  .join(Operator.AND, link, Sort.TRUTH)
                  .written(chain.text() + " " + sign.text() + " " + right.text());
      links.add(link);
      left = right;
    }
    if (links.size() > 1) {
      chains.put(chain.text(), links);
    }
    return chain;
  }

  private Term compared(Term left, Token sign, Term right) {
    if (!left.fits(right.sort())) {
      throw tokens.error(
          Text.format("Cannot compare %s with %s.", left.describe(), right.describe()), sign);
    }
    if (!left.fits(Sort.NUMBER) && !sign.is("=") && !sign.is("!=")) {
      throw tokens.error(
          "Only numbers have an order. Compare " + left.describe() + " with = or !=.", sign);
    }
    return left.join(Operator.of(sign.text()), right, Sort.TRUTH);
  }

  private boolean isComparisonNext() {
    return COMPARISONS.stream().anyMatch(tokens.peek()::is);
  }

  private Term membership(Term left) {
    boolean isNot = tokens.take("not");
    tokens.next();
    Token opening = tokens.peek();
    List<Object> listed = CspParser.domain(tokens);
    NavigableSet<Long> codes = new TreeSet<>();
    for (Object value : listed) {
      Integer code = value instanceof Integer number ? number : builder.codeOf(value.toString());
      if (code == null || !left.fits(value instanceof Integer ? Sort.NUMBER : Sort.NAME)) {
        throw tokens.error(
            Text.format(
                "%s can never be %s. Check the list.",
                left.describe(), Text.quote(value.toString())),
            opening);
      }
      codes.add((long) code);
    }
    Values<Object> values = CspParser.at(tokens, opening, () -> builder.values(listed));
    Term among = left.isAmong(codes);
    return (isNot ? among.takenFrom(1) : among)
        .written(left.text() + (isNot ? " not in " : " in ") + values);
  }

  private Term sum() {
    Term term = product();
    while (tokens.peek().is("+") || tokens.peek().is("-")) {
      Token sign = tokens.next();
      term = arithmetic(term, sign, product());
    }
    return term;
  }

  private Term product() {
    Term term = factor();
    while (tokens.peek().is("*") || tokens.peek().is("/") || tokens.peek().is("%")) {
      Token sign = tokens.next();
      Token next = tokens.peek();
      Term right = numeric(factor(), sign);
      if (!sign.is("*") && right.whole().least() <= 0) {
        throw tokens.error(
            Text.format(
                "After %1$s comes a number above 0, or something that is always above 0, as in A %1$s 2.",
                sign.text()),
            next);
      }
      term = arithmetic(term, sign, right);
    }
    return term;
  }

  private Term arithmetic(Term left, Token sign, Term right) {
    double a = numeric(left, sign).whole().largest();
    double b = numeric(right, sign).whole().largest();
    if ((sign.is("*") ? a * b : a + b) > LARGEST) {
      throw tokens.error(
          "This could give a number of more than 18 digits. Use smaller numbers.", sign);
    }
    return left.join(Operator.of(sign.text()), right, Sort.NUMBER);
  }

  private Term factor() {
    Token token = tokens.peek();
    if (tokens.position() - start > MOST_TOKENS) {
      throw tokens.error(
          Text.format(
              "This formula is over the limit of %,d words and signs. Split it.", MOST_TOKENS));
    }
    if (tokens.take("-")) {
      Term term = numeric(nested(this::factor), token);
      return term.takenFrom(0).written("-" + term.text());
    }
    if (tokens.take("(")) {
      Term term = nested(this::implication);
      tokens.expect(")", "Expected a ) to close the bracket.");
      return term.written("(" + term.text() + ")");
    }
    if (tokens.take("|")) {
      return absolute(token, "|");
    }
    if (tokens.peek(1).is("(") && Stream.of("abs", "max", "min").anyMatch(token::is)) {
      tokens.next();
      tokens.next();
      return token.is("abs") ? absolute(token, ")") : extreme(token);
    }
    if (token.isName() && CspParser.KEYWORDS.stream().noneMatch(token::is)) {
      return name(tokens.next());
    }
    int number =
        number(
            tokens,
            "Expected a variable or a value. A problem looks like this: A, B in 1..3; A < B");
    if (tokens.peek().isName()
        && tokens.peek().offset() == token.offset() + token.text().length()) {
      throw tokens.error("To multiply, write a star, as in 2 * A.");
    }
    return Term.constant(Sort.NUMBER, Integer.toString(number), number);
  }

  private Term absolute(Token opening, String closing) {
    Term term = numeric(nested(this::sum), opening);
    tokens.expect(closing, "Expected a " + closing + " to close the absolute value.");
    return term.absolute();
  }

  private Term extreme(Token function) {
    List<Term> all = new ArrayList<>();
    do {
      all.add(numeric(nested(this::sum), function));
    } while (tokens.take(","));
    tokens.expect(")", "Expected a comma, or a ) to close the " + function.text() + ".");
    return all.stream()
        .reduce((a, b) -> a.join(Operator.of(function.text()), b, Sort.NUMBER))
        .orElseThrow()
        .written(all.stream().map(Term::text).collect(joining(", ", function.text() + "(", ")")));
  }

  /** A variable, or else a named value. Where a name is both, quotation marks mean the value. */
  private Term name(Token name) {
    Variable<?> variable = builder.find(name.text());
    Integer code = builder.codeOf(name.text());
    String spelled = Tokens.spell(name.text(), CspParser.KEYWORDS);
    boolean hasNeedlessQuotes = name.kind() == Kind.QUOTED && spelled.equals(name.text());
    if (code != null && (variable == null || hasNeedlessQuotes)) {
      return Term.constant(
          Sort.NAME, hasNeedlessQuotes ? Tokens.quoted(name.text()) : spelled, code);
    }
    if (variable == null) {
      throw undeclared(tokens, name);
    }
    Values<?> values = variable.values;
    return tokens.take("[")
        ? letter(variable)
        : Term.of(values.areNumbers ? Sort.NUMBER : Sort.NAME, spelled, variable, values::code);
  }

  /** A[1] is the first letter of A's value. The letters of its words become named values. */
  private Term letter(Variable<?> variable) {
    String advice = "Expected the place of a letter, from 1, as in A[1].";
    Token token = tokens.peek();
    int place = number(tokens, advice);
    tokens.expect("]", advice);
    long[] codes = new long[variable.values.size()];
    for (int i = 0; i < codes.length; i++) {
      String word = variable.values.get(i).toString();
      List<String> letters = word.codePoints().mapToObj(Character::toString).toList();
      if (variable.values.areNumbers || place < 1 || place > letters.size()) {
        throw tokens.error(
            Text.format(
                "%s may be %s, which has no letter %d. Letters count from 1.",
                variable, word, place),
            token);
      }
      letters.forEach(builder::codeFor);
      codes[i] = builder.codeFor(letters.get(place - 1));
    }
    return Term.of(Sort.NAME, variable + "[" + place + "]", variable, i -> codes[i]);
  }

  private Term nested(Supplier<Term> part) {
    if (++nesting > MOST_NESTING) {
      throw tokens.error(
          "This formula is over the limit of " + MOST_NESTING + " levels of brackets. Split it.");
    }
    Term term = part.get();
    nesting--;
    return term;
  }

  private Term truth(Term term) {
    if (term.sort() != Sort.TRUTH) {
      throw tokens.error("Expected one of the comparisons =, !=, <, <=, > and >=.");
    }
    return term;
  }

  private Term numeric(Term term, Token sign) {
    if (!term.fits(Sort.NUMBER)) {
      throw tokens.error(
          "Arithmetic needs numbers, so it cannot use " + term.describe() + ".", sign);
    }
    return term;
  }

  /** Reads a whole number with an optional sign. */
  static int number(Tokens tokens, String message) {
    int sign = !tokens.take("+") && tokens.take("-") ? -1 : 1;
    Token digits = tokens.peek();
    if (digits.kind() != Kind.NUMBER) {
      throw tokens.error(message);
    }
    if (digits.text().contains(".") || digits.text().length() > 9) {
      throw tokens.error("A number here must be whole, and have at most 9 digits.");
    }
    return sign * Integer.parseInt(tokens.next().text());
  }

  static BadInputException undeclared(Tokens tokens, Token name) {
    return tokens.error(
        Text.format(
            "%s has not been declared. Check its spelling, or declare it first, as in A, B in 1..3 or A in {red, green}.",
            Text.quote(name.text())),
        name);
  }
}
