package plyground.exercise.internal.queens;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.exercise.internal.answer.Fault;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Item;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Markers.Finding;
import plyground.exercise.internal.credit.Verdict;
import plyground.problems.queens.Queens.Board;
import plyground.view.internal.queens.AnswerBoard;

/**
 * What was found in one part of an answer, board by board. Parts are joined, and then fill one
 * {@link MarkSheet}.
 *
 * @param isCarried whether the part was judged on an earlier answer that has a slip
 */
record Findings(List<Line> lines, List<Fault> faults, boolean isCarried) {
  /** One finding, with the typed board that it is about, if there is one. */
  record Line(Optional<AnswerBoard> tile, Mark mark, Supplier<Hint> hint) {
    static Line right(TypedBoard given) {
      Finding finding = given.finding();
      return new Line(Optional.of(given.tile()), finding.mark(), finding.hint());
    }

    /** A board that does not belong. Some columns are marked if it is the first slip. */
    static Line extra(TypedBoard given, List<Integer> columns, Supplier<Hint> hint) {
      return new Line(Optional.of(given.tile().framed(columns)), Mark.EXTRA, hint);
    }
  }

  static Findings of(Mark mark, Hint hint) {
    return new Findings(List.of(new Line(Optional.empty(), mark, () -> hint)), List.of(), false);
  }

  /** Compares typed boards with the right ones, in any order. Each right one counts once. */
  static Findings compare(
      List<TypedBoard> typed,
      List<Board> right,
      Function<TypedBoard, Line> wrong,
      Function<Board, Hint> missing) {
    List<Board> left = new ArrayList<>(right);
    List<Line> lines = new ArrayList<>();
    typed.forEach(one -> lines.add(left.remove(one.board()) ? Line.right(one) : wrong.apply(one)));
    left.forEach(
        one -> lines.add(new Line(Optional.empty(), Mark.MISSING, () -> missing.apply(one))));
    return new Findings(lines, List.of(), false);
  }

  /** Each board once. Of two notes on the same board, a wrong one stands. */
  static List<TypedBoard> different(List<TypedBoard> typed) {
    Map<Board, TypedBoard> found = new LinkedHashMap<>();
    for (TypedBoard one : typed) {
      found.merge(one.board(), one, (first, next) -> next.finding().mark().isSlip() ? next : first);
    }
    return List.copyOf(found.values());
  }

  Findings unread(List<Fault> more) {
    return and(new Findings(List.of(), more, false));
  }

  Findings and(Findings later) {
    return new Findings(
        Stream.concat(lines.stream(), later.lines.stream()).toList(),
        Stream.concat(faults.stream(), later.faults.stream()).toList(),
        isCarried);
  }

  /** These findings with some opening words before each hint. */
  Findings after(String opening) {
    return map(line -> new Line(line.tile, line.mark, () -> line.hint.get().after(opening)));
  }

  Findings circled() {
    return map(line -> new Line(line.tile.map(tile -> tile.circledIf(true)), line.mark, line.hint));
  }

  /**
   * The better of these findings and those on the student's own earlier answer. A tie goes to the
   * student's own, whose hints speak of boards that they know.
   */
  Findings orCarried(Findings own) {
    if (sheet().isRight() || sheet().share() > own.sheet().share()) {
      return this;
    }
    List<Line> right = lines.stream().filter(line -> line.mark == Mark.RIGHT).toList();
    Findings carried =
        own.map(
            line ->
                line.mark == Mark.RIGHT
                        && right.stream().noneMatch(one -> one.tile.equals(line.tile))
                    ? new Line(line.tile, Mark.CARRIED, line.hint)
                    : line);
    return new Findings(carried.lines, carried.faults, true);
  }

  private Findings map(Function<Line, Line> change) {
    return new Findings(lines.stream().map(change).toList(), faults, isCarried);
  }

  /** The subject of an item is the index of its line. */
  MarkSheet<Integer> sheet() {
    MarkSheet<Integer> sheet = new MarkSheet<Integer>("boards").unread(faults);
    for (int i = 0; i < lines.size(); i++) {
      sheet.add(i, lines.get(i).mark, lines.get(i).hint);
    }
    return sheet;
  }

  Verdict verdict(String praise) {
    Verdict verdict = sheet().verdict(praise);
    return isCarried ? verdict.carried() : verdict;
  }

  /** The typed boards, with a frame around the first slip only. */
  List<AnswerBoard> tiles() {
    int first = sheet().firstSlip().map(Item::subject).orElse(-1);
    return IntStream.range(0, lines.size())
        .mapToObj(
            i ->
                lines
                    .get(i)
                    .tile
                    .map(tile -> i == first ? tile.framed(tile.slipColumns()) : tile.unframed()))
        .flatMap(Optional::stream)
        .toList();
  }
}
