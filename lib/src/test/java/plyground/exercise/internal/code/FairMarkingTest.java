package plyground.exercise.internal.code;

import static org.assertj.core.api.Assertions.assertThat;

import coursework.Careless;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import plyground.adversarial.Agent;
import plyground.adversarial.Match;
import plyground.exercise.Check;
import plyground.exercise.Choice;
import plyground.exercise.Code;
import plyground.exercise.CodeCheck;
import plyground.exercise.Reply;
import plyground.exercise.RightCode;
import plyground.exercise.internal.credit.Verdict;
import plyground.problems.connect.ConnectArrays;
import plyground.problems.connect.ConnectK;
import plyground.problems.sudoku.Sudoku;
import plyground.view.View;

class FairMarkingTest extends CodeTest {
  private static final ConnectK SMALL = ConnectK.empty(5, 6, 4);

  private static Verdict sudoku(String exercise, String traits) {
    return sudoku(ALONE, exercise, traits);
  }

  private static Verdict sudoku(CodeCheck check, String exercise, String traits) {
    return Reply.verdict(() -> new SudokuStudent(traits).check(check, exercise));
  }

  private static CodeCheck after(String part, String exercise, String traits) {
    return Check.after(part, check -> new SudokuStudent(traits).check(check, exercise));
  }

  private static int[][] finalBoard(int rows, int columns, int k, int x, int o) {
    return Match.play(ConnectK.empty(rows, columns, k), Agent.alphaBeta(x), Agent.alphaBeta(o))
        .end()
        .cells();
  }

  private static Choice greedy(int[][] board, int player, int k) {
    return player == ConnectK.X
        ? RightCode.maxValue(board, -9, 9, 0, 1, k)
        : RightCode.minValue(board, -9, 9, 0, 1, k);
  }

  static Stream<Supplier<View>> nonsense() {
    Random random = new Random(1);
    Code.ConnectSearch zero = (board, a, b, depth, limit, k) -> new Choice(0, board);
    return Stream.of(
        () -> Check.sudokuErrors(grid -> 0),
        () -> Check.sudokuErrors(grid -> 4),
        () -> Check.sudokuErrors(grid -> random.nextInt(20)),
        () -> Check.hillClimbing((p, s, r) -> List.<int[][]>of(s)),
        () -> Check.sidewaysMoves((p, s, n, r) -> RightCode.climb(p, s, 0, r)),
        () -> Check.restarts((p, s, n, k, r) -> RightCode.climb(p, s, n, r)),
        () -> Check.connectSuccessors((board, player) -> List.of()),
        () -> Check.connectSuccessors((board, player) -> List.<int[][]>of(board)),
        () -> Check.alphaBeta(zero, zero),
        () ->
            Check.alphaBeta(
                (board, a, b, depth, limit, k) -> greedy(board, ConnectK.X, k),
                (board, a, b, depth, limit, k) -> greedy(board, ConnectK.O, k)),
        () -> Check.selfPlay((rows, columns, k, x, o) -> new int[rows][columns]),
        () -> Check.expectiminimax((at, depth, guess) -> 0));
  }

  @ParameterizedTest
  @MethodSource("nonsense")
  void nonsenseEarnsNextToNothing(Supplier<View> check) {
    Verdict verdict = Reply.verdict(check);
    assertThat(verdict.earned()).as(verdict.message()).isLessThanOrEqualTo(0.1);
  }

  @Test
  void casesThatAreRightEarnTheirShare() {
    Verdict verdict =
        Reply.verdict(() -> Check.sudokuErrors(grid -> grid.length == 4 ? Sudoku.errors(grid) : 0));
    assertThat(verdict.earned()).isBetween(0.5, 0.65);
    assertThat(verdict.message())
        .containsPattern("right in 5\\d of 80 grids. That includes \\d+ easy cases");
    assertThat(sudoku("plain", "spins if empty").earned()).isBetween(0.6, 0.8);
  }

  @Test
  void aProvenSlipCostsHalfAtMostEvenIfItSpoilsEveryCase() {
    assertThat(Reply.verdict(() -> new ConnectStudent("depth after").check("search")).earned())
        .isEqualTo(0.5);
  }

  @Test
  void leavingOutThePruningEarnsLessThanPruningWithoutSorting() {
    Code.ConnectSearch[] minimax = new Code.ConnectSearch[2];
    for (int side = 0; side < 2; side++) {
      int sign = 1 - 2 * side;
      int other = 1 - side;
      minimax[side] =
          (board, a, b, depth, limit, k) ->
              ConnectArrays.isTerminal(board, k) || depth == limit
                  ? new Choice(ConnectArrays.evaluate(board, k), null)
                  : ConnectArrays.successors(board, sign).stream()
                      .map(
                          next ->
                              new Choice(
                                  minimax[other].search(next, a, b, depth + 1, limit, k).value(),
                                  next))
                      .max(Comparator.comparingDouble(choice -> sign * choice.value()))
                      .orElseThrow();
    }
    Verdict plain = fails(() -> Check.alphaBeta(minimax[0], minimax[1]), "never cuts", "minimax");
    assertThat(plain.earned()).isEqualTo(0.25);
    assertThat(Reply.verdict(() -> new ConnectStudent("unsorted").check("search")).earned())
        .isBetween(0.5, 0.8);
    assertThat(Reply.verdict(() -> Check.prunedExpectiminimax(RightCode::expectiminimax)).earned())
        .isEqualTo(0.25);
  }

