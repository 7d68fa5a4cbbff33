package plyground.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.game.internal.CheckedGame;

/**
 * A subtree and the edge into it. It does not know where it hangs, so edited trees share it.
 *
 * @param player who moves; null at a leaf
 * @param value a leaf's utility; at any other node its static value, if it has one
 * @param move what labels the edge: a position's move, or text
 * @param probability of the edge; null unless the parent is a chance node
 */
record Branch(
    @Nullable Player player,
    @Nullable Fraction value,
    List<Branch> children,
    @Nullable String name,
    @Nullable Object move,
    @Nullable Fraction probability,
    int size,
    int height) {
  static final int MOST_NODES = 1_000_000;
  static final String NO_ESTIMATE_AT_A_LEAF =
      "A leaf has no static value: its utility is known. Put ~ after an inner node, as in"
          + " min(3, 12) ~ 4.";

  /** 1, 1/2, 1/3 and so on, made once: a large tree would otherwise hold a copy for each node. */
  private static final List<Fraction> SHARES =
      IntStream.rangeClosed(1, 64).mapToObj(n -> Fraction.of(1, n)).toList();

  static Branch leaf(Fraction value) {
    if (!value.isFinite()) {
      throw new BadInputException("A leaf cannot be worth " + value + ". Use a large number.");
    }
    return new Branch(null, value, List.of(), null, null, null, 1, 0);
  }

  /** An inner node. Chance's outcomes are equally likely if none has a probability. */
  static Branch of(Player player, List<Branch> children) {
    Interrupts.check();
    if (children.isEmpty()) {
      throw new BadInputException("A " + player + " node needs at least one child.");
    }
    long size = 1;
    int height = 0;
    for (Branch child : children) {
      size += child.size;
      height = Math.max(height, child.height + 1);
      if (player != Player.CHANCE && child.probability != null) {
        throw new BadInputException(
            "Only the children of a chance node have probabilities, but this is a "
                + player
                + " node.");
      }
    }
    requireWithinLimits(size, height);
    List<Branch> kept = List.copyOf(player == Player.CHANCE ? distribution(children) : children);
    return new Branch(player, null, kept, null, null, null, (int) size, height);
  }

  static void requireWithinLimits(long size, int height) {
    if (size > MOST_NODES) {
      throw new BadInputException(
          Text.format("This tree is over the limit of %,d nodes. Use a part of it.", MOST_NODES));
    }
    if (height > CheckedGame.MOST_LEVELS) {
      throw new BadInputException(
          "This tree is deeper than the limit of "
              + CheckedGame.MOST_LEVELS
              + " levels. Replace its deepest parts by leaves.");
    }
  }

  private static List<Branch> distribution(List<Branch> outcomes) {
    if (outcomes.stream().allMatch(outcome -> outcome.probability == null)) {
      int count = outcomes.size();
      Fraction each = count <= SHARES.size() ? SHARES.get(count - 1) : Fraction.of(1, count);
      return outcomes.stream().map(outcome -> outcome.withProbability(each)).toList();
    }
    Fraction total = Fraction.ZERO;
    for (Branch outcome : outcomes) {
      if (outcome.probability == null) {
        throw new BadInputException(
            "Give every outcome of this chance node a probability, or none for equal chances.");
      }
      total = total.plus(outcome.probability);
    }
    if (!total.equals(Fraction.ONE)) {
      throw new BadInputException(
          "The probabilities of this chance node add up to "
              + Text.shorten(total.toString(), 60)
              + ", not 1.");
    }
    return outcomes;
  }

  static Fraction requireProbability(Fraction p) {
    if (p.isAtMost(Fraction.ZERO) || p.isGreaterThan(Fraction.ONE)) {
      throw new BadInputException(
          "A probability must be above 0 and at most 1, not "
              + Text.shorten(p.toString(), 60)
              + (p.equals(Fraction.ZERO)
                  ? ". Leave out an outcome that cannot happen."
                  : ". Write it like 1/4, 0.25 or 25%."));
    }
    return p;
  }

  @Nullable String label() {
    return move == null ? null : String.valueOf(move.toString());
  }

  Branch withName(@Nullable String text) {
    return new Branch(player, value, children, text, move, probability, size, height);
  }

  Branch withMove(@Nullable Object label) {
    return new Branch(player, value, children, name, label, probability, size, height);
  }

  Branch withProbability(@Nullable Fraction p) {
    return new Branch(player, value, children, name, move, p, size, height);
  }

  /** Another subtree on this edge and under this name. */
  Branch replacedBy(Branch other) {
    return new Branch(
        other.player,
        other.value,
        other.children,
        name,
        move,
        probability,
        other.size,
        other.height);
  }

  Branch withChildren(List<Branch> others) {
    return replacedBy(of(Objects.requireNonNull(player), others)).withValue(value);
  }

  Branch withValue(@Nullable Fraction number) {
    return new Branch(player, number, children, name, move, probability, size, height);
  }

  /** This subtree with every choice of a player left to a fair die. */
  Branch withRandom(Player random) {
    if (player == null) {
      return this;
    }
    List<Branch> changed = new ArrayList<>(children.size());
    for (Branch child : children) {
      changed.add(child.withRandom(random));
    }
    return replacedBy(of(player == random ? Player.CHANCE : player, changed)).withValue(value);
  }

  /** Whether the two print alike: a position's move matches its label. */
  boolean matches(Branch other) {
    boolean same =
        player == other.player
            && children.size() == other.children.size()
            && Objects.equals(value, other.value)
            && Objects.equals(name, other.name)
            && Objects.equals(label(), other.label())
            && Objects.equals(probability, other.probability);
    for (int i = 0; same && i < children.size(); i++) {
      same = children.get(i).matches(other.children.get(i));
    }
    return same;
  }

  /** A hash code that agrees with {@link #matches}. */
  int digest() {
    int hash = Objects.hash(player == null ? -1 : player.name(), value, name, label());
    for (Branch child : children) {
      hash = 31 * hash + child.digest();
    }
    return hash;
  }
}
