package plyground.local;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import plyground.local.BeamSearch.Candidate;

/**
 * Sorts candidates by cost, and keeps the first k. It drops the others as they arrive, so that a
 * round needs memory for k states and not for all successors.
 */
final class KBest<S> {
  /** The tie breaker is a random number, or else the order of arrival. */
  private record Entry<S>(Candidate<S> candidate, long tieBreaker) {}

  /** A state that is compared by its contents, even if it is an array. */
  record Key(Object state) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && Objects.deepEquals(state, key.state);
    }

    @Override
    public int hashCode() {
      return Arrays.deepHashCode(new Object[] {state});
    }
  }

  private final int k;
  private final boolean isDistinct;
  private final @Nullable RandomGenerator random;
  private final Comparator<Entry<S>> bestFirst;
  private final PriorityQueue<Entry<S>> worstFirst;
  private final Set<Key> listed = new HashSet<>();
  private long arrivals;

  /** Ties are broken at random if there is a generator, and otherwise by the order. */
  KBest(int k, boolean isDistinct, Comparator<S> order, @Nullable RandomGenerator random) {
    this.k = k;
    this.isDistinct = isDistinct;
    this.random = random;
    Comparator<Entry<S>> byCost = Comparator.comparingDouble(e -> e.candidate().cost());
    this.bestFirst =
        (random == null ? byCost.thenComparing(e -> e.candidate().state(), order) : byCost)
            .thenComparingLong(Entry::tieBreaker);
    this.worstFirst = new PriorityQueue<>(bestFirst.reversed());
  }

  /** The k best different states. Ties are broken by the order. */
  static <S> KBest<S> different(int k, Comparator<S> order) {
    return new KBest<>(k, true, order, null);
  }

  /** Whether a candidate of this cost has any chance. */
  boolean mayKeep(double cost) {
    return worstFirst.size() < k || cost <= worstFirst.element().candidate().cost();
  }

  void add(int parent, double cost, Supplier<S> state) {
    long tieBreaker = random == null ? arrivals++ : random.nextInt();
    if (random != null && worstFirst.size() == k) {
      Entry<S> worst = worstFirst.element();
      if (cost == worst.candidate().cost() && tieBreaker >= worst.tieBreaker()) {
        return;
      }
    }
    var candidate = new Candidate<>(parent, state.get(), cost);
    if (isDistinct && !listed.add(new Key(candidate.state()))) {
      return;
    }
    worstFirst.add(new Entry<>(candidate, tieBreaker));
    if (worstFirst.size() > k) {
      Entry<S> dropped = worstFirst.remove();
      if (isDistinct) {
        listed.remove(new Key(dropped.candidate().state()));
      }
    }
  }

  void addAll(List<Candidate<S>> candidates) {
    candidates.forEach(candidate -> add(candidate.parent(), candidate.cost(), candidate::state));
  }

  /** The candidates on the list, best first. */
  List<Candidate<S>> sorted() {
    return worstFirst.stream().sorted(bestFirst).map(Entry::candidate).toList();
  }
}