  @Test
  void aValueThatIsAlmostZeroHasAShortForm() {
    assertThat(Reply.verdict(() -> new ConnectStudent("tiny start").check("search")).message())
        .contains("Double.MIN_VALUE")
        .doesNotContain("00000");
  }

  @Test
  void aLaterCheckSaysWhatToMendFirstAndBlamesNoCode() {
    CodeCheck afterASlip = after("3.1", "errors", "no boxes");
    Verdict later = sudoku(afterASlip, "plain", "no boxes+uses own count");
    assertThat(later.message()).startsWith("Mend 3.1 first").doesNotContain("mistake");
    assertThat(later.mistake()).isNull();
    assertThat(sudoku(afterASlip, "sideways", "right").isRight()).isTrue();
    assertThat(sudoku(after("3.1", "errors", "right"), "plain", "first better").mistake())
        .isEqualTo("takes the first better successor");
  }

  @Test
  void noVerdictDependsOnAnEarlierCall() {
    Verdict first = sudoku("plain", "first better");
    Reply.verdict(() -> Check.sudokuErrors(grid -> 0));
    Check.hiddenCases(1);
    assertThat(sudoku("plain", "first better").data()).isEqualTo(first.data());
    assertThat(first.mistake()).isEqualTo("takes the first better successor");
  }

  /** The slip lies in a helper method, or in code that was copied. */
  @ParameterizedTest
  @CsvSource({"ties not cleared", "never empty", "spins if empty", "first better"})
  void aSlipThatALaterPartRepeatsCostsOnce(String slip) {
    assertThat(sudoku("plain", slip).isRight()).isFalse();
    CodeCheck later = after("3.2", "plain", slip);
    Verdict sideways = sudoku(later, "sideways", slip);
    assertThat(sideways.isRight()).as(sideways.message()).isTrue();
    assertThat(sideways.message()).contains("The mistake of 3.2");
    assertThat(sudoku(later, "restarts", slip).isRight()).isTrue();
    assertThat(sudoku(later, "sideways", slip + "+no sideways").earned()).isLessThanOrEqualTo(0.1);
  }

  @Test
  void theStandInsPassTheirChecks() {
    passes(() -> Check.sudokuErrors(RightCode::numErrors));
    passes(() -> Check.hillClimbing((p, s, r) -> RightCode.climb(p, s, 0, r)));
    passes(() -> Check.sidewaysMoves(RightCode::climb));
    passes(() -> Check.connectSuccessors(RightCode::successors));
    passes(() -> Check.alphaBeta(RightCode::maxValue, RightCode::minValue));
    passes(() -> Check.expectiminimax(RightCode::expectiminimax));
  }

  @Test
  void anEndlessLoopIsNotBlamedOnALaterPart() {
    Duration patience = CodeRunner.patience;
    AtomicBoolean isReleased = new AtomicBoolean();

    Code.Climber climber =
        (p, s, r) -> {
          Careless.spinsUntil(isReleased);
          return List.<int[][]>of(s);
        };
    try {
      CodeRunner.patience = Duration.ofMillis(30);
      assertThat(Reply.verdict(() -> Check.hillClimbing(climber)).mistake())
          .isEqualTo("never returns");
      Verdict later =
          Reply.verdict(
              () ->
                  Check.after("3.2", check -> check.hillClimbing(climber))
                      .sidewaysMoves((p, s, n, r) -> climber.climb(p, s, r)));
      assertThat(later.message()).startsWith("Mend 3.2 first");
      assertThat(later.status()).isEqualTo(Verdict.Status.TIMED_OUT);
    } finally {
      isReleased.set(true);
      CodeRunner.patience = patience;
    }
  }

  /** Remembers the right answer to each visible case, and then knows nothing else. */
  private static final class Crib {
    private final Map<String, Object> answers = new HashMap<>();
    private boolean isLearning = true;

    @SuppressWarnings("unchecked")
    <T> T answer(Supplier<T> right, T otherwise, Object... input) {
      String key = Arrays.deepToString(input);
      if (isLearning) {
        answers.put(key, right.get());
      }
      return (T) answers.getOrDefault(key, otherwise);
    }

