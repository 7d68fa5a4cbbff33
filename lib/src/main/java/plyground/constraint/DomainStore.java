package plyground.constraint;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The values that each variable has left during a search, one bit for each. An assigned variable
 * has just its value left. Every change goes on a trail, so that undoing costs no more than doing.
 */
final class DomainStore {
  final Csp csp;
  final Network network;

  /** Room for trying values out; it means nothing between calls. */
  final int[] trial;

  private final int wordsEach;
  private final long[] words;
  private final boolean[] assigned;
  private int depth;

  private int[] changedWords = {};
  private long[] oldBits = {};
  private int trailLength;

  DomainStore(Csp csp) {
    this.csp = csp;
    network = csp.network();
    int largest = csp.variables.stream().mapToInt(x -> x.values.size()).max().orElse(1);
    wordsEach = Math.max(1, (largest + Long.SIZE - 1) / Long.SIZE);
    words = new long[wordsEach * csp.size()];
    assigned = new boolean[csp.size()];
    trial = new int[csp.size()];
    for (Variable<?> variable : csp.variables) {
      for (int value = 0; value < variable.values.size(); value++) {
        words[word(variable.index, value)] |= 1L << value;
      }
    }
  }

  /** A copy that cannot undo what came before. */
  DomainStore(DomainStore original) {
    csp = original.csp;
    network = original.network;
    wordsEach = original.wordsEach;
    words = original.words.clone();
    assigned = original.assigned.clone();
    trial = new int[csp.size()];
    depth = original.depth;
  }

  /** The number of assigned variables. */
  int depth() {
    return depth;
  }

  boolean isComplete() {
    return depth == assigned.length;
  }

  boolean isAssigned(int variable) {
    return assigned[variable];
  }

  /** A whole domain of up to 64 values. */
  long bits(int variable) {
    return words[variable * wordsEach];
  }

  boolean has(int variable, int value) {
    return (words[word(variable, value)] & 1L << value) != 0;
  }

  int size(int variable) {
    if (wordsEach == 1) {
      return Long.bitCount(words[variable]);
    }
    int size = 0;
    for (int i = 0; i < wordsEach; i++) {
      size += Long.bitCount(words[variable * wordsEach + i]);
    }
    return size;
  }

  boolean isEmpty(int variable) {
    return first(variable) < 0;
  }

  /** The first value that is left, or -1. */
  int first(int variable) {
    return next(variable, -1);
  }

  /** The first value that is left after this one, or -1. */
  int next(int variable, int value) {
    if (wordsEach == 1) {
      long rest = words[variable] & (value < 0 ? -1L : -2L << value);
      return rest == 0 ? -1 : Long.numberOfTrailingZeros(rest);
    }
    for (int from = value + 1; from < wordsEach * Long.SIZE; from = (from | 63) + 1) {
      long rest = words[word(variable, from)] >>> from;
      if (rest != 0) {
        return from + Long.numberOfTrailingZeros(rest);
      }
    }
    return -1;
  }

  /** The last value of a domain that is not empty. */
  int last(int variable) {
    int word = wordsEach - 1;
    while (words[variable * wordsEach + word] == 0) {
      word--;
    }
    return (word + 1) * Long.SIZE
        - 1
        - Long.numberOfLeadingZeros(words[variable * wordsEach + word]);
  }

  int[] values(int variable) {
    int[] values = new int[size(variable)];
    for (int i = 0, value = -1; i < values.length; i++) {
      value = next(variable, value);
      values[i] = value;
    }
    return values;
  }

  /** The solution, once every variable is assigned. */
  Assignment assignment() {
    return Assignment.of(csp, IntStream.range(0, csp.size()).map(this::first).toArray());
  }

  /** Values as the user wrote them. */
  List<Object> named(int variable, int... values) {
    return Arrays.stream(values).<Object>mapToObj(csp.variable(variable).values::get).toList();
  }

  void remove(int variable, int value) {
    int word = word(variable, value);
    set(word, words[word] & ~(1L << value));
  }

  /** Gives a variable a value, and returns a mark for {@link #undo}. */
  int assign(int variable, int value) {
    int mark = trailLength;
    for (int word = variable * wordsEach; word < (variable + 1) * wordsEach; word++) {
      set(word, word == word(variable, value) ? 1L << value : 0);
    }
    assigned[variable] = true;
    depth++;
    return mark;
  }

  /** Takes the last assignment back, and restores every value that was removed since. */
  void undo(int variable, int mark) {
    while (trailLength > mark) {
      trailLength--;
      words[changedWords[trailLength]] = oldBits[trailLength];
    }
    assigned[variable] = false;
    depth--;
  }

  /** An arc on which this value clashes with variables that are all assigned, or null. */
  @Nullable Arc brokenArc(int variable, int value) {
    for (Arc arc : network.from[variable]) {
      if (arc.endsAtAssigned(this) && !arc.isSupported(value, this)) {
        return arc;
      }
    }
    return null;
  }

  /** About how much memory a copy takes. */
  long bytes() {
    return 8L * words.length + 5L * assigned.length;
  }

  private int word(int variable, int value) {
    return variable * wordsEach + (value >> 6);
  }

  private void set(int word, long bits) {
    if (trailLength == oldBits.length) {
      changedWords = Arrays.copyOf(changedWords, 2 * trailLength + 64);
      oldBits = Arrays.copyOf(oldBits, changedWords.length);
    }
    changedWords[trailLength] = word;
    oldBits[trailLength++] = words[word];
    words[word] = bits;
  }
}
