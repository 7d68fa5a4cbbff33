package plyground.constraint;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import plyground.core.BadInputException;

/**
 * Reasons about one all-different as a whole. If k of its variables have only k values between
 * them, they use those values up, and no other variable can have one. This removes every value that
 * is in no solution of the all-different.
 *
 * <p>Follows Régin, "A filtering algorithm for constraints of difference in CSPs" (1994). It first
 * matches each variable with a value of its own. With n variables, a call takes O(n²) operations on
 * sets of values, and each set is the bits of one long.
 */
final class AllDifferentFilter {
  private final AllDifferent constraint;
  private final DomainStore domains;
  private final int[] variables;

  /** For each member and each place of its domain, the bit that stands for that value. */
  private final long[][] bits;

  /** The values that each member has left. */
  private final long[] left;

  /** The same as the store had them, to notice a change. */
  private final long[] seen;

  /** For each value, the member that is matched with it. It counts only for the values in taken. */
  private final int[] owners = new int[Long.SIZE];

  private long taken;
  private long tried;

  /** Whether nothing can be removed from the domains in {@link #left}. */
  private boolean isSettled;

  AllDifferentFilter(AllDifferent constraint, DomainStore domains) {
    this.constraint = constraint;
    this.domains = domains;
    List<AllDifferent.Member> members = constraint.members();
    variables = members.stream().mapToInt(member -> member.variable().index).toArray();
    left = new long[variables.length];
    seen = new long[variables.length];
    bits = new long[variables.length][];
    Map<Long, Integer> numbers = new HashMap<>();
    for (int i = 0; i < bits.length; i++) {
      Values<?> values = members.get(i).variable().values;
      int offset = members.get(i).offset();
      bits[i] = new long[values.size()];
      Arrays.setAll(
          bits[i],
          place ->
              1L << numbers.computeIfAbsent(values.code(place) + offset, code -> numbers.size()));
      if (numbers.size() > Long.SIZE) {
        throw new BadInputException(
            "An all-different as a whole may have 64 different values. Leave out wholeAllDifferent().");
      }
    }
  }

  /**
   * Finds one group of members that uses its values up, and takes those from the other members.
   *
   * @param revised hears of each member that has lost values, as an arc from it to the group
   * @return whether any value went
   */
  boolean revise(Consumer<Arc> revised) {
    for (int i = 0; i < left.length; i++) {
      if (seen[i] != domains.bits(variables[i])) {
        seen[i] = domains.bits(variables[i]);
        isSettled = false;
        left[i] = 0;
        for (long rest = seen[i]; rest != 0; rest &= rest - 1) {
          left[i] |= bits[i][Long.numberOfTrailingZeros(rest)];
        }
      }
    }
    if (isSettled) {
      return false;
    }
    taken = 0;
    for (int i = 0; i < left.length; i++) {
      tried = 0;
      if (!match(i)) {
        return takeFromOthers(tried, revised); // the owners of all its values need them
      }
    }
    for (long values : left) {
      if (takeFromOthers(usedUp(values), revised)) {
        return true;
      }
    }
    isSettled = true;
    return false;
  }

  /** Gives a member a value of its own. To free one, its owner may move to another. */
  private boolean match(int member) {
    long free = left[member] & ~taken;
    for (long rest = free != 0 ? free : left[member] & ~tried; rest != 0; rest &= ~tried) {
      int value = Long.numberOfTrailingZeros(rest);
      tried |= 1L << value;
      if (free != 0 || match(owners[value])) {
        owners[value] = member;
        taken |= 1L << value;
        return true;
      }
    }
    return false;
  }

  /** These values, all that their owners could move to, and so on. None, if one of them is free. */
  private long usedUp(long start) {
    long values = start;
    for (long done = 0; done != values && (values & ~taken) == 0; ) {
      int value = Long.numberOfTrailingZeros(values & ~done);
      done |= 1L << value;
      values |= left[owners[value]];
    }
    return (values & ~taken) == 0 ? values : 0;
  }

  /** Takes some values from each member that owns none of them. It stops at an empty domain. */
  private boolean takeFromOthers(long values, Consumer<Arc> revised) {
    long group = 0; // a member that has a value of its own is among the first 64
    for (long rest = values; rest != 0; rest &= rest - 1) {
      group |= 1L << owners[Long.numberOfTrailingZeros(rest)];
    }
    boolean isRevised = false;
    for (int i = 0; i < left.length; i++) {
      if ((left[i] & values) != 0 && (i >= Long.SIZE || ((group >> i) & 1) == 0)) {
        for (int place = 0; place < bits[i].length; place++) {
          if ((bits[i][place] & values) != 0) {
            domains.remove(variables[i], place);
          }
        }
        isRevised = true;
        int[] others =
            BitSet.valueOf(new long[] {group}).stream().map(member -> variables[member]).toArray();
        Arrays.sort(others);
        revised.accept(new Arc(-1, variables[i], others, new Rule[] {constraint}, null, 0));
        if (domains.isEmpty(variables[i])) {
          break;
        }
      }
    }
    return isRevised;
  }
}
