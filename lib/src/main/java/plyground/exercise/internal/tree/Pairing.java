package plyground.exercise.internal.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import plyground.core.Fraction;
import plyground.core.internal.Interrupts;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.problems.tictactwist.TicTacTwist;

/**
 * Finds, for each node that a student typed, the node of the true tree that it is meant to be.
 * Children may come in any order, so the most alike are paired first. In Tic-Tac-Twist a label that
 * names a cell says which move is meant.
 */
final class Pairing {
  private static final Pattern CELL = Pattern.compile("(?<![A-Z\\d])[A-Z]\\d(?![A-Z\\d])");

  /** These only decide between pairings that are otherwise as good. */
  private static final double SAME_LABEL = 0.01;

  private static final double SAME_PLACE = 0.001;

  /** A score that a known slip gives is good evidence of which leaf is meant. */
  private static final double KNOWN_SLIP = 0.9;

  private record Pair(Node mine, Node right) {}

  private record Fit(double likeness, Map<Node, Node> children) {}

  private final JudgedTree reading;
  private final Shapes shapes;
  private final boolean hasCells;
  private final Map<Pair, Fit> fits = new HashMap<>();
  private final Map<Node, Optional<Position<?, ?>>> boards = new HashMap<>();
  private final Map<Node, Node> partners = new HashMap<>();

  Pairing(Tree typed, JudgedTree reading, Shapes shapes) {
    this.reading = reading;
    this.shapes = shapes;
    this.hasCells = reading.question().root().position().orElse(null) instanceof TicTacTwist;
    partners.put(typed.root(), reading.tree().root());
    for (Node mine : typed.nodes()) {
      partner(mine).ifPresent(right -> partners.putAll(fit(mine, right).children));
    }
  }

  /** None for a node too many, or for an outcome of chance that is grouped in another way. */
  Optional<Node> partner(Node mine) {
    return Optional.ofNullable(partners.get(mine));
  }

  /** The board at a node. A leaf that leaves out forced moves stands for the end of them. */
  Optional<Position<?, ?>> board(Node mine) {
    return partner(mine)
        .map(right -> mine.isLeaf() ? forcedEnd(right) : right)
        .flatMap(this::boardAt);
  }

  /** The cell that a node's label names, if the game has cells. */
  Optional<String> cell(Node mine) {
    return mine.label().filter(label -> hasCells).stream()
        .flatMap(
            label ->
                CELL.matcher(label.toUpperCase(Locale.ROOT).replaceFirst("^[XO](?=[A-C]\\d)", ""))
                    .results())
        .map(MatchResult::group)
        .reduce((earlier, later) -> later);
  }

  static Node forcedEnd(Node node) {
    Node end = node;
    while (end.children().size() == 1) {
      end = end.children().get(0);
    }
    return end;
  }

  /** Whether two chance nodes can only be compared by how likely each outcome is in the end. */
  static boolean isRegrouped(Node mine, Node right) {
    return isChance(mine) && isChance(right) && mine.children().size() != right.children().size();
  }

  static boolean isChance(Node node) {
    return !node.isLeaf() && node.player() == Player.CHANCE;
  }

  /** The probability that two chance nodes have in common, outcome by outcome. */
  double overlap(Node mine, Node right) {
    Map<Integer, Fraction> others = shapes.outcomes(right);
    return shapes.outcomes(mine).entrySet().stream()
        .map(own -> own.getValue().min(others.getOrDefault(own.getKey(), Fraction.ZERO)))
        .reduce(Fraction.ZERO, Fraction::plus)
        .doubleValue();
  }

  private Optional<Position<?, ?>> boardAt(Node right) {
    return boards.computeIfAbsent(right, reading::board);
  }

  private Fit fit(Node mine, Node right) {
    Interrupts.check();
    if (mine.isLeaf() || right.isLeaf()) {
      return new Fit(mine.isLeaf() ? likeness(mine.utility(), forcedEnd(right)) : 0, Map.of());
    }
    if (isRegrouped(mine, right)) {
      return new Fit(right.size() * overlap(mine, right), Map.of());
    }
    Fit known = fits.get(new Pair(mine, right));
    if (known == null) {
      known = pairChildren(mine, right);
      fits.put(new Pair(mine, right), known);
    }
    return known;
  }

  private double likeness(Fraction score, Node right) {
    if (!right.isLeaf()) {
      return 0;
    }
    if (score.equals(right.utility())) {
      return 1;
    }
    return boardAt(right).stream()
            .anyMatch(
                end ->
                    Scoring.MISTAKES.all().stream()
                        .anyMatch(known -> known.model().gives(end, score)))
        ? KNOWN_SLIP
        : 0;
  }

  private Fit pairChildren(Node mine, Node right) {
    record Offer(Node mine, Node right, boolean isNamed, double likeness) {}
    List<Offer> offers = new ArrayList<>();
    for (int i = 0; i < mine.children().size(); i++) {
      Node child = mine.children().get(i);
      Optional<String> cell = cell(child);
      for (int j = 0; j < right.children().size(); j++) {
        Node other = right.children().get(j);
        double likeness =
            fit(child, other).likeness + tieBreak(child, other) + (i == j ? SAME_PLACE : 0);
        offers.add(
            new Offer(child, other, cell.isPresent() && cell.equals(other.label()), likeness));
      }
    }
    offers.sort(
        Comparator.comparing(Offer::isNamed).thenComparingDouble(Offer::likeness).reversed());
    Map<Node, Node> children = new LinkedHashMap<>();
    Set<Node> taken = new HashSet<>();
    double likeness = mine.player() == right.player() ? 1 : 0;
    for (Offer offer : offers) {
      if (!children.containsKey(offer.mine) && taken.add(offer.right)) {
        children.put(offer.mine, offer.right);
        likeness += offer.likeness;
      }
    }
    return new Fit(likeness, children);
  }

  /** The very same subtree, as likely, comes before one that only contains it. */
  private double tieBreak(Node mine, Node right) {
    boolean isSame = shapes.of(mine) == shapes.of(right);
    boolean isAsLikely =
        mine.probability().isPresent() && mine.probability().equals(right.probability());
    boolean hasOneLabel = mine.label().filter(right.move()::equalsIgnoreCase).isPresent();
    return (isSame ? mine.size() : 0)
        + (isAsLikely ? 2 * SAME_LABEL : 0)
        + (hasOneLabel ? SAME_LABEL : 0);
  }
}
