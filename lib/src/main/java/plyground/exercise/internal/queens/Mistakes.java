package plyground.exercise.internal.queens;

import java.math.BigInteger;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import plyground.core.internal.Text;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Mistake;
import plyground.problems.queens.Queens.Board;
import plyground.problems.queens.Queens.Count;

/** The known mistakes that more than one check of queens looks for. */
final class Mistakes {
  static final Mistake TIE =
      Mistake.slip(
          "tie not broken by board number",
          "The lower board number wins a tie. The rightmost column matters most in that number.");
  static final Mistake UPSIDE_DOWN =
      Mistake.slip(
          "rows counted from the top", "Your board is upside down: row 1 is at the bottom.");

  private static final String OTHER_WAY = "the other way of counting";
  private static final Catalogue<ToIntFunction<Board>> IN_PAIRS =
      Catalogue.<ToIntFunction<Board>>empty()
          .with(
              OTHER_WAY,
              "That is the number of queens under attack, but this check counts attacking pairs.",
              Board::attackedQueens)
          .with(
              "pairs counted twice",
              "That counts each pair twice. Two queens that attack each other are one pair.",
              board -> 2 * board.attackingPairs())
          .with(
              "pairs behind a queen left out",
              "That leaves out the pairs with a queen between them. A queen blocks nothing.",
              board ->
                  IntStream.of(-1, 0, 1)
                      .flatMap(slope -> lines(board, slope))
                      .map(n -> n - 1)
                      .sum())
          .with(
              "diagonals left out",
              "That counts only the pairs in a row. Queens attack along the diagonals too.",
              board -> lines(board, 0).map(n -> n * (n - 1) / 2).sum());
  private static final Catalogue<ToIntFunction<Board>> IN_ATTACKED_QUEENS =
      Catalogue.<ToIntFunction<Board>>empty()
          .with(
              OTHER_WAY,
              "That is the number of attacking pairs, but this check counts queens under attack.",
              Board::attackingPairs);

  private Mistakes() {}

  /** An empty catalogue. Each model in it is whether that mistake gives the student's answer. */
  static Catalogue<Boolean> suspects() {
    return Catalogue.empty();
  }

  /** A fact about an answer, and then its cause if just one of the suspects fits. */
  static Hint explain(String fact, Catalogue<Boolean> suspects) {
    Hint cause = suspects.hint(fits -> fits, "");
    return cause.after(cause.text().isEmpty() ? fact : fact + " ");
  }

  /** Explains one wrong count. */
  static Hint inCount(Board board, int typed, Predicate<ToIntFunction<Board>> fits) {
    boolean countsPairs = board.problem().count() == Count.PAIRS;
    return (countsPairs ? IN_PAIRS : IN_ATTACKED_QUEENS)
        .hint(
            fits,
            countsPairs
                ? "The count is the number of pairs of queens that share a row or a diagonal."
                : "The count is the number of queens that share a row or a diagonal with another.")
        .after(Text.format("The count of %s is not %,d. ", board, typed));
  }

  static Hint inNumber(Board board, BigInteger typed) {
    int size = board.size();
    return explain(
        Text.format(
            "That is not the board number of %s. Add up row × %d for column 1, row × %d for column"
                + " 2, and so on.",
            board, size, size * size),
        suspects()
            .with(
                "board number from power 0",
                "Yours multiplies column 1 by 1.",
                typed.multiply(BigInteger.valueOf(size)).equals(board.number())));
  }

  /** The mistake of counting in the way that was not chosen. {@code claim} is true in that way. */
  static Mistake otherWay(Board board, String claim) {
    boolean countsPairs = board.problem().count() == Count.PAIRS;
    return Mistake.slip(
        OTHER_WAY,
        claim
            + (countsPairs
                ? " if you count attacked queens. This check counts attacking pairs."
                : " if you count attacking pairs. This check counts attacked queens."));
  }

  static Board countedOtherwise(Board board) {
    return board.counting(
        board.problem().count() == Count.PAIRS ? Count.ATTACKED_QUEENS : Count.PAIRS);
  }

  /** The board as it reads with row 1 at the top. */
  static Board upsideDown(Board board) {
    return board
        .problem()
        .fromGenes(IntStream.of(board.rows()).map(row -> board.size() + 1 - row).toArray());
  }

  /** The number of queens on each line of a slope that has any. Rows have the slope 0. */
  private static IntStream lines(Board board, int slope) {
    int[] queens = new int[3 * board.size() + 1];
    for (int column = 1; column <= board.size(); column++) {
      queens[board.size() + board.row(column) - slope * column]++;
    }
    return IntStream.of(queens).filter(count -> count > 0);
  }
}
