package plyground.exercise.internal.connect;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Text;
import plyground.exercise.Choice;
import plyground.exercise.Code;
import plyground.exercise.internal.code.ArrayPictures;
import plyground.exercise.internal.code.Cases;
import plyground.exercise.internal.code.CodeFault;
import plyground.exercise.internal.code.CodeRunner;
import plyground.exercise.internal.code.MethodCheck;
import plyground.exercise.internal.connect.ConnectModel.Habits;
import plyground.exercise.internal.connect.SearchMistake.Kind;
import plyground.exercise.internal.credit.Mistake;
import plyground.problems.connect.ConnectK;
import plyground.problems.internal.BoardObserver;
import plyground.view.View;

/**
 * The check of max-value and min-value. It sees which boards the code tests or evaluates. The order
 * of ties is free, so the code may look at any board that alpha-beta reaches in some order, and may
 * return any best move.
 */
public final class AlphaBetaCheck
    extends MethodCheck<ConnectTask, AlphaBetaCheck.Work, SearchMistake> {
  private static final double TOLERANCE = 1e-6;

  /** With no more empty cells than this, even a search to the end is short. */
  private static final int FEW_EMPTY = 9;

  private static final Mistake NEVER_CUTS =
      Mistake.omission(
          "never cuts",
          "Nothing is pruned, so this is minimax. For a cut, α and β must be updated, passed on, and"
              + " tested inside the loop.");

  /** A slip that gives so many of the same wrong values is proved, whatever boards it looks at. */
  private static final int SEVERAL = 8;

  /** A search's result, and the boards below its own that it tested or evaluated, by their keys. */
  record Work(Choice choice, Map<String, int[][]> boards, boolean hasRightValue) {}

  private final Code.ConnectSearch maxValue;
  private final Code.ConnectSearch minValue;

  public AlphaBetaCheck(Code.ConnectSearch maxValue, Code.ConnectSearch minValue) {
    super("searches", SearchMistake.ALL);
    this.maxValue = maxValue;
    this.minValue = minValue;
  }

  @Override
  protected List<ConnectTask> questions(Random random) {
    return ConnectTask.draw(random);
  }

  @Override
  protected void judgeAsAWhole(
      CodeRunner runner, List<Evidence<ConnectTask, Work>> answers, Cases cases) {
    List<Evidence<ConnectTask, Work>> deep =
        answers.stream()
            .filter(one -> isQuick(one.question()) && one.question().maxDepth() > 2)
            .toList();
    if (deep.isEmpty()) {
      return;
    }
    ConnectTask last = deep.get(deep.size() - 1).question();
    if (answers.stream().mapToInt(one -> one.answer().boards().size()).sum() < answers.size()) {
      cases.addOverall(
          new CodeFault(
              "The check cannot see which boards you visit."
                  + "\nUse ConnectArrays.isTerminal and ConnectArrays.evaluate on them.",
              last::picture));
    } else if (!cases.isRight() && deep.stream().allMatch(AlphaBetaCheck::seesEveryBoard)) {
      String fact = "In every search, your code looks at all the boards down to the depth limit.";
      cases.addOverall(new CodeFault(fact, last::picture).because(NEVER_CUTS));
    }
  }

  private static boolean seesEveryBoard(Evidence<ConnectTask, Work> one) {
    Set<String> all = new HashSet<>();
    List<ConnectK> level = List.of(one.question().board());
    for (int depth = 0; depth < one.question().maxDepth(); depth++) {
      level =
          level.stream()
              .filter(board -> !board.isOver())
              .flatMap(board -> board.successors().stream())
              .distinct()
              .toList();
      level.forEach(board -> all.add(ConnectModel.key(board.cells())));
    }
    return all.equals(one.answer().boards().keySet());
  }

  @Override
  protected Work ask(CodeRunner runner, ConnectTask task) {
    ConnectK board = task.board();
    int[][] given = board.cells();
    Code.ConnectSearch search = task.isMax() ? maxValue : minValue;
    Map<String, int[][]> seen = new LinkedHashMap<>();
    BoardObserver onlooker = noting(task, seen);
    Choice choice =
        runner.call(
            () ->
                BoardObserver.watch(
                    onlooker,
                    () -> ConnectModel.fromRoot(search, given, task.maxDepth(), board.k())),
            task::picture);
    if (!Arrays.deepEquals(board.cells(), given)) {
      throw CodeRunner.changedInput(
              "the board", () -> View.row(task.picture(), Boards.draw("After", given)))
          .halfIf(choice != null && isSame(task.value(), choice.value()));
    }
    if (choice == null) {
      throw new CodeFault(
          "Your code returns null. Return a Choice, even at a leaf.", task::picture);
    }
    seen.remove(ConnectModel.key(given)); // a search need not ask about its own board

    return new Work(choice, seen, isSame(task.value(), choice.value()));
  }

  /** On a large board, a search that ignores its limit is ended before it takes for ever. */
  private BoardObserver noting(ConnectTask task, Map<String, int[][]> seen) {
    long emptyAtLimit = ConnectTask.emptyCells(task.board().cells()) - task.maxDepth();
    boolean isLarge = !isQuick(task);
    return (event, cells) -> {
      int[][] noted =
          seen.computeIfAbsent(ConnectModel.key(cells), key -> ArrayPictures.copy(cells));
      if (isLarge && ConnectTask.emptyCells(cells) < emptyAtLimit - 1) {
        throw fault(task, "searches past its depth limit", Boards.draw("It looks at", noted));
      }
    };
  }

  @Override
  protected Optional<CodeFault> judge(ConnectTask task, Work actual) {
    if (!actual.hasRightValue()) {
      String right = Text.number(task.value());
      String yours = Text.number(actual.choice().value());
      return Optional.of(
          fault(
              task,
              "returns " + yours + ", not " + right,
              ArrayPictures.comparison("value", right, yours)));
    }
    return judgeMove(task, actual.choice())
        .or(() -> judgePruning(task, actual))
        .map(fault -> fault.halfIf(true));
  }

  /** Where the search stops at once, code may return any board or none. */
  private static Optional<CodeFault> judgeMove(ConnectTask task, Choice choice) {
    int[][] move = choice.board();
    if (task.board().isOver()) {
      return Optional.empty();
    }
    String what;
    if (move == null || !isSuccessor(task.board(), move)) {
      what = "returns " + (move == null ? "no board" : "a board that is not a successor");
    } else if (isSame(task.valueOf(move), choice.value())) {
      return Optional.empty();
    } else {
      what = "returns a successor that is worth " + Text.number(task.valueOf(move));
    }
    ConnectModel model = ConnectModel.correct(task.maxDepth(), task.board().k());
    return Optional.of(
        fault(
            task,
            "finds the right value, " + Text.number(choice.value()) + ", but " + what,
            Boards.draw(
                "A best successor", model.search(task.board().cells(), task.isMax(), 0).board()),
            Boards.draw("Yours", move)));
  }

  private static boolean isSuccessor(ConnectK board, int[][] next) {
    return board.successors().stream().anyMatch(one -> Arrays.deepEquals(one.cells(), next));
  }

  private static Optional<CodeFault> judgePruning(ConnectTask task, Work actual) {
    Set<String> reachable = task.reachable();
    return actual.boards().entrySet().stream()
        .filter(seen -> !reachable.contains(seen.getKey()))
        .findFirst()
        .map(
            extra ->
                fault(
                    task,
                    "finds the right value, but looks at a board that alpha-beta never reaches"
                        + " with sorted successors, in any order of ties",
                    Boards.draw("You need not look at", extra.getValue())));
  }

  private static CodeFault fault(ConnectTask task, String what, View... evidence) {
    return new CodeFault(
        "On this board, your " + task.call() + " " + what + ".",
        () -> View.row(task.picture(), View.row(List.of(evidence))));
  }

  /** Any value beyond the utilities counts as an infinity, since code may write it as 1e9. */
  private static boolean isSame(double expected, double value) {
    return Double.isInfinite(expected)
        ? Math.signum(expected) * value > 1
        : Math.abs(expected - value) < TOLERANCE;
  }

  /** A constant, or a look at one move, can find these values. */
  @Override
  protected boolean isEasy(ConnectTask task, Work actual) {
    double value = task.value();
    return value == Math.rint(value) || value == new ConnectTask(task.board(), 1).value();
  }

  @Override
  protected boolean isQuick(ConnectTask task) {
    return ConnectTask.emptyCells(task.board().cells()) <= FEW_EMPTY;
  }

  @Override
  protected boolean fits(List<SearchMistake> slips, List<Evidence<ConnectTask, Work>> evidence) {
    if (slips.size() > 1 && slips.stream().anyMatch(slip -> slip.kind() == Kind.SAME_BOARD)) {
      return false; // with a slip in the depth as well, the model would never end
    }
    boolean valuesSuffice =
        slips.size() == 1
            && evidence.stream().filter(one -> !one.answer().hasRightValue()).count() >= SEVERAL;
    return Habits.thatMatterFor(slips).stream()
        .anyMatch(
            habits -> evidence.stream().allMatch(one -> fits(slips, habits, one, valuesSuffice)));
  }

  private static boolean fits(
      List<SearchMistake> slips,
      Habits habits,
      Evidence<ConnectTask, Work> one,
      boolean onlyValue) {
    ConnectTask task = one.question();
    Choice actual = one.answer().choice();
    int[][] cells = task.board().cells();
    Set<String> keys = new HashSet<>();
    Choice model =
        new ConnectModel(
                slips,
                habits,
                task.maxDepth(),
                task.board().k(),
                board -> keys.add(ConnectModel.key(board)))
            .search(cells, task.isMax(), 0);
    keys.remove(ConnectModel.key(cells));
    return isSame(model.value(), actual.value())
        && (onlyValue
            || (keys.equals(one.answer().boards().keySet())
                && (task.board().isOver() || isSameMove(slips, model.board(), actual.board()))));
  }

  /** A reply's board comes from a leaf in the end, and there the code may return null. */
  private static boolean isSameMove(
      List<SearchMistake> slips, int @Nullable [][] model, int @Nullable [][] actual) {
    return Arrays.deepEquals(model, actual)
        || (actual == null && slips.stream().anyMatch(slip -> slip.kind() == Kind.REPLY_RETURNED));
  }
}
