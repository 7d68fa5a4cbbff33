package plyground.exercise.internal.connect;

import java.util.Arrays;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Mistake;

/** A classic mistake in alpha-beta, made in max-value, in min-value or in both. */
record SearchMistake(Kind kind, Side side) {
  /** Kinds that the results cannot tell apart share a name, and a hint that is true of both. */
  enum Kind {
    WINDOW_KEPT("never cuts"),
    WINDOW_NOT_PASSED("never cuts"),
    STRICT("no cut at equality"),
    SWAPPED_IN_CALL("alpha and beta swapped in the call"),
    SWAPPED_IN_TEST("cuts at the wrong bound"),
    DEPTH_KEPT("depth not increased"),
    DEPTH_INCREASED_AFTER("depth++ in the call"),
    DEPTH_INCREASED_BEFORE("++depth in the call"),
    ONE_TOO_DEEP("one move too deep"),
    NO_TERMINAL_TEST("no terminal test"),
    WORST_FIRST("sorted the wrong way"),
    UNSORTED("successors not sorted"),
    EVALUATED_BUT_UNSORTED("successors not sorted"),
    WHOLE_DIFFERENCE("comparator casts to int"),
    LAST_BEST("later move replaces an equal one"),
    STARTS_AT_ZERO("best value starts at 0"),
    WRONG_PIECE("drops the other piece in the search"),
    CALLS_ITSELF("calls itself, not the other function"),
    SAME_BOARD("searches the same board again"),
    REPLY_RETURNED("returns the reply's board");

    private final String name;

    Kind(String name) {
      this.name = name;
    }
  }

  enum Side {
    MAX,
    MIN,
    BOTH
  }

  static final Catalogue<SearchMistake> ALL =
      new Catalogue<>(
          Arrays.stream(Kind.values())
              .flatMap(
                  kind -> Arrays.stream(Side.values()).map(side -> new SearchMistake(kind, side)))
              .map(
                  model ->
                      new Catalogue.Known<>(Mistake.slip(model.kind.name, model.hint()), model))
              .toList());

  boolean affects(boolean isMax) {
    return side != (isMax ? Side.MIN : Side.MAX);
  }

  private String hint() {
    String where = bySide("In max-value, ", "In min-value, ", "In both functions, ");
    return switch (kind) {
      case WINDOW_KEPT, WINDOW_NOT_PASSED ->
          bySide(
              "Min-value never cuts. For a cut, max-value must raise α and pass it on, and"
                  + " min-value must compare its value with α.",
              "Max-value never cuts. For a cut, min-value must lower β and pass it on, and"
                  + " max-value must compare its value with β.",
              "Nothing is pruned, so this is minimax. For a cut, α and β must be updated, passed"
                  + " on, and tested inside the loop.");
      case STRICT -> where + "the test for a cut is strict. Cut at equality too: v ≥ β, and v ≤ α.";
      case SWAPPED_IN_CALL -> where + "α and β are swapped in the recursive call.";
      case SWAPPED_IN_TEST -> where + "the cut tests the wrong bound. MAX cuts at β, and MIN at α.";
      case DEPTH_KEPT -> where + "the depth does not grow towards maxDepth. Pass on depth + 1.";
      case DEPTH_INCREASED_AFTER ->
          where
              + "the call gets depth++. That passes the old depth, and changes it for the next"
              + " successor. Pass on depth + 1.";
      case DEPTH_INCREASED_BEFORE ->
          where + "the depth grows with every successor, as ++depth does. Pass on depth + 1.";
      case ONE_TOO_DEEP -> where + "the search goes too deep. Evaluate when depth equals maxDepth.";
      case NO_TERMINAL_TEST ->
          where + "the terminal test is missing. It comes first: a finished game is not searched.";
      case WORST_FIRST ->
          "The successors are sorted the wrong way for "
              + bySide("MAX", "MIN", "both players")
              + ". MAX tries the highest evaluation first, and MIN the lowest.";
      case UNSORTED, EVALUATED_BUT_UNSORTED ->
          where + "the successors are not sorted by their evaluation.";
      case WHOLE_DIFFERENCE ->
          where
              + "the comparator casts a difference to int. (int) 0.3 is 0, so most successors seem"
              + " equal. Use Double.compare.";
      case LAST_BEST ->
          where
              + "a later move replaces one with an equal value. After a cut that value is only a"
              + " bound, so the later move can be worse. Keep the first best move.";
      case STARTS_AT_ZERO ->
          where
              + "the best value starts at 0, or at Double.MIN_VALUE, which is just above 0. Start"
              + " at −∞ for MAX, and at ∞ for MIN.";
      case WRONG_PIECE -> where + "the other player's piece is dropped. MAX is X, and MIN is O.";
      case CALLS_ITSELF -> where + "the recursive call must go to the other function.";
      case SAME_BOARD -> where + "the recursive call gets the same board. Give it the successor.";
      case REPLY_RETURNED ->
          where + "the board comes from the recursive call. Return the successor that led to it.";
    };
  }

  private String bySide(String max, String min, String both) {
    return side == Side.MAX ? max : side == Side.MIN ? min : both;
  }
}
