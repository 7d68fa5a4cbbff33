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

/** The best few of the candidates offered to it. A state is built only if it may be among them. */
final class KBest<S> {
  /** The lot breaks ties: a random number, or else the order of arrival. */
  private record Entry<S>(Candidate<S> candidate, long lot) {}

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

  private final int room;
  private final boolean isDistinct;
  private final @Nullable RandomGenerator random;
  private final Comparator<Entry<S>> bestFirst;
  private final PriorityQueue<Entry<S>> worstFirst;
  private final Set<Key> listed = new HashSet<>();
  private long arrivals;

  /** Ties are broken at random if there is a generator, and otherwise by the order. */
  KBest(int room, boolean isDistinct, Comparator<S> order, @Nullable RandomGenerator random) {
    this.room = room;
    this.isDistinct = isDistinct;
    this.random = random;
    Comparator<Entry<S>> byCost = Comparator.comparingDouble(e -> e.candidate().cost());
    this.bestFirst =
        (random == null ? byCost.thenComparing(e -> e.candidate().state(), order) : byCost)
            .thenComparingLong(Entry::lot);
    this.worstFirst = new PriorityQueue<>(bestFirst.reversed());
  }

  /** Whether a candidate of this cost has any chance. */
  boolean admits(double cost) {
    return worstFirst.size() < room || cost <= worstFirst.element().candidate().cost();
  }

  void offer(int parent, double cost, Supplier<S> state) {
    long lot = random == null ? arrivals++ : random.nextInt();
    if (random != null && worstFirst.size() == room) {
      Entry<S> worst = worstFirst.element();
      if (cost == worst.candidate().cost() && lot >= worst.lot()) {
        return;
      }
    }
    var candidate = new Candidate<>(parent, state.get(), cost);
    if (isDistinct && !listed.add(new Key(candidate.state()))) {
      return;
    }
    worstFirst.add(new Entry<>(candidate, lot));
    if (worstFirst.size() > room) {
      Entry<S> dropped = worstFirst.remove();
      if (isDistinct) {
        listed.remove(new Key(dropped.candidate().state()));
      }
    }
  }

  void offerAll(List<Candidate<S>> candidates) {
    candidates.forEach(candidate -> offer(candidate.parent(), candidate.cost(), candidate::state));
  }

  /** The candidates on the list, best first. */
  List<Candidate<S>> best() {
    return worstFirst.stream().sorted(bestFirst).map(Entry::candidate).toList();
  }
}
