package plyground.exercise.internal.queens;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.TypedList;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Hint;
import plyground.local.BeamSearch;
import plyground.local.BeamSearch.Candidate;
import plyground.local.BeamSearch.Round;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;
import plyground.view.internal.queens.AnswerBoard;
import plyground.view.internal.queens.QueensPictures;

/** One round of beam search from a known beam: the boards to list, then those to circle. */
final class BeamRound {
  private final int k;
  private final Round<Board> round;

  BeamRound(List<Board> beam, int k) {
    Queens problem = beam.get(0).problem();
    this.k = k;
    round =
        BeamSearch.bestOfEach(k)
            .round(problem, beam.stream().map(board -> board.counting(problem.count())).toList());
  }

  List<Board> nextBeam() {
    return round.nextBeam();
  }

  boolean startsFrom(List<Board> beam) {
    return areSame(beam, round.beam());
  }

  private static boolean areSame(List<Board> some, List<Board> others) {
    return Set.copyOf(some).equals(Set.copyOf(others));
  }

  private List<Board> toList() {
    return round.candidates().stream().map(Candidate::state).distinct().toList();
  }

  /** Marks a round. The hints name the boards of the beam. */
  Findings mark(TypedList<TypedBoard> listed, TypedList<TypedBoard> circled) {
    List<Board> boards = TypedBoard.boards(listed.values());
    return mark(listed, circled, wrong -> misplaced(wrong, boards), this::missing);
  }

  /** Marks a round from a beam that the student has not found, and that no hint may give away. */
  Findings markInSecret(TypedList<TypedBoard> listed, TypedList<TypedBoard> circled) {
    Hint hint =
        new Hint("This round has a slip, and so has the round before it. Mend that one first.");
    return mark(
        listed, circled, wrong -> Findings.Line.extra(wrong, List.of(), () -> hint), board -> hint);
  }

  private Findings mark(
      TypedList<TypedBoard> listed,
      TypedList<TypedBoard> circled,
      Function<TypedBoard, Findings.Line> wrong,
      Function<Board, Hint> missing) {
    Findings list =
        Findings.compare(Findings.different(listed.values()), toList(), wrong, missing)
            .unread(listed.faults());
    List<Board> bestOfEach = new BeamRound(round.beam(), 1).toList();
    Catalogue<Boolean> suspects =
        Mistakes.suspects()
            .with(
                "one circle for each parent",
                "You have circled the best successor of each board. Circle the best of the whole list.",
                areSame(bestOfEach, TypedBoard.boards(circled.values())));
    List<TypedBoard> own = list.verdict("").isWorthFollowing() ? listed.values() : List.of();
    return list.and(BeamChoice.among(toList(), k, suspects).mark(circled, own));
  }

  private Hint missing(Board board) {
    Board parent = round.beam().get(parentOf(board));
    return new Hint("One of the best successors of " + parent + " is missing from your list.");
  }

  private Findings.Line misplaced(TypedBoard given, List<Board> listed) {
    Board board = given.board();
    int index = parentOf(board);
    if (index < 0) {
      String text = board + " is no successor of a board in the beam. Move exactly one queen.";
      return Findings.Line.extra(given, List.of(), () -> new Hint(text));
    }
    List<Integer> moved = TypedBoard.changedColumns(round.beam().get(index), board);
    return Findings.Line.extra(given, moved, () -> whyNot(board, index, listed));
  }

  private Hint whyNot(Board board, int parent, List<Board> listed) {
    boolean isTie =
        round.candidates().stream()
            .anyMatch(kept -> kept.parent() == parent && kept.state().cost() == board.cost());
    List<Board> otherwise = round.beam().stream().map(Mistakes::countedOtherwise).toList();
    return Mistakes.explain(
        Text.format(
            "%s is not among the best successors of %s. %s",
            board,
            round.beam().get(parent),
            isTie
                ? "It ties with another, which has a lower board number."
                : "Others have lower counts."),
        Mistakes.suspects()
            .with(Mistakes.TIE, isTie)
            .with(
                Mistakes.otherWay(board, "Your list is right"),
                areSame(new BeamRound(otherwise, k).toList(), listed)));
  }

  /**
   * The index of the board that lists a successor, or else of the first one move from it, or -1.
   */
  private int parentOf(Board board) {
    return IntStream.concat(
            round.candidates().stream()
                .filter(one -> one.state().equals(board))
                .mapToInt(Candidate::parent),
            IntStream.range(0, round.beam().size())
                .filter(i -> TypedBoard.changedColumns(round.beam().get(i), board).size() == 1))
        .findFirst()
        .orElse(-1);
  }

  /** The student's boards under their parents. */
  QueensPictures.Round drawn(List<AnswerBoard> tiles, boolean isRight) {
    return new QueensPictures.Round(
        round.beam().stream()
            .map(board -> isRight ? AnswerBoard.counted(board) : AnswerBoard.of(board))
            .toList(),
        IntStream.range(0, round.beam().size()).mapToObj(parent -> under(parent, tiles)).toList(),
        under(-1, tiles));
  }

  private List<AnswerBoard> under(int parent, List<AnswerBoard> tiles) {
    return tiles.stream().filter(tile -> parentOf(tile.board()) == parent).toList();
  }
}
