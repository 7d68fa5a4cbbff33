package plyground.problems.landscape;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.core.internal.Tokens;

/**
 * A landscape as it was typed. States count from 0.
 *
 * @param columns the length of a row, or 0 for a graph
 */
record Terrain(
    List<String> names,
    List<Fraction> heights,
    List<List<Integer>> neighbours,
    int columns,
    boolean hasDiagonals,
    boolean isMinimising) {

  static Terrain grid(
      List<Fraction> heights, int columns, boolean hasDiagonals, boolean isMinimising) {
    int size = heights.size();
    List<String> names = new ArrayList<>();
    List<List<Integer>> neighbours = new ArrayList<>();
    for (int state = 0; state < size; state++) {
      int row = state / columns;
      int column = state % columns;
      names.add(columns == size ? Text.letters(state) : "r" + (row + 1) + "c" + (column + 1));
      neighbours.add(
          IntStream.range(0, size)
              .filter(
                  other ->
                      touches(
                          Math.abs(other / columns - row),
                          Math.abs(other % columns - column),
                          hasDiagonals))
              .boxed()
              .toList());
    }
    return new Terrain(
        List.copyOf(names), List.copyOf(heights), neighbours, columns, hasDiagonals, isMinimising);
  }

  private static boolean touches(int down, int across, boolean hasDiagonals) {
    return (hasDiagonals ? Math.max(down, across) : down + across) == 1;
  }

  @Override
  public String toString() {
    String options = (isMinimising ? "min" : "max") + (hasDiagonals ? ", diagonal: " : ": ");
    return options + (columns == 0 ? graph() : rows());
  }

  private String rows() {
    StringBuilder text = new StringBuilder();
    for (int state = 0; state < heights.size(); state++) {
      text.append(state == 0 ? "" : state % columns == 0 ? " / " : " ")
          .append(Text.decimal(heights.get(state).doubleValue()));
    }
    return text.toString();
  }

  private String graph() {
    List<String> links = new ArrayList<>();
    for (int from = 0; from < names.size(); from++) {
      for (int to : neighbours.get(from)) {
        boolean isTwoWay = neighbours.get(to).contains(from);
        if (!isTwoWay || from < to) {
          links.add(spell(from) + (isTwoWay ? " - " : " -> ") + spell(to));
        }
      }
    }
    return IntStream.range(0, names.size())
            .mapToObj(
                state -> spell(state) + " = " + Text.decimal(heights.get(state).doubleValue()))
            .collect(Collectors.joining(", "))
        + (links.isEmpty() ? "" : "; " + String.join(", ", links));
  }

  private String spell(int state) {
    return Tokens.spell(names.get(state), List.of());
  }
}
