package plyground.marking;

import java.util.Map;
import java.util.StringJoiner;
import plyground.exercise.Practice;
import plyground.problems.queens.Generation;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.problems.yahtzee.Yahtzee;

/** The fresh problems of a handout, or of one student. */
final class Parameters {
  private Parameters() {}

  /** By notebook, a Java literal for each parameter. */
  static Map<String, Map<String, String>> of(long seed) {
    TicTacTwist twist = Practice.ticTacTwist(seed);
    Yahtzee roll = Practice.yahtzee(seed);
    String start = quoted(Practice.queens(seed));
    Generation generation = Practice.generation(seed);
    return Map.of(
        "01-tic-tac-twist",
        Map.of(
            "points", quoted(points(twist)),
            "board", quoted(twist.toString().replace(" ", "").replace("\n", " / ")),
            "toMove", "'" + twist.mark() + "'",
            "practiceTree", unnamed(Practice.tree(seed).notation())),
        "02-yahtzee",
        Map.of(
            "first", roll.dice().get(0).toString(),
            "second", roll.dice().get(1).toString(),
            "third", roll.dice().get(2).toString(),
            "practiceTree", unnamed(Practice.chanceTree(seed).notation())),
        "05-queens-hill-climbing",
        Map.of("start", start),
        "06-queens-local-minimum",
        Map.of("suspect", quoted(Practice.queens(5, seed))),
        "07-queens-beam-search",
        Map.of("start", start),
        "08-queens-genetic-algorithm",
        Map.of("fixedRolls", quoted(generation.rolls()), "fixedDraws", quoted(generation.draws())));
  }

  private static String points(TicTacTwist twist) {
    TicTacTwist.Move[] cells = TicTacTwist.Move.values();
    StringJoiner rows = new StringJoiner(" / ");
    for (int i = 0; i < cells.length; i += 3) {
      rows.add(
          twist.points(cells[i])
              + " "
              + twist.points(cells[i + 1])
              + " "
              + twist.points(cells[i + 2]));
    }
    return rows.toString();
  }

  /** The notebooks name the nodes themselves, which keeps the parameter to one short line. */
  private static String unnamed(String notation) {
    return quoted(notation.replaceAll("\\w+ = ", "").replaceAll("\\s+", " ").replace("( ", "("));
  }

  /** One line of text as a string of Java. */
  private static String quoted(Object text) {
    return '"' + text.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
