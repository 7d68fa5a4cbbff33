package plyground.exercise.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.Derivation;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Names;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.answer.Quantity;
import plyground.exercise.internal.answer.Relation;
import plyground.exercise.internal.answer.Relation.Comparison;
import plyground.exercise.internal.answer.Span;
import plyground.exercise.internal.credit.Hint;
import plyground.game.Player;

/**
 * The reason for a cut as a student wrote it.
 *
 * @param isGreaterFirst whether it was written with ≥ or &gt;
 */
record Inequality(Side greater, Side lesser, boolean isStrict, boolean isGreaterFirst) {
  private static final String ADVICE =
      "Write each cut as its node, a colon and its inequality in numbers, such as N1: 17 >= 12 or"
          + " N1: v = 12 <= alpha = 17. Write \"none\" if there is no cut.";
  private static final Part<String> NAME =
      Names.of(List.of("v", "α", "β"), ADVICE)
          .also(name -> Stream.of(name.equals("v") ? "value" : name.equals("α") ? "alpha" : "beta"))
          .also(name -> Stream.of(name.replace('α', 'a').replace('β', 'b')))
          .one();
  private static final Part<Side> SIDE = Part.of(ADVICE, Inequality::side);
  private static final Part<Comparison<Side>> COMPARISON = Relation.between(SIDE);

  /** The names and the numbers may stand together or apart: "v ≥ β (5 ≥ 4)". */
  static final Part<Inequality> ANY = Part.of(ADVICE, Inequality::read);

  /** A number, and the name that was given to it: "v", "α", "β" or none. */
  record Side(@Nullable Quantity typed, String name) {
    boolean mayBe(String expected) {
      return name.isEmpty() || name.equals(expected);
    }

    Quantity number() {
      return Objects.requireNonNull(typed);
    }

    /** This side, with what another mention of it adds. */
    Side with(Side other) {
      return new Side(typed == null ? other.typed : typed, name.isEmpty() ? other.name : name);
    }

    @Override
    public String toString() {
      return (name.isEmpty() ? "" : name + " = ") + typed;
    }
  }

  /** "2", "v", "v = 2", "v (2)" or "2 = v". */
  private static Optional<Side> side(Span span) {
    Optional<Side> side =
        Numbers.ANY
            .read(span)
            .map(number -> new Side(number, ""))
            .or(() -> NAME.read(span.inside()).map(name -> new Side(null, name)));
    // The name is the first token, or the last with or without brackets.
    for (int i : new int[] {1, span.size() - 1, span.size() - 2, span.size() - 3}) {
      Span right = span.from(span.is(i, "=") ? i + 1 : i);
      Span left = span.to(i);
      side = side.or(() -> named(left, right)).or(() -> named(right, left));
    }
    return side;
  }

  private static Optional<Side> named(Span name, Span number) {
    return NAME.read(name.inside())
        .flatMap(known -> Numbers.ANY.read(number).map(n -> new Side(n, known)));
  }

  private static Optional<Inequality> read(Span span) {
    List<Span> facts = facts(span);
    List<Inequality> claims =
        facts.stream()
            .flatMap(fact -> COMPARISON.read(fact).stream())
            .filter(one -> one.relation() != Relation.DIFFERENT)
            .map(Inequality::of)
            .toList();
    List<Side> named =
        facts.stream()
            .flatMap(fact -> SIDE.read(fact).stream())
            .filter(one -> !one.name.isEmpty())
            .toList();
    if (claims.isEmpty() || claims.size() > 2 || claims.size() + named.size() < facts.size()) {
      return Optional.empty();
    }
    Inequality first = claims.get(0);
    Inequality last = claims.get(claims.size() - 1);
    Side greater = completed(last.greater.with(first.greater), named);
    Side lesser = completed(last.lesser.with(first.lesser), named);
    return Optional.of(new Inequality(greater, lesser, last.isStrict, last.isGreaterFirst))
        .filter(any -> greater.typed != null && lesser.typed != null);
  }

