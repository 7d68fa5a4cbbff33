package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.exercise.internal.credit.Verdict;
import plyground.path.PathProblem;

/** Code as students write it. Each slip is named by a word. */
class PathCodeTest {
  private record Entry(List<String> path, double g, double f) {
    String state() {
      return path.get(path.size() - 1);
    }
  }

  private static List<String> then(List<String> path, String next) {
    return Stream.concat(path.stream(), Stream.of(next)).toList();
  }

  private static List<String> breadthFirst(PathProblem<String> problem, String slip) {
    Deque<List<String>> queue = new ArrayDeque<>(List.of(List.of(problem.start())));
    Set<String> reached = new HashSet<>(List.of(problem.start()));
    while (!queue.isEmpty()) {
      List<String> path =
          new ArrayList<>(slip.equals("stack") ? queue.removeLast() : queue.removeFirst());
      String state = path.get(path.size() - 1);
      if (problem.isGoal(state)) {
        if (slip.equals("reversed")) {
          Collections.reverse(path);
        }
        return path;
      }
      problem.successors(state).stream()
          .filter(next -> reached.add(next) || slip.equals("forgets"))
          .forEach(next -> queue.add(then(path, next)));
    }
    return List.of();
  }

  private static List<String> bestFirst(PathProblem<String> problem, String slip) {
    PriorityQueue<Entry> frontier = new PriorityQueue<>(Comparator.comparingDouble(Entry::f));
    frontier.add(new Entry(List.of(problem.start()), 0, 0));
    Map<String, Double> best = new HashMap<>(Map.of(problem.start(), 0.0));
    Set<String> closed = new HashSet<>();
    while (!frontier.isEmpty()) {
      Entry entry = frontier.remove();
      if (problem.isGoal(entry.state())) {
        return entry.path;
      }
      if (!closed.add(entry.state()) && slip.equals("closed")) {
        continue;
      }
      for (String next : problem.successors(entry.state())) {
        double g = (slip.equals("sums") ? entry.f : entry.g) + problem.cost(entry.state(), next);
        if (slip.equals("early") && problem.isGoal(next)) {
          return then(entry.path, next);
        }
        if (!best.containsKey(next)
            || (g < best.getOrDefault(next, 0.0) && !slip.equals("first"))) {
          best.put(next, g);
          frontier.add(
              new Entry(then(entry.path, next), g, priority(g, problem.estimate(next), slip)));
        }
      }
    }
    return List.of();
  }

  private static double priority(double g, double h, String slip) {
    return slip.equals("blind") ? g : slip.equals("greedy") ? h : g + h;
  }

  private static double distance(int[][] tiles, int firstTile, int mostForATile) {
    return IntStream.range(0, 9)
        .filter(cell -> tiles[cell / 3][cell % 3] >= firstTile)
        .map(
            cell ->
                Math.min(
                    mostForATile,
                    Math.abs(cell / 3 - tiles[cell / 3][cell % 3] / 3)
                        + Math.abs(cell % 3 - tiles[cell / 3][cell % 3] % 3)))
        .sum();
  }

  @Test
  void rightCodePassesOnHiddenCasesToo() {
    Reply.passes(
        () -> Check.hiddenCases(7).breadthFirstSearch(problem -> breadthFirst(problem, "")));
    Reply.passes(() -> Check.hiddenCases(7).aStarSearch(problem -> bestFirst(problem, "")));
    Reply.passes(() -> Check.hiddenCases(7).puzzleHeuristic(tiles -> distance(tiles, 1, 4)));
  }

  @ParameterizedTest
  @CsvSource({
    "stack, takes the newest node, 0, 0.25",
    "reversed, path reversed, 0.5, 0.5",
    "forgets, no memory of states, 0.5, 0.8"
  })
  void aSlipInBreadthFirstSearchIsNamed(String slip, String name, double least, double most) {
    Verdict verdict =
        Reply.verdict(() -> PathCheck.breadthFirstSearch(problem -> breadthFirst(problem, slip)));
    assertThat(verdict.mistake()).as(verdict.message()).isEqualTo(name);
    assertThat(verdict.earned()).isBetween(least, most);
  }

  @ParameterizedTest
  @CsvSource({
    "early, tests for the goal too early, 0.5, 0.8",
    "closed, never reopens, 0.5, 0.8",
    "first, keeps the first path, 0.5, 0.8",
    "sums, adds up the estimates, 0.5, 0.8",
    "blind, ignores the heuristic, 0, 0.25",
    "greedy, ignores the cost so far, 0, 0.25"
  })
  void aSlipInBestFirstSearchIsNamed(String slip, String name, double least, double most) {
    Verdict verdict =
        Reply.verdict(() -> PathCheck.aStarSearch(problem -> bestFirst(problem, slip)));
    assertThat(verdict.mistake()).as(verdict.message()).isEqualTo(name);
    assertThat(verdict.earned()).isBetween(least, most);
  }

  @Test
  void aHeuristicMustBeAdmissibleAndSaveNodes() {
    assertThat(
            Reply.fails(
                    () -> PathCheck.puzzleHeuristic(tiles -> distance(tiles, 1, 1)),
                    "too few nodes")
                .verdict()
                .earned())
        .isEqualTo(0.5);
    assertThat(
            Reply.verdict(() -> PathCheck.puzzleHeuristic(tiles -> distance(tiles, 0, 4)))
                .mistake())
        .isEqualTo("counts the blank");
    int[][] rare = {{7, 2, 4}, {5, 0, 6}, {8, 3, 1}};
    Reply.fails(
        () ->
            PathCheck.puzzleHeuristic(
                tiles -> Arrays.deepEquals(tiles, rare) ? 27 : distance(tiles, 1, 4)),
        "solved in 26 moves");
  }

  @Test
  void codeThatDoesNothingEarnsNothing() {
    assertThat(Reply.verdict(() -> PathCheck.aStarSearch(problem -> null)).earned()).isZero();
    assertThat(
            Reply.verdict(
                    () -> PathCheck.breadthFirstSearch(problem -> List.of(problem.start(), "T")))
                .earned())
        .isZero();
    assertThat(Reply.verdict(() -> PathCheck.puzzleHeuristic(tiles -> 0)).earned()).isZero();
  }
}
