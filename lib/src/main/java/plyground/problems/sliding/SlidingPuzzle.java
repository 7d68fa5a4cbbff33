package plyground.problems.sliding;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.path.PathProblem;
import plyground.path.PathSearch;

/**
 * The 8-puzzle, or any sliding puzzle of up to 16 cells. A move slides a tile into the blank, which
 * is written 0. The goal has the blank at the top left, and then the tiles in order.
 *
 * <pre>{@code
 * SlidingPuzzle.parse("7 2 4 / 5 0 6 / 8 3 1").to("1 2 3 / 4 5 6 / 7 8 0")
 * }</pre>
 */
public final class SlidingPuzzle implements PathProblem<Tiles> {

  private final Tiles start;
  private final Tiles goal;
  private final boolean countsMisplaced;

  /** What a tile adds to the estimate, by the cell that it is in. The blank adds nothing. */
  private final int[][] penalties;

  private SlidingPuzzle(Tiles start, Tiles goal, boolean countsMisplaced) {
    this.start = start;
    this.goal = goal;
    this.countsMisplaced = countsMisplaced;
    this.penalties = new int[goal.size()][goal.size()];
    for (int home = 0; home < goal.size(); home++) {
      for (int cell = 0; cell < goal.size() && home != goal.blank(); cell++) {
        int moves = goal.distance(cell, home);
        penalties[cell][goal.at(home)] = countsMisplaced ? Math.min(1, moves) : moves;
      }
    }
  }

  /** Reads rows with " / " or new lines between them. The blank is 0, _ or a dot. */
  public static SlidingPuzzle parse(String text) {
    Tiles start = TilesParser.parse(text);
    return new SlidingPuzzle(start, start.sorted(), false);
  }

  /** An 8-puzzle whose shortest solution has exactly so many moves, from 0 to 24. */
  public static SlidingPuzzle random(int moves, RandomGenerator random) {
    Require.between("The number of moves", moves, 0, 24);
    SlidingPuzzle puzzle = parse("0 1 2 / 3 4 5 / 6 7 8");
    // A move takes a puzzle one move nearer to the goal or one further, so no distance is skipped.
    Tiles before = puzzle.start;
    while (PathSearch.aStar().solve(puzzle).cost() < moves) {
      List<Tiles> next = new ArrayList<>(puzzle.successors(puzzle.start));
      next.remove(before);
      before = puzzle.start;
      puzzle = puzzle.from(next.get(random.nextInt(next.size())));
    }
    return puzzle;
  }

  /** This puzzle with another start. */
  public SlidingPuzzle from(Tiles tiles) {
    return new SlidingPuzzle(likeStart(tiles), goal, countsMisplaced);
  }

  /** This puzzle with another goal, which is written like a start. */
  public SlidingPuzzle to(String tiles) {
    return new SlidingPuzzle(start, likeStart(TilesParser.parse(tiles)), countsMisplaced);
  }

  /** This puzzle with the number of misplaced tiles as its heuristic, not Manhattan distance. */
  public SlidingPuzzle misplacedTiles() {
    return new SlidingPuzzle(start, goal, true);
  }

  /** Where the tiles should be. */
  public Tiles goal() {
    return goal;
  }

  /** Whether the goal can be reached. It can from exactly half of all arrangements. */
  public boolean isSolvable() {
    // A move is one swap, and moves the blank by one cell. So the two counts stay odd or even
    // together.
    return (start.inversions() + goal.inversions() + start.distance(start.blank(), goal.blank()))
            % 2
        == 0;
  }

  @Override
  public boolean isHopeless() {
    return !isSolvable();
  }

  @Override
  public Tiles start() {
    return start;
  }

  @Override
  public boolean isGoal(Tiles tiles) {
    return tiles.equals(goal);
  }

  /** The blank moves up, down, left or right. */
  @Override
  public List<Tiles> successors(Tiles tiles) {
    return tiles.slides();
  }

  @Override
  public double estimate(Tiles tiles) {
    int sum = 0;
    for (int cell = 0; cell < penalties.length; cell++) {
      sum += penalties[cell][tiles.at(cell)];
    }
    return sum;
  }

  private Tiles likeStart(Tiles tiles) {
    if (!tiles.sorted().equals(start.sorted())) {
      throw new BadInputException(
          "The start and the goal must have the same rows and columns, unlike "
              + start
              + " and "
              + tiles
              + ".");
    }
    return tiles;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SlidingPuzzle that
        && start.equals(that.start)
        && goal.equals(that.goal)
        && countsMisplaced == that.countsMisplaced;
  }

  @Override
  public int hashCode() {
    return Objects.hash(start, goal, countsMisplaced);
  }

  @Override
  public String toString() {
    return start
        + ", to "
        + goal
        + (isSolvable() ? "" : ". It cannot be solved. Swap any two tiles, and it can.");
  }
}
