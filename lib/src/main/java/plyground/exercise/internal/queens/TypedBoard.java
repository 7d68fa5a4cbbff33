package plyground.exercise.internal.queens;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Markers.Finding;
import plyground.problems.queens.Queens.Board;
import plyground.view.internal.queens.AnswerBoard;

/** A board that a student gave, with the count and the board number that they wrote after it. */
record TypedBoard(Board board, Optional<Integer> count, Optional<BigInteger> number) {
  static TypedBoard of(Board board) {
    return new TypedBoard(board, Optional.empty(), Optional.empty());
  }

  static List<Board> boards(List<TypedBoard> given) {
    return given.stream().map(TypedBoard::board).toList();
  }

  TypedBoard counted(int typed) {
    return new TypedBoard(board, Optional.of(typed), number);
  }

  /** The count that the student goes by. */
  int ownCount() {
    return count.orElse(board.cost());
  }

  /** What this comes to if it is the right board. */
  Finding finding() {
    if (ownCount() != board.cost()) {
      return Finding.half(countHint(List.of(this)));
    }
    return number
        .filter(typed -> !typed.equals(board.number()))
        .map(typed -> Finding.half(Mistakes.inNumber(board, typed)))
        .orElse(Finding.RIGHT);
  }

  /** Explains this wrong count. A cause must give all the counts of the answer. */
  Hint countHint(List<TypedBoard> all) {
    return Mistakes.inCount(
        board,
        ownCount(),
        model -> all.stream().allMatch(one -> model.applyAsInt(one.board) == one.ownCount()));
  }

  /** The board with the student's note. Attack lines would give away a count that is wrong. */
  AnswerBoard tile() {
    Stream<String> notes =
        Stream.concat(count.map(n -> "count " + n).stream(), number.map(n -> "#" + n).stream());
    return (ownCount() == board.cost() ? AnswerBoard.of(board) : AnswerBoard.plain(board))
        .noting(notes.collect(Collectors.joining(", ")));
  }

  static List<Integer> changedColumns(Board one, Board other) {
    return IntStream.rangeClosed(1, one.size())
        .filter(column -> one.row(column) != other.row(column))
        .boxed()
        .toList();
  }
}
