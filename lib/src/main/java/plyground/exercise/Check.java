package plyground.exercise;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import plyground.exercise.internal.Verdict;
import plyground.view.View;

/**
 * Checks of your answers and your code. A check that passes says so. One that fails draws where it
 * went wrong, and throws an {@code AssertionError} with a hint. Pass code as a lambda, as in {@code
 * Check.sudokuErrors(grid -> numErrors(grid))}.
 */
public final class Check {
  private Check() {}

  /** What the body of a method throws until you have written it. */
  public static AssertionError notAnswered() {
    return Verdict.notAnswered();
  }

  /** Checks a count of the digits missing from a full grid's rows, columns and boxes. */
  public static View sudokuErrors(ToIntFunction<int[][]> numErrors) {
    return ErrorCountCheck.run(numErrors);
  }

  /** Checks steepest descent on sudokus, with clue-safe swaps or with any swap. */
  public static View hillClimbing(Code.Climber climber) {
    return ClimbCheck.plain(climber);
  }

  /** Checks hill climbing with sideways moves. After the last one it may stop or go on down. */
  public static View sidewaysMoves(Code.SidewaysClimber climber) {
    return ClimbCheck.sideways(climber);
  }

  /** Checks hill climbing with sideways moves and restarts. */
  public static View restarts(Code.RestartingClimber climber) {
    return ClimbCheck.restarts(climber);
  }

  /** Checks the successors of a Connect k board for a player, who is 1 for X or -1 for O. */
  public static View connectSuccessors(BiFunction<int[][], Integer, List<int[][]>> successors) {
    return SuccessorsCheck.run(successors);
  }

  /** Checks depth-limited alpha-beta on Connect k: its values, its moves and what it prunes. */
  public static View alphaBeta(Code.ConnectSearch maxValue, Code.ConnectSearch minValue) {
    return AlphaBetaCheck.run(maxValue, minValue);
  }

  /** Checks the values that expectiminimax finds in Connect Earthquake. */
  public static View expectiminimax(Code.EarthquakeSearch search) {
    return EarthquakeCheck.plain(search);
  }

  /** Checks that pruned expectiminimax finds the same values, and that it really prunes. */
  public static View prunedExpectiminimax(Code.EarthquakeSearch search) {
    return EarthquakeCheck.pruned(search);
  }
}