  /** The statements that a reason is made of. */
  private static List<Span> facts(Span span) {
    List<Span> facts = new ArrayList<>();
    for (Span piece :
        span.inside()
            .split(
                i ->
                    span.inside().is(i, ",", ":", "and", "so", "since", "because")
                        && !span.inside().isInNumber(i))) {
      int bracket = piece.find("(");
      if (bracket > 0
          && piece.from(bracket).isGroup()
          && !COMPARISON.reads(piece)
          && !SIDE.reads(piece)) {
        facts.add(piece.to(bracket));
        facts.addAll(facts(piece.from(bracket)));
      } else if (!piece.isEmpty()) {
        facts.add(piece);
      }
    }
    return facts;
  }

  private static Side completed(Side side, List<Side> named) {
    return named.stream().filter(one -> one.name.equals(side.name)).reduce(side, Side::with);
  }

  private static Inequality of(Comparison<Side> typed) {
    boolean isGreaterFirst = !typed.relation().isCeiling();
    Comparison<Side> falling = isGreaterFirst ? typed : typed.mirrored();
    return new Inequality(
        falling.left(), falling.right(), typed.relation().isStrict(), isGreaterFirst);
  }

  /** Whether a node's v has reached its bound, after this step. */
  static boolean holdsAfter(Derivation.Step update) {
    Fraction v = update.v().orElseThrow();
    return update.node().player() == Player.MAX
        ? v.isAtLeast(boundAfter(update))
        : v.isAtMost(boundAfter(update));
  }

  private static Fraction boundAfter(Derivation.Step update) {
    return (update.node().player() == Player.MAX ? update.beta() : update.alpha()).orElseThrow();
  }

  /**
   * What is wrong with this as the reason to stop after a step. α ≥ β is as good as either form.
   *
   * @param unpruned what the node is worth if all its children are searched
   */
  Optional<Hint> faultAfter(Derivation.Step update, Fraction unpruned) {
    boolean isMax = update.node().player() == Player.MAX;
    Side v = isMax ? greater : lesser;
    Side bound = isMax ? lesser : greater;
    String boundName = isMax ? "β" : "α";
    Fraction trueV = update.v().orElseThrow();
    Fraction trueBound = boundAfter(update);
    String rule =
        Text.format(
            "This is a %1$s node. A %1$s node stops when v %2$s %3$s.",
            update.node().player(), isMax ? "≥" : "≤", boundName);
    if (isOtherPlayers(isMax)) {
      return Optional.of(new Hint(rule, "the other player's inequality"));
    }
    if (v.name.equals(boundName) || !bound.mayBe(boundName) || isFalse()) {
      return Optional.of(new Hint(rule));
    }
    if (!v.number().is(trueV)) {
      String meaning = "v is the best value among the children searched so far.";
      return Optional.of(
          v.number().is(unpruned)
              ? new Hint(
                  v + " needs a child that the cut skips. " + meaning, "v from a pruned child")
              : new Hint("There v is not " + v.number() + ". " + meaning));
    }
    if (!bound.number().is(trueBound)) {
      return Optional.of(
          new Hint(
              Text.format(
                  "There %1$s is not %2$s. %1$s is the %3$s is already sure of on the way from the root.",
                  boundName, bound.number(), isMax ? "least that MIN" : "most that MAX")));
    }
    return isStrict && trueV.equals(trueBound)
        ? Optional.of(
            new Hint("The two sides are equal, so write >= or <=.", "strict sign on equality"))
        : Optional.empty();
  }

  private boolean isFalse() {
    return greater.number().value().isLessThan(lesser.number().value());
  }

  /**
   * Whether this is MIN's test at a MAX node, or the reverse. Where neither names nor numbers tell
   * the sides apart, the left one is v.
   */
  private boolean isOtherPlayers(boolean isMax) {
    Side bound = isMax ? lesser : greater;
    boolean isBare = greater.name.isEmpty() && lesser.name.isEmpty();
    return bound.name.equals("v")
        || (isBare && greater.number().is(lesser.number().value()) && isGreaterFirst != isMax);
  }

  @Override
  public String toString() {
    return isGreaterFirst
        ? greater + (isStrict ? " > " : " ≥ ") + lesser
        : lesser + (isStrict ? " < " : " ≤ ") + greater;
  }
}
