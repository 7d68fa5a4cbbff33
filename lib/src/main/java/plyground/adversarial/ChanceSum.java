package plyground.adversarial;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.game.Tree;

/**
 * A chance node's sum at one moment: its newest term, linked to the sum before. The chain starts at
 * the chance node itself, with the range that an unseen outcome has.
 */
final class ChanceSum {
  private static final int MOST_SHOWN = 20;

  /** The numbers from {@code low} to {@code high}: just one, once a value is known. */
  record Range(Fraction low, Fraction high) {
    static Range of(Fraction value) {
      return new Range(value, value);
    }

    @Override
    public String toString() {
      return Text.signed(low.equals(high) ? low : "[" + low + ", " + high + "]");
    }
  }

  private final Tree.Node node;
  private final @Nullable Range worth;
  private final Range total;
  private final @Nullable ChanceSum before;

  private ChanceSum(
      Tree.Node node, @Nullable Range worth, Range total, @Nullable ChanceSum before) {
    this.node = node;
    this.worth = worth;
    this.total = total;
    this.before = before;
  }

  /** A sum with no terms yet. Unseen outcomes are written out only if they have a range. */
  static ChanceSum start(Tree.Node chance, @Nullable Range unseen) {
    return new ChanceSum(chance, unseen, unseen == null ? Range.of(Fraction.ZERO) : unseen, null);
  }

  ChanceSum with(Tree.Node outcome, Range value, Range sum) {
    return new ChanceSum(outcome, value, sum, this);
  }

  Range total() {
    return total;
  }

  @Override
  public String toString() {
    Map<Tree.Node, @Nullable Range> known = new HashMap<>();
    ChanceSum first = this;
    for (; first.before != null; first = first.before) {
      known.putIfAbsent(first.node, first.worth);
    }
    List<String> terms = new ArrayList<>();
    int count = 0;
    for (Tree.Node outcome : first.node.children()) {
      Range value = known.getOrDefault(outcome, first.worth);
      if (value != null && ++count <= MOST_SHOWN) {
        String factor = value.toString().startsWith("−") ? "(" + value + ")" : value.toString();
        terms.add(outcome.probability().orElseThrow() + " × " + factor);
      }
    }
    if (count > MOST_SHOWN) {
      terms.add(Text.count(count - MOST_SHOWN, "more term"));
    }
    return terms.isEmpty() ? total.toString() : String.join(" + ", terms) + " = " + total;
  }
}
