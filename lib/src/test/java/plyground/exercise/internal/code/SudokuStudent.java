package plyground.exercise.internal.code;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import plyground.exercise.CodeCheck;
import plyground.problems.sudoku.Sudoku;
import plyground.problems.sudoku.SudokuGrids;
import plyground.view.View;

/** A student's sudoku search, with the habits and mistakes that its description names. */
record SudokuStudent(String traits) {
  boolean has(String trait) {
    return CodeTest.names(traits, trait);
  }

  View check(String exercise) {
    return check(CodeTest.ALONE, exercise);
  }

  View check(CodeCheck check, String exercise) {
    return switch (exercise) {
      case "errors" -> check.sudokuErrors(this::numErrors);
      case "plain" -> check.hillClimbing((p, s, r) -> climb(p, s, 0, r));
      case "sideways" -> check.sidewaysMoves(this::climb);
      default -> check.restarts(this::restart);
    };
  }

  int numErrors(int[][] grid) {
    int n = has("boxes of two") ? 2 : (int) Math.sqrt(grid.length);
    int errors = 0;
    for (int unit = has("skips the first") ? 1 : 0; unit < grid.length; unit++) {
      int u = unit;
      int[] column = Arrays.stream(grid).mapToInt(row -> row[u]).toArray();
      errors += has("no columns") ? 0 : missing(has("rows twice") ? grid[u] : column);
      if (!has("no boxes") && u < n * n) {
        errors +=
            missing(
                IntStream.range(0, n * n)
                    .map(i -> grid[u / n * n + i / n][u % n * n + i % n])
                    .toArray());
      }
      errors += missing(grid[u]);
    }
    if (has("sorts rows")) {
      Arrays.sort(grid[0]);
    }
    return errors;
  }

  private int missing(int[] unit) {
    int[] times = new int[17];
    int missing = 0;
    for (int digit : unit) {
      times[digit]++;
      missing += (has("repeated digits") ? times[digit] == 2 : times[digit] > 1) ? 1 : 0;
    }
    return has("units") ? Math.min(1, missing) : has("from zero") ? missing + 1 : missing;
  }

  private List<int[][]> successors(int[][] puzzle, int[][] grid) {
    if (has("moves clues")) {
      return SudokuGrids.anySwapSuccessors(new int[grid.length][grid.length], grid);
    }
    List<int[][]> all =
        has("any swap")
            ? SudokuGrids.anySwapSuccessors(puzzle, grid)
            : SudokuGrids.successors(puzzle, grid);
    return has("half the successors") ? all.subList(0, (all.size() + 1) / 2) : all;
  }

  private int errors(int[][] grid) {
    return has("uses own count") ? numErrors(grid) : Sudoku.errors(grid);
  }

  private int[][] choose(List<int[][]> all, int now, List<int[][]> ties, RandomGenerator random) {
    List<int[][]> better = all.stream().filter(next -> errors(next) < now).toList();
    if (!better.isEmpty() && traits.contains(" better")) {
      int last = better.size() - 1;
      return better.get(
          has("first better") ? 0 : has("last better") ? last : random.nextInt(last + 1));
    }
    int fewest = Integer.MAX_VALUE;
    for (int[][] next : all) {
      int errors = errors(next);
      if (errors < fewest && !has("ties not cleared") && !has("ties of all steps")) {
        ties.clear();
      }
      fewest = Math.min(fewest, errors);
      if (errors == fewest) {
        ties.add(next);
      }
    }
    return ties.get(has("first tie") ? 0 : random.nextInt(ties.size()));
  }

  List<int[][]> climb(int[][] puzzle, int[][] start, int sideways, RandomGenerator random) {
    List<int[][]> states = walk(puzzle, start, limit(sideways), random);
    if (has("final twice")) {
      states.add(states.get(states.size() - 1));
    }
    if (has("final missing") && states.size() > 1) {
      states.remove(states.size() - 1);
    }
    return has("one step") ? states.subList(0, Math.min(2, states.size())) : states;
  }

  private int limit(int sideways) {
    int slip = has("extra sideways") ? 1 : has("lost sideways") ? -1 : 0;
    return has("no limit") ? Integer.MAX_VALUE : has("no sideways") ? 0 : sideways + slip;
  }

  private List<int[][]> walk(int[][] puzzle, int[][] start, int limit, RandomGenerator random) {
    List<int[][]> states = new ArrayList<>(List.<int[][]>of(start));
    List<int[][]> ofAllSteps = new ArrayList<>();
    int inRow = 0;
    for (int[][] grid = start; ; states.add(grid)) {
      int errors = errors(grid);
      List<int[][]> successors = successors(puzzle, grid);
      while (successors.isEmpty() && has("spins if empty")) {
        successors = successors(puzzle, grid);
      }
      if (successors.isEmpty() && !has("never empty")) {
        return states;
      }
      grid =
          choose(
              successors,
              errors,
              has("ties of all steps") ? ofAllSteps : new ArrayList<>(),
              random);
      if (isRefused(errors(grid) - errors, inRow, limit)) {
        states.addAll(has("lists the refused") ? List.<int[][]>of(grid) : List.of());
        return states;
      }
      inRow = errors(grid) == errors ? inRow + 1 : has("no reset") ? inRow : 0;
    }
  }

  private boolean isRefused(int change, int inRow, int limit) {
    return change > 0 || (inRow >= limit && (change == 0 || (has("stops at limit") && inRow > 0)));
  }

  List<int[][]> restart(
      int[][] puzzle, int[][] start, int sideways, int restarts, RandomGenerator random) {
    List<int[][]> states = climb(puzzle, start, sideways, random);
    int limit = restarts + (has("extra restart") ? 1 : has("lost restart") ? -1 : 0);
    for (int i = 0; i < limit && (!isSolved(states) || has("restarts when solved")); i++) {
      int[][] fresh = has("same start") ? start : SudokuGrids.initialize(puzzle, random);
      states.addAll(has("no restarts") ? List.of() : climb(puzzle, fresh, sideways, random));
    }
    return states;
  }

  private static boolean isSolved(List<int[][]> states) {
    return Sudoku.errors(states.get(states.size() - 1)) == 0;
  }
}
