package plyground.exercise.internal.queens;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.answer.Entries;
import plyground.exercise.internal.answer.Lists;
import plyground.exercise.internal.answer.Names;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.answer.Span;
import plyground.exercise.internal.answer.TypedEntries;
import plyground.exercise.internal.answer.TypedList;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Item;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Markers.Finding;
import plyground.exercise.internal.credit.Verdict;
import plyground.problems.queens.Generation;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;
import plyground.view.Picture;
import plyground.view.internal.queens.AnswerBoard;
import plyground.view.internal.queens.QueensPictures;

/**
 * Marks the start of a generation by dice in five equal items: two boards, their counts, and Total.
 * A count may follow from the student's own board, and Total from their own counts.
 */
public final class ParentsCheck {
  static final String FIRST_COUNT = "B1";
  static final String TOTAL = "Total";

  private static final List<String> BOARDS = List.of("Board 1", "Board 2");
  private static final List<String> NUMBERS = List.of(FIRST_COUNT, "B2", TOTAL);
  private static final List<List<String>> NAMES_OF_THE_SUM =
      List.of(List.of("total", "="), List.of("b1", "+", "b2", "="));
  private static final Entries<String, Integer> READER =
      Entries.of(
              Lists.of(Names.of(NUMBERS, "The names are B1, B2 and Total.").one()), Numbers.COUNT)
          .orInOrder(NUMBERS);

  private final Generation generation;
  private final TypedList<TypedBoard> boards;
  private final TypedEntries<String, Integer> numbers;
  private final MarkSheet<String> sheet = new MarkSheet<>("boards and numbers");

  ParentsCheck(Generation generation, String boards, String counts) {
    this.generation = generation;
    this.boards = new Boards(problemOf(generation)).list(boards);
    this.numbers = Answer.isBlank(counts) ? new TypedEntries<>(Map.of(), List.of()) : read(counts);
    sheet.unread(this.boards.faults()).unread(numbers.faults());
    markBoards();
    markCount(0);
    markCount(1);
    markTotal();
  }

  public static Verdict run(Generation generation, String boards, String counts) {
    if (Answer.isBlank(boards) && Answer.isBlank(counts)) {
      return Verdict.blank();
    }
    ParentsCheck check = new ParentsCheck(generation, boards, counts);
    return check.verdict().showing(check.picture());
  }

  static Queens problemOf(Generation generation) {
    return generation.parents().get(0).board().problem();
  }

  /** The sum "1 + 4 = 5" gives all three numbers, also after "Total = B1 + B2 =". */
  private static TypedEntries<String, Integer> read(String counts) {
    Span span = Answer.span(counts);
    for (List<String> name : NAMES_OF_THE_SUM) {
      span = span.to(name.size()).words().equals(name) ? span.from(name.size()) : span;
    }
    boolean isSumFirst = span.find("=") < 0 || span.find("+") < span.find("=");
    return READER.read(
        Numbers.COUNT
            .readAll(span.split("+", "="))
            .filter(sum -> sum.size() == NUMBERS.size() && isSumFirst)
            .map(Text::and)
            .orElse(counts));
  }

  Verdict verdict() {
    return sheet.verdict("Total is " + generation.total() + ".");
  }

  /** The student's board, or else the one that was rolled. */
  Board board(int index) {
    return boards.at(index).map(TypedBoard::board).orElse(rolled(index));
  }

  Optional<Integer> number(String name) {
    return numbers.get(name);
  }

  private Board rolled(int index) {
    return generation.parents().get(index).board();
  }

  private Optional<TypedBoard> counted(int index) {
    return number(NUMBERS.get(index)).map(TypedBoard.of(board(index))::counted);
  }

  private List<Integer> firstWrongColumn(int index) {
    return TypedBoard.changedColumns(board(index), rolled(index)).stream().limit(1).toList();
  }

  private void markBoards() {
    Hint task = new Hint("Give two boards: board 1, then board 2.");
    for (int i = 0; i < BOARDS.size(); i++) {
      Finding finding =
          board(i).equals(rolled(i))
              ? boards.at(i).map(TypedBoard::finding).orElse(new Finding(Mark.MISSING, () -> task))
              : Finding.wrong(whyNot(i));
      sheet.add(BOARDS.get(i), finding.mark(), finding.hint());
    }
    for (int i = BOARDS.size(); i < boards.items().size(); i++) {
      boards.at(i).ifPresent(extra -> sheet.add("another board", Mark.EXTRA, () -> task));
    }
  }

  private Hint whyNot(int index) {
    return Mistakes.explain(
        Text.format(
            "%s, %s, first goes wrong in column %d. Each roll that is not too high gives the row of"
                + " the next queen.",
            BOARDS.get(index), board(index), firstWrongColumn(index).get(0)),
        Mistakes.suspects()
            .with(Mistakes.UPSIDE_DOWN, Mistakes.upsideDown(board(index)).equals(rolled(index))));
  }

  private void markCount(int index) {
    List<TypedBoard> all = Stream.concat(counted(0).stream(), counted(1).stream()).toList();
    markNumber(
        NUMBERS.get(index),
        rolled(index).cost(),
        Optional.of(board(index).cost()),
        () -> counted(index).orElseThrow().countHint(all));
  }

  private void markTotal() {
    boolean isSum = generation.weights() == Generation.Weights.AS_ASSIGNED;
    Optional<Integer> sum =
        counted(0).flatMap(one -> counted(1).map(other -> one.ownCount() + other.ownCount()));
    String advice = isSum ? "counts." : "shares of the draws.";
    markNumber(
        TOTAL,
        generation.total(),
        sum.filter(any -> isSum && verdict().isWorthFollowing()),
        () -> new Hint("The counts are right, but Total is not. Add the two boards' " + advice));
  }

  /** An own count or Total of 0 leaves no work, so it is not followed. */
  private void markNumber(String name, int truth, Optional<Integer> own, Supplier<Hint> hint) {
    Optional<Integer> typed = number(name);
    if (typed.isEmpty()) {
      sheet.add(
          name,
          Mark.MISSING,
          () -> new Hint(name + " is not answered yet. Give B1, B2 and Total."));
    } else if (typed.get() == truth) {
      sheet.right(name);
    } else {
      sheet.add(name, typed.equals(own) && typed.get() > 0 ? Mark.CARRIED : Mark.WRONG, hint);
    }
  }

  private Picture picture() {
    if (boards.at(0).isEmpty() || boards.at(1).isEmpty()) {
      return QueensPictures.choice(
          problemOf(generation),
          TypedBoard.boards(boards.values()).stream().map(AnswerBoard::plain).toList());
    }
    String slip =
        sheet.firstSlip().filter(item -> item.mark() != Mark.MISSING).map(Item::subject).orElse("");
    List<AnswerBoard> tiles = new ArrayList<>();
    for (int i = 0; i < BOARDS.size(); i++) {
      AnswerBoard tile = counted(i).map(TypedBoard::tile).orElse(AnswerBoard.plain(board(i)));
      boolean isSlip = slip.equals(BOARDS.get(i)) || slip.equals(NUMBERS.get(i));
      tiles.add(
          sheet.isRight()
              ? AnswerBoard.counted(board(i))
              : isSlip ? tile.framed(firstWrongColumn(i)) : tile);
    }
    String total = number(TOTAL).map(String::valueOf).orElse("?");
    return QueensPictures.parents(
        generation, tiles, new QueensPictures.Total(total, slip.equals(TOTAL)));
  }
}
