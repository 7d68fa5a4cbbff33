package plyground.adversarial;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import plyground.adversarial.Condition.All;
import plyground.adversarial.Condition.Constant;
import plyground.adversarial.Condition.Extreme;
import plyground.adversarial.Condition.Less;
import plyground.adversarial.Condition.Letter;
import plyground.adversarial.Condition.Value;
import plyground.adversarial.internal.unknown.Pruning;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.Tree.Node;

/**
 * A tree with several unknown leaves, and the questions that exams ask about it. Each answer is an
 * exact {@link Condition} on the unknowns. For one unknown, or for chance, see {@link WhatIf}.
 *
 * <pre>{@code
 * UnknownLeaves.parse("max(min(6, P), min(Q, max(R, 2), 9))").prunesNothing()
 * }</pre>
 */
public final class UnknownLeaves {
  private static final int MOST_NODES = 60;
  private static final int MOST_UNKNOWNS = 8;
  private static final int MOST_CHARACTERS = 5_000;

  /** A name that stands where a leaf does. The first branch passes over quoted text. */
  private static final Pattern LETTER =
      Pattern.compile("\"[^\"]*\"|(?<=[(\\[{,:])(\\s*+)(\\p{L}[\\p{L}\\d]*+)(?=\\s*+[)\\]},])");

  private final Tree tree;

  /** The letter of each unknown leaf, by the leaf's name. */
  private final Map<String, String> letters;

  private final Pruning rules;

  private UnknownLeaves(Tree tree, Map<String, String> letters, Pruning rules) {
    this.tree = tree;
    this.letters = letters;
    this.rules = rules;
  }

  /** Reads a tree in which letters stand for some leaves. A second leaf P gets the name P'. */
  public static UnknownLeaves parse(String notation) {
    Require.shortText("The tree", notation, MOST_CHARACTERS, "Use a smaller one.");
    Map<String, String> letters = new LinkedHashMap<>();
    Tree tree =
        Tree.parse(
            LETTER
                .matcher(Text.plain(notation))
                .replaceAll(
                    found -> {
                      String letter = found.group(2);
                      if (letter == null) {
                        return "$0";
                      }
                      String name =
                          letter + "'".repeat(Collections.frequency(letters.values(), letter));
                      letters.put(name, letter);
                      return "$1" + name + " = 0";
                    }));
    TreeArguments.requireAtMost(MOST_NODES, tree, "UnknownLeaves");
    Recorder.requireNoChance(tree, "UnknownLeaves", "WhatIf.leaf(tree, \"X\")");
    Require.between(
        "The number of unknown leaves, such as the P of max(3, P),",
        letters.size(),
        1,
        MOST_UNKNOWNS);
    return new UnknownLeaves(tree, letters, Pruning.TEXTBOOK);
  }

  /** The same question, if the search visits children from right to left. */
  public UnknownLeaves rightToLeft() {
    return new UnknownLeaves(tree, letters, rules.rightToLeft());
  }

  /** The same question, if the search does not cut on equality. */
  public UnknownLeaves strict() {
    return new UnknownLeaves(tree, letters, rules.strict());
  }

  /** The tree with 0 in the place of each unknown. */
  public Tree tree() {
    return tree;
  }

  /** The different letters, from left to right. */
  public List<String> unknowns() {
    return letters.values().stream().distinct().toList();
  }

  /** The letter that stands at a node, if any does. */
  public Optional<String> letterAt(Node node) {
    return node.name().map(letters::get);
  }

  /** The tree with a number for each unknown, for any search. */
  public Tree at(Map<String, Fraction> values) {
    return tree.withUtilities(
        leaf ->
            letterAt(leaf)
                .map(x -> Require.given("The value of " + x, values.get(x)))
                .orElse(leaf.utility()));
  }

  /** When alpha-beta never comes to a node. */
  public Condition prunes(String... node) {
    return shortest(reaches(tree.node(node))).negate();
  }

  /** When alpha-beta comes to every leaf. */
  public Condition prunesNothing() {
    return shortest(tree.leaves().stream().flatMap(this::reaches));
  }

  /** When a move is best. A tie counts as best. */
  public Condition isBest(String... move) {
    return outdoes(tree.node(move), true);
  }

