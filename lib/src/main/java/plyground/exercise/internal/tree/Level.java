package plyground.exercise.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.exercise.internal.answer.Fault;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.answer.Quantity;
import plyground.exercise.internal.answer.Refusal;
import plyground.exercise.internal.answer.Span;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.Tree.Node;

/**
 * The inner nodes on one level of a tree, as in "3 chance nodes, 4 children each, probability 1/4".
 * A student may leave out any part but the kind.
 *
 * @param probability of each child
 */
record Level(
    Player kind,
    Optional<Integer> nodes,
    Optional<Integer> children,
    Optional<Quantity> probability) {
  private static final int MOST_LEVELS = 20;
  private static final List<String> CHILDREN =
      List.of("child", "outcome", "move", "branch", "choice", "option", "leaves");

  /** The levels of a tree on which all the inner nodes of a level are alike. */
  static List<Level> of(Tree tree) {
    List<Level> levels = new ArrayList<>();
    for (int depth = 0; depth < tree.height(); depth++) {
      List<Node> inner = innerNodes(tree, depth);
      List<Level> kinds =
          inner.stream()
              .flatMap(node -> node.children().stream().map(child -> of(node, child, inner.size())))
              .distinct()
              .toList();
      if (kinds.size() > 1) {
        throw new BadInputException(
            "This tree cannot be described level by level: its nodes at depth "
                + depth
                + " differ in kind, children or probabilities. Ask for all of it with Check.tree.");
      }
      levels.add(kinds.get(0));
    }
    return levels;
  }

  static List<Node> innerNodes(Tree tree, int depth) {
    return tree.nodes().stream().filter(node -> !node.isLeaf() && node.depth() == depth).toList();
  }

  private static Level of(Node node, Node child, int nodes) {
    return new Level(
        node.player(),
        Optional.of(nodes),
        Optional.of(node.children().size()),
        child.probability().map(Quantity::exactly));
  }

  /** Each kind of node that is named starts a level. What follows, up to the next, is about it. */
  static List<Level> read(Span span) {
    List<Integer> starts =
        IntStream.range(0, span.size())
            .filter(i -> isKind(span, i))
            .map(
                i ->
                    span.is(i + 1, "node", "nodes") && countAt(span, i - 1).isPresent() ? i - 1 : i)
            .boxed()
            .toList();
    if (starts.isEmpty() || starts.size() > MOST_LEVELS) {
      throw new Refusal(
          new Fault(
              span,
              "Write one line for each level, from the root down, such as \"max: 5 children\" or"
                  + " \"chance: 6 children, 1/6 each\"."));
    }
    List<Level> levels = new ArrayList<>();
    for (int i = 0; i < starts.size(); i++) {
      Level level =
          one(span.slice(starts.get(i), i + 1 < starts.size() ? starts.get(i + 1) : span.size()));
      // "… 3 chance nodes and a leaf. Each chance node has 4 children" names one level twice.
      Level last = levels.isEmpty() ? null : levels.get(levels.size() - 1);
      if (last != null && last.kind == level.kind && last.children.isEmpty()) {
        levels.remove(levels.size() - 1);
        level =
            new Level(
                level.kind,
                level.nodes.or(() -> last.nodes),
                level.children,
                level.probability.or(() -> last.probability));
      }
      levels.add(level);
    }
    return levels;
  }

  /** "Chance" is no kind of node in "a 1/4 chance" or "a chance of 1/4". */
  private static boolean isKind(Span span, int i) {
    boolean isOdds =
        span.is(i + 1, "of")
            || span.is(i - 1, "equal", "same", "%")
            || span.is(i - 2, "/")
            || (span.isNumber(i - 1) && span.word(i - 1).contains("."));
    return span.is(i, "max", "min") || (span.is(i, "chance") && (!isOdds || span.is(i + 1, ":")));
  }

  private static Level one(Span span) {
    int at = span.is(0, "max", "min", "chance") ? 0 : 1;
    List<Integer> rest = IntStream.range(at + 1, span.size()).boxed().toList();
    Optional<Integer> children =
        Stream.concat(
                rest.stream().filter(i -> countsChildren(span, i)),
                rest.stream().filter(i -> !span.is(i + 1, "leaf", "die", "dice", "per", "for")))
            .flatMap(i -> countAt(span, i).stream())
            .findFirst();
    boolean isEven = span.words().stream().anyMatch(word -> word.matches("equal.*|uniform.*|same"));
    Optional<Quantity> probability =
        rest.stream()
            .flatMap(i -> probabilityAt(span, i).stream())
            .findFirst()
            .or(
                () ->
                    children
                        .filter(n -> n == 1 || (n > 0 && isEven))
                        .map(n -> Quantity.exactly(Fraction.of(1, n))));
    Player kind = Player.valueOf(span.word(at).toUpperCase(Locale.ROOT));
    return new Level(
        kind, countAt(span, at - 1), children, probability.filter(any -> kind == Player.CHANCE));
  }

  private static boolean countsChildren(Span span, int i) {
    return span.slice(i + 1, i + 4).words().stream()
        .takeWhile(word -> Character.isLetter(word.charAt(0)))
        .anyMatch(word -> CHILDREN.stream().anyMatch(word::startsWith));
  }

  /** A whole number that is no part of a probability, and does not number a level. */
  private static Optional<Integer> countAt(Span span, int i) {
    boolean isOther = span.is(i - 1, "/", "level", "layer", "depth") || span.is(i + 1, "/", "%");
    return i < 0 || isOther ? Optional.empty() : Numbers.COUNT.read(span.slice(i, i + 1));
  }

  /** The longest formula that starts with a fraction here. One before an equals sign is working. */
  private static Optional<Quantity> probabilityAt(Span span, int i) {
    boolean isFraction =
        span.isNumber(i) && (span.is(i + 1, "/", "%") || span.word(i).contains("."));
    if (!isFraction || span.is(i - 1, "*", "x", "/", "^")) {
      return Optional.empty();
    }
    int end = i + 1;
    while (span.is(end, "/", "*", "x", "^") && span.isNumber(end + 1)) {
      end += 2;
    }
    end += span.is(end, "%") ? 1 : 0;
    return span.is(end, "=") ? Optional.empty() : Numbers.ANY.read(span.slice(i, end));
  }

  boolean isChance() {
    return kind == Player.CHANCE;
  }

  /** The number of children, or 0 if none was given. */
  int branching() {
    return children.orElse(0);
  }

  String kindName() {
    return isChance() ? "chance" : kind.toString();
  }
}
