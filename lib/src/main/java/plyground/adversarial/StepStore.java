package plyground.adversarial;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import plyground.adversarial.ChanceSum.Range;
import plyground.adversarial.Derivation.Step;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.game.Player;

/** Keeps a search's steps within a memory budget, with one copy of each number in their sums. */
final class StepStore {
  private static final int MOST_MEGABYTES = 240;

  // Rough sizes, with what hangs off each: terms and windows, map entries, big integers.
  private static final int STEP_BYTES = 56;
  private static final int CHANCE_STEP_BYTES = 100;
  private static final int RANGE_BYTES = 72;
  private static final int NUMBER_BYTES = 224;

  /**
   * The steps lie in pages. One long array would be placed in the collector's old generation, and
   * from there keep every step and node of a discarded search alive, to be copied again and again.
   */
  private static final int PAGE = 4096;

  private final List<List<Step>> pages = new ArrayList<>();
  private int size;
  private final Map<Fraction, Fraction> numbers = new HashMap<>();
  private final Map<Range, Range> ranges = new HashMap<>();
  private long bytes;

  void add(Step step) {
    boolean chance = step.kind() != Step.Kind.LEAF && step.node().player() == Player.CHANCE;
    bytes += chance ? CHANCE_STEP_BYTES : STEP_BYTES;
    if (bytes + (long) RANGE_BYTES * ranges.size() + (long) NUMBER_BYTES * numbers.size()
        > (long) MOST_MEGABYTES << 20) {
      throw new BadInputException(
          "The steps of this search are over the limit of "
              + MOST_MEGABYTES
              + " MB. Use a smaller tree, or let an Agent search without recording its steps.");
    }
    if (size % PAGE == 0) {
      pages.add(size == 0 ? new ArrayList<>() : new ArrayList<>(PAGE));
    }
    pages.get(size++ / PAGE).add(step);
  }

  List<Step> all() {
    return new Paged(pages, size);
  }

  private static final class Paged extends AbstractList<Step> implements RandomAccess {
    private final List<List<Step>> pages;
    private final int size;

    Paged(List<List<Step>> pages, int size) {
      this.pages = pages;
      this.size = size;
    }

    @Override
    public Step get(int index) {
      return pages.get(Objects.checkIndex(index, size) / PAGE).get(index % PAGE);
    }

    @Override
    public int size() {
      return size;
    }
  }

  Fraction shared(Fraction number) {
    return numbers.computeIfAbsent(number, first -> first);
  }

  Range shared(Range range) {
    Range known = ranges.get(range);
    if (known == null) {
      known = new Range(shared(range.low()), shared(range.high()));
      ranges.put(known, known);
    }
    return known;
  }
}