  /** When a move is better than every other. */
  public Condition isOnlyBest(String... move) {
    return outdoes(tree.node(move), false);
  }

  private Condition outdoes(Node move, boolean mayTie) {
    Node parent =
        move.parent()
            .orElseThrow(
                () -> new BadInputException("The root is no move. Name one of its children."));
    return shortest(
        parent.children().stream()
            .filter(other -> !other.equals(move))
            .flatMap(
                other ->
                    parent.player() == Player.MAX
                        ? below(valueOf(other), valueOf(move), mayTie)
                        : below(valueOf(move), valueOf(other), mayTie)));
  }

  /**
   * The search comes to a node if α &lt; β there. Each is the best of the moves tried on the way.
   */
  private Stream<Condition> reaches(Node node) {
    List<Value> alphas = new ArrayList<>();
    List<Value> betas = new ArrayList<>();
    for (Pruning.Turn turn : rules.wayTo(node)) {
      turn.earlier()
          .forEach(
              tried -> (turn.parent().player() == Player.MAX ? alphas : betas).add(valueOf(tried)));
    }
    return alphas.stream()
        .flatMap(alpha -> betas.stream().flatMap(beta -> below(alpha, beta, rules.isStrict())));
  }

  private static Stream<Condition> below(Value low, Value high, boolean mayTie) {
    return parts(low, true)
        .flatMap(
            a -> parts(high, false).map(b -> mayTie ? new Less(b, a).negate() : new Less(a, b)));
  }

  private Value valueOf(Node node) {
    if (node.isLeaf()) {
      return letterAt(node).<Value>map(Letter::new).orElse(new Constant(node.utility()));
    }
    boolean isMax = node.player() == Player.MAX;
    return extreme(
        isMax,
        node.children().stream().map(this::valueOf).flatMap(value -> parts(value, isMax)).toList());
  }

  private static Value extreme(boolean isMax, List<Value> parts) {
    return parts.size() == 1 ? parts.get(0) : new Extreme(isMax, parts);
  }

  /** The parts of a max, or of a min. Any other value is its own one part. */
  private static Stream<Value> parts(Value value, boolean ofMax) {
    return value instanceof Extreme of && of.isMax() == ofMax
        ? of.parts().stream()
        : Stream.of(value);
  }

  /** All of some comparisons, without any piece that adds nothing to their meaning. */
  private static Condition shortest(Stream<Condition> comparisons) {
    List<Condition> kept = new ArrayList<>(comparisons.distinct().toList());
    if (new All(kept).example().isEmpty()) {
      return new All(List.of()).negate();
    }
    for (int i = kept.size() - 1; i >= 0; i--) {
      Condition own = kept.remove(i);
      Condition rest = new All(List.copyOf(kept));
      if (rest.and(own.negate()).example().isPresent()) {
        kept.add(i, shortened(own, rest));
      }
    }
    return new All(List.copyOf(kept));
  }

  private static Condition shortened(Condition comparison, Condition given) {
    return shorter(comparison)
        .filter(other -> given.and(other).difference(given.and(comparison)).isEmpty())
        .findFirst()
        .map(other -> shortened(other, given))
        .orElse(comparison);
  }

  private static Stream<Condition> shorter(Condition comparison) {
    return comparison instanceof Less less
        ? Stream.concat(
            shorter(less.low()).map(low -> new Less(low, less.high())),
            shorter(less.high()).map(high -> new Less(less.low(), high)))
        : shorter(comparison.negate()).map(Condition::negate);
  }

  /** Each way to leave one piece out of a value. */
  private static Stream<Value> shorter(Value value) {
    if (!(value instanceof Extreme of)) {
      return Stream.empty();
    }
    List<Value> ways = new ArrayList<>();
    for (int i = 0; i < of.parts().size(); i++) {
      List<Value> parts = new ArrayList<>(of.parts());
      Value part = parts.remove(i);
      ways.add(extreme(of.isMax(), List.copyOf(parts)));
      parts.add(i, part);
      for (Value less : shorter(part).toList()) {
        parts.set(i, less);
        ways.add(new Extreme(of.isMax(), List.copyOf(parts)));
      }
    }
    return ways.stream();
  }

  @Override
  public String toString() {
    return "A tree with the unknown leaves " + Text.and(unknowns()) + ".";
  }
}
