package plyground.exercise.internal.sudoku;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import plyground.exercise.internal.credit.Mistake;
import plyground.exercise.internal.sudoku.ClimbRun.Choices;

/**
 * The runs that hill climbing can make, in one reading of the assignment, when it is written with
 * some slips or with none. Replaying a run against them shows how far it keeps to them.
 *
 * @param stopsAtLimit whether a try ends with its last sideways move, even if it could go on down
 */
record ClimbRules(boolean isClueSafe, boolean stopsAtLimit, List<Mistake> slips) {
  static final List<ClimbRules> READINGS =
      List.of(
          new ClimbRules(true, false, List.of()),
          new ClimbRules(true, true, List.of()),
          new ClimbRules(false, false, List.of()),
          new ClimbRules(false, true, List.of()));

  /**
   * How far a replay has come.
   *
   * @param inRow the sideways moves that count against the limit
   * @param starts the step at which each try began
   * @param isFinished whether the run ends here, as the rules allow
   */
  record Place(int step, int inRow, List<Integer> starts, boolean isFinished) {
    int restarts() {
      return starts.size() - 1;
    }

    private Place restartAt(int fresh) {
      List<Integer> more = new ArrayList<>(starts);
      more.add(fresh);
      return new Place(fresh, 0, more, false);
    }
  }

  private static final Comparator<Place> PROGRESS =
      Comparator.comparing(Place::isFinished).thenComparingInt(Place::step);

  ClimbRules with(List<Mistake> others) {
    return new ClimbRules(isClueSafe, stopsAtLimit, others);
  }

  /** The end of the run, or else the last state up to which it keeps to these rules. */
  Place replay(ClimbRun run) {
    return replay(run, new Place(0, 0, List.of(0), false));
  }

  /** A restart may land on a successor by chance, so a step can have two readings. */
  private Place replay(ClimbRun run, Place at) {
    Place furthest = at;
    for (Place next : continuations(run, at)) {
      Place reached = next.isFinished() ? next : replay(run, next);
      if (reached.isFinished()) {
        return reached;
      }
      furthest = PROGRESS.compare(reached, furthest) > 0 ? reached : furthest;
    }
    return furthest;
  }

  private List<Place> continuations(ClimbRun run, Place at) {
    Choices choices = run.choices(at.step(), isClueSafe);
    List<Integer> picks = picks(choices, run.errors(at.step()));
    List<Place> places = new ArrayList<>();
    boolean isPicked = picks.contains(choices.taken());
    if (isPicked && allows(run, at, run.errors(at.step() + 1))) {
      boolean isSideways = run.errors(at.step() + 1) == run.errors(at.step());
      int inRow = isSideways ? at.inRow() + 1 : has(ClimbMistakes.NO_RESET) ? at.inRow() : 0;
      places.add(new Place(at.step() + 1, inRow, at.starts(), false));
    } else if (isPicked && has(ClimbMistakes.REFUSED_STATE_LISTED)) {
      endTry(run, at, at.step() + 1, places);
    }
    if (mayStop(run, at, choices, picks)) {
      endTry(run, at, at.step(), places);
      if (run.isRepeated(at.step())) { // a try may list its final state twice
        endTry(run, at, at.step() + 1, places);
      }
    }
    return places;
  }

  private boolean mayStop(ClimbRun run, Place at, Choices choices, List<Integer> picks) {
    if (picks.isEmpty() || run.errors(at.step()) == 0) {
      return true;
    }
    if (has(ClimbMistakes.LAST_STATE_MISSING) && isOneMoveFromTheEnd(run, at)) {
      return true;
    }
    return !has(ClimbMistakes.REFUSED_STATE_LISTED)
        && picks.stream().anyMatch(pick -> !allows(run, at, choices.errors().get(pick)));
  }

  /** Whether some best successor is a state in which plain hill climbing is stuck. */
  private boolean isOneMoveFromTheEnd(ClimbRun run, Place at) {
    Choices choices = run.choices(at.step(), isClueSafe);
    return IntStream.range(0, choices.swaps().size())
        .filter(i -> choices.errors().get(i) == choices.fewest())
        .mapToObj(i -> run.task().puzzle().apply(run.state(at.step()), choices.swaps().get(i)))
        .map(next -> new ClimbRun(run.task(), List.of(next)))
        .anyMatch(rest -> rest.choices(0, isClueSafe).fewest() >= rest.errors(0));
  }

  private void endTry(ClimbRun run, Place at, int last, List<Place> places) {
    boolean restarts = mustRestart(run, at, run.errors(last));
    if (!restarts && last == run.lastStep()) {
      places.add(new Place(last, at.inRow(), at.starts(), true));
    } else if (restarts && last < run.lastStep() && run.hasAllDigits(last + 1)) {
      places.add(at.restartAt(last + 1));
    }
  }

  boolean mustRestart(ClimbRun run, Place at, int errors) {
    int limit =
        has(ClimbMistakes.NO_RESTARTS)
            ? 0
            : run.task().restarts()
                + shift(ClimbMistakes.EXTRA_RESTART, ClimbMistakes.LOST_RESTART);
    return at.restarts() < limit && (errors > 0 || has(ClimbMistakes.RESTARTS_WHEN_SOLVED));
  }

  /** Whether the search moves on to a successor with so many errors, once it has picked it. */
  boolean allows(ClimbRun run, Place at, int errorsAfter) {
    int errors = run.errors(at.step());
    int limit =
        has(ClimbMistakes.NO_SIDEWAYS)
            ? 0
            : run.task().sideways()
                + shift(ClimbMistakes.EXTRA_SIDEWAYS, ClimbMistakes.LOST_SIDEWAYS);
    if (has(ClimbMistakes.ONE_STEP) && !at.starts().contains(at.step())) {
      return false;
    }
    if (errorsAfter < errors) {
      return !(stopsAtLimit && at.inRow() > 0 && at.inRow() >= limit);
    }
    return errors > 0 && errorsAfter == errors && at.inRow() < limit;
  }

  /** The successors among which the search picks at random, by their places in the list. */
  private List<Integer> picks(Choices choices, int errorsNow) {
    List<Integer> picks = new ArrayList<>();
    List<Integer> better = new ArrayList<>();
    int fewestSoFar = Integer.MAX_VALUE;
    for (int i = 0; i < choices.errors().size(); i++) {
      int errors = choices.errors().get(i);
      fewestSoFar = Math.min(fewestSoFar, errors);
      if (errors == (has(ClimbMistakes.STALE_TIES) ? fewestSoFar : choices.fewest())) {
        picks.add(i);
      }
      if (errors < errorsNow) {
        better.add(i);
      }
    }
    if (!better.isEmpty() && (has(ClimbMistakes.FIRST_BETTER) || has(ClimbMistakes.LAST_BETTER))) {
      return List.of(better.get(has(ClimbMistakes.FIRST_BETTER) ? 0 : better.size() - 1));
    }
    return picks;
  }

  private int shift(Mistake up, Mistake down) {
    return (has(up) ? 1 : 0) - (has(down) ? 1 : 0);
  }

  private boolean has(Mistake slip) {
    return slips.contains(slip);
  }
}