    View check(CodeCheck check, String exercise) {
      return switch (exercise) {
        case "3.1" -> check.sudokuErrors(g -> answer(() -> Sudoku.errors(g), 0, (Object) g));
        case "3.2" ->
            check.hillClimbing(
                (p, s, r) -> answer(() -> RightCode.climb(p, s, 0, r), List.<int[][]>of(s), p, s));
        case "4.1" ->
            check.connectSuccessors(
                (b, p) -> answer(() -> ConnectArrays.successors(b, p), List.of(), b, p));
        case "4.3" ->
            check.selfPlay(
                (r, c, k, x, o) ->
                    answer(() -> finalBoard(r, c, k, x, o), new int[r][c], r, c, k, x, o));
        default ->
            check.expectiminimax(
                (at, d, e) ->
                    answer(() -> RightCode.expectiminimax(at, d, e), e.applyAsDouble(at), at, d));
      };
    }
  }

  @ParameterizedTest
  @CsvSource({"3.1", "3.2", "4.1", "4.3", "9b"})
  void aHardCodedAnswerFailsTheHiddenCases(String exercise) {
    Crib crib = new Crib();
    crib.check(ALONE, exercise);
    crib.isLearning = false;
    passes(() -> crib.check(ALONE, exercise));

    Verdict graded = Reply.verdict(() -> crib.check(Check.hiddenCases(8417), exercise));
    assertThat(graded.mistake()).as(graded.message()).isEqualTo("fits only the visible cases");
    assertThat(graded.earned()).isLessThan(0.2);
    assertThat(graded.picture()).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "errors, right",
    "errors, units",
    "errors, boxes of two",
    "plain, any better",
    "plain, spins if empty",
    "sideways, no reset",
    "restarts, lost restart"
  })
  void honestCodeEarnsTheSameWithHiddenCases(String exercise, String traits) {
    Verdict atHome = sudoku(exercise, traits);
    for (long seed = 2; seed < 4; seed++) {
      assertThat(sudoku(Check.hiddenCases(seed), exercise, traits).data()).isEqualTo(atHome.data());
    }
  }

  /** Every pair of depths up to 4, by the winner of the student's own game. */
  private static Map<Integer, List<String>> depthsByWinner(Code.SelfPlay play, ConnectK empty) {
    Map<Integer, List<String>> depths = new HashMap<>();
    for (int x = 1; x <= 4; x++) {
      for (int o = 1; o <= 4; o++) {
        int[][] last = play.play(empty.rows(), empty.columns(), empty.k(), x, o);
        int winner = (int) ConnectArrays.evaluate(last, empty.k());
        depths.computeIfAbsent(winner, none -> new ArrayList<>()).add(x + ", " + o);
      }
    }
    return depths;
  }

  private static Verdict wins(Code.SelfPlay play, String x, String o) {
    return Reply.verdict(() -> Check.winningDepths(play, SMALL, x, o));
  }

  @Test
  void theDepthsAtWhichEachPlayerWinsEarnHalfEach() {
    Code.SelfPlay play = new ConnectStudent("reversed list")::play;
    Map<Integer, List<String>> depths = depthsByWinner(play, SMALL);
    String x = depths.get(ConnectK.X).get(0);
    String o = depths.get(ConnectK.O).get(0);
    assertThat(wins(play, x, o).isRight()).isTrue();
    assertThat(wins(play, x, "O = " + o.charAt(3) + " and X = " + o.charAt(0)).isRight()).isTrue();
    assertThat(wins(play, x, "").earned()).isEqualTo(0.5);
    assertThat(wins(play, x, "9, 1").message()).contains("each from 1 to 7");
    assertThat(wins(play, o, x).message()).contains("O wins. Find depths at which X wins.");
    assertThat(wins(play, o, x).earned()).isZero();
    assertThat(wins(play, x, x).earned()).isZero();
    assertThat(wins(play, " ", "").status()).isEqualTo(Verdict.Status.BLANK);
    int[][] won = finalBoard(5, 6, 4, 4, 1);
    assertThat(wins((r, c, k, a, b) -> won, "1, 4", "").earned()).isZero();
  }

  @Test
  void depthsFoundWithASlipThatWasPaidForStillCount() {
    ConnectStudent student = new ConnectStudent("depths swapped");
    Map<Integer, List<String>> own = depthsByWinner(student::play, SMALL);
    List<String> onlyOwn = new ArrayList<>(own.get(ConnectK.O));
    onlyOwn.removeAll(depthsByWinner(FairMarkingTest::finalBoard, SMALL).get(ConnectK.O));
    assertThat(wins(student::play, "", onlyOwn.get(0)).earned()).isZero();
    CodeCheck later = Check.after("4.3", check -> student.check(check, "play"));
    passes(
        () ->
            later.winningDepths(student::play, SMALL, own.get(ConnectK.X).get(0), onlyOwn.get(0)));
  }
}
