package plyground.exercise.internal.queens;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.TypedList;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Hint;
import plyground.problems.queens.Queens.Board;
import plyground.view.internal.queens.AnswerBoard;

/**
 * The choice of the best boards on a list.
 *
 * @param pool the boards to choose from, each with the count to go by
 * @param suspects the mistakes that may explain a wrong circle, beside a wrong way with ties
 */
record BeamChoice(List<TypedBoard> pool, int wanted, Catalogue<Boolean> suspects) {
  static BeamChoice among(List<Board> boards, int wanted, Catalogue<Boolean> suspects) {
    return new BeamChoice(boards.stream().map(TypedBoard::of).toList(), wanted, suspects);
  }

  /**
   * Marks a choice from the true list or from the student's own. A list with nothing left to choose
   * is not followed.
   */
  Findings mark(TypedList<TypedBoard> typed, List<TypedBoard> ownList) {
    // A wrong note that is copied from the list has been paid for there.
    List<TypedBoard> paid = ownList.stream().filter(one -> one.finding().mark().isSlip()).toList();
    List<TypedBoard> circled =
        typed.values().stream()
            .map(one -> paid.contains(one) ? TypedBoard.of(one.board()) : one)
            .toList();
    Findings truly = mark(circled).unread(typed.faults());
    BeamChoice own = new BeamChoice(ownList, wanted, Mistakes.suspects());
    boolean leavesWork = own.counts().size() >= Math.min(wanted + 1, counts().size());
    if (!leavesWork || own.counts().equals(counts())) {
      return truly;
    }
    return truly.orCarried(own.mark(circled).unread(typed.faults()));
  }

  private Findings mark(List<TypedBoard> circled) {
    Map<Board, Integer> counts = counts();
    List<TypedBoard> best =
        Findings.different(pool).stream()
            .sorted(Comparator.comparingInt(TypedBoard::ownCount).thenComparing(TypedBoard::board))
            .limit(wanted)
            .toList();
    List<TypedBoard> different = Findings.different(circled);
    String task = "Circle " + Text.count(best.size(), "different board") + ".";
    Function<Board, Hint> whyNot =
        board ->
            different.size() > best.size()
                ? new Hint(task + " You have circled " + different.size() + ".")
                : whyNot(board, counts.get(board), best.get(best.size() - 1).ownCount());
    return Findings.compare(
            different,
            TypedBoard.boards(best),
            wrong -> Findings.Line.extra(wrong, List.of(), () -> whyNot.apply(wrong.board())),
            missing ->
                Mistakes.explain(
                    task,
                    Mistakes.suspects()
                        .with("one board circled twice", "", different.size() < circled.size())))
        .circled();
  }

  private Map<Board, Integer> counts() {
    return Findings.different(pool).stream()
        .collect(Collectors.toMap(TypedBoard::board, TypedBoard::ownCount));
  }

  private Hint whyNot(Board board, @Nullable Integer count, int worstChosen) {
    if (count == null) {
      return new Hint(board + " is not among the boards to choose from.");
    }
    return Mistakes.explain(
        count == worstChosen
            ? board + " ties with another board, which has a lower board number."
            : board + " is not among the best. Other boards on the list have lower counts.",
        suspects.with(Mistakes.TIE, count == worstChosen));
  }

  /** Moves each circle to the first listed tile of its board. A right answer gets the counts. */
  static List<AnswerBoard> onList(List<AnswerBoard> tiles, boolean isRight) {
    List<AnswerBoard> drawn = new ArrayList<>();
    for (AnswerBoard tile : tiles) {
      int listed =
          tile.isCircled()
              ? drawn.stream().map(AnswerBoard::board).toList().indexOf(tile.board())
              : -1;
      if (listed < 0) {
        drawn.add(tile);
      } else {
        drawn.set(listed, tile.isSlip() ? tile : drawn.get(listed).circledIf(true));
      }
    }
    return drawn.stream()
        .map(tile -> isRight ? AnswerBoard.counted(tile.board()).circledIf(tile.isCircled()) : tile)
        .toList();
  }
}
