package plyground.local;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.local.BeamSearch.Candidate;
import plyground.local.BeamSearch.Round;

/** Listens to a beam search, and keeps its rounds if it is switched on. */
final class BeamRecorder<S> {
  private static final int MOST_CANDIDATES = 10_000;

  private final boolean isOn;
  private final List<Round<S>> rounds = new ArrayList<>();
  private final List<Candidate<S>> ofThisRound = new ArrayList<>();
  private int count;

  BeamRecorder(boolean isOn) {
    this.isOn = isOn;
  }

  /** The round will choose among these successors, and perhaps others. */
  void candidates(List<Candidate<S>> candidates) {
    if (isOn) {
      ofThisRound.addAll(candidates);
      count += candidates.size();
    }
    if (count > MOST_CANDIDATES) {
      throw new BadInputException(
          Text.format(
              "Recorded rounds may hold %,d candidates in all. Narrow the beam, set maxSteps, or"
                  + " use run, which keeps only the best state of each round.",
              MOST_CANDIDATES));
    }
  }

  /** The round that started with this beam is over. */
  void round(List<S> beam, List<Candidate<S>> chosen) {
    if (isOn) {
      ofThisRound.sort(Comparator.comparingInt(Candidate::parent));
      rounds.add(new Round<>(beam, List.copyOf(ofThisRound), chosen));
      ofThisRound.clear();
    }
  }

  List<Round<S>> rounds() {
    return List.copyOf(rounds);
  }
}
