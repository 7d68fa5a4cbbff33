package plyground.exercise.internal.queens;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.answer.Fault;
import plyground.exercise.internal.answer.Lists;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.answer.Refusal;
import plyground.exercise.internal.answer.Span;
import plyground.exercise.internal.answer.TypedList;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;

/** Reads the boards of one problem. A count and a board number may follow each. */
final class Boards {
  private static final int MOST_WITHOUT_SPACES = 9;
  private static final int MOST_BOARDS = 100;

  /** What may stand around a count or a board number, as in "h = 3" or "0 attacks". */
  private static final Set<String> LABELS =
      Set.of(
          ("h count cost with attack attacks attacking attacked pair pairs queens conflict"
                  + " conflicts board number # = :")
              .split(" "));

  private static final Pattern TIMES =
      Pattern.compile("twice|thrice|(?:two|three|[2-6])times|[x*][2-6]|[2-6]x");

  private final Queens problem;
  private final Part<TypedBoard> part;

  Boards(Queens problem) {
    this.problem = problem;
    int size = problem.size();
    Board example = problem.fromGenes(IntStream.range(0, size).map(i -> 1 + i / 2).toArray());
    String advice =
        Text.format(
            "Write a board as its %d rows from left to right, each from 1 to %d, like %s.",
            size, size, Text.quote(example.toString()));
    Part<TypedBoard> one = Part.of(advice, this::read);
    part = Part.of(advice, span -> afterWorking(one, span));
  }

  TypedBoard one(String answer) {
    return Answer.one(part, answer);
  }

  /** Why {@link #one} refuses an answer that is not blank. */
  Fault fault(String answer) {
    return part.fault(Answer.span(answer));
  }

  /** The boards of an answer. A blank one has none. */
  TypedList<TypedBoard> list(String answer) {
    TypedList<TypedBoard> list =
        Answer.isBlank(answer)
            ? TypedList.empty()
            : new Lists<>(new Part<>(this::repeated, part::fault), false, true)
                .read(answer.replace(" | ", " ; "));
    if (list.items().size() > MOST_BOARDS) {
      throw new Refusal("An answer may hold " + MOST_BOARDS + " boards. Shorten this one.");
    }
    return list;
  }

  /** The boards of an earlier answer, which has none if it is refused. */
  TypedList<TypedBoard> earlier(String answer) {
    return Answer.ifReadable(() -> list(answer)).orElse(TypedList.empty());
  }

  /** In "1111 -> 1411" and "1242 x 2311 -> 1311", the boards before the last are working. */
  private static Optional<TypedBoard> afterWorking(Part<TypedBoard> one, Span span) {
    List<Span> steps = span.split("->", ">=");
    int last = steps.size() - 1;
    boolean isWorking =
        steps.subList(0, last).stream()
            .allMatch(step -> one.readAll(step.split("x", "*", "+")).isPresent());
    return isWorking ? one.read(steps.get(last)) : Optional.empty();
  }

  /** One board, or the same one several times: "1341 (twice)" or "1341 x2". */
  private Optional<List<TypedBoard>> repeated(Span span) {
    for (int end = Math.max(1, span.size() - 4); end < span.size(); end++) {
      Matcher times = TIMES.matcher(String.join("", span.from(end).inside().words()));
      Optional<TypedBoard> board = times.matches() ? part.read(span.to(end)) : Optional.empty();
      if (board.isPresent()) {
        String digit = times.group().replaceAll("\\D", "");
        int count =
            !digit.isEmpty() ? Integer.parseInt(digit) : times.group().startsWith("tw") ? 2 : 3;
        return Optional.of(Collections.nCopies(count, board.get()));
      }
    }
    return part.read(span).map(List::of);
  }

  /**
   * The rows are one word or group, or n numbers, or n numbers with signs between them, or two
   * halves.
   */
  private Optional<TypedBoard> read(Span span) {
    return IntStream.of(
            span.after(0), problem.size(), 2 * problem.size() - 1, 2 * problem.size() + 1, 3)
        .mapToObj(end -> rows(span.to(end)).flatMap(board -> withNote(board, span.from(end))))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Optional<Board> rows(Span span) {
    boolean isAngled = span.is(0, "<", "⟨") && span.is(span.size() - 1, ">", "⟩");
    Span bare = isAngled ? span.slice(1, span.size() - 1) : span.inside();
    boolean isCut = bare.size() == 3 && bare.is(1, "|");
    List<String> rows =
        (bare.size() == 1 || isCut) && problem.size() <= MOST_WITHOUT_SPACES
            ? (bare.word(0) + bare.word(2)).chars().mapToObj(Character::toString).toList()
            : bare.find(",", "-") < 0
                ? bare.words()
                : bare.split(",", "-").stream().map(Span::toString).toList();
    return Optional.of(rows)
        .filter(all -> all.size() == problem.size() && all.stream().allMatch(this::isRow))
        .map(all -> problem.fromGenes(all.stream().mapToInt(Integer::parseInt).toArray()));
  }

  private boolean isRow(String word) {
    return whole(word)
        .filter(row -> row.signum() > 0 && row.compareTo(BigInteger.valueOf(problem.size())) <= 0)
        .isPresent();
  }

  /** A note is in brackets, or else has a label and nothing that cannot be read. */
  private Optional<TypedBoard> withNote(Board board, Span note) {
    Span text = note.inside();
    int sign = text.find("#", "number");
    int cut = sign < 0 && note.isGroup() ? text.find(",", ";") : sign;
    Span count = withoutLabels(cut < 0 ? text : text.to(cut));
    Span number = withoutLabels(text.from(cut < 0 ? text.size() : cut));
    TypedBoard given =
        new TypedBoard(board, Numbers.COUNT.read(count), whole(number.toString().replace(",", "")));
    boolean isLabelled =
        text.words().stream().anyMatch(LABELS::contains)
            && given.count().isPresent() != count.isEmpty()
            && given.number().isPresent() != number.isEmpty();
    boolean isAnotherBoard =
        Stream.of(text, count, count.to(1)).anyMatch(some -> rows(some).isPresent());
    return Optional.of(given)
        .filter(any -> note.isEmpty() || ((note.isGroup() || isLabelled) && !isAnotherBoard));
  }

  private static Span withoutLabels(Span span) {
    Span rest = span.trimmed();
    while (LABELS.contains(rest.word(0))) {
      rest = rest.from(1);
    }
    while (LABELS.contains(rest.word(rest.size() - 1))) {
      rest = rest.to(rest.size() - 1).trimmed();
    }
    return rest;
  }

  /** A board number can be far too large for an int. */
  private static Optional<BigInteger> whole(String word) {
    return Optional.of(word)
        .filter(digits -> !digits.isEmpty() && digits.chars().allMatch(Character::isDigit))
        .map(BigInteger::new);
  }
}
