package plyground.exercise.internal.connect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import plyground.core.internal.Text;
import plyground.exercise.internal.code.CodeFault;
import plyground.exercise.internal.code.CodeRunner;
import plyground.exercise.internal.code.MethodCheck;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Mistake;
import plyground.problems.connect.ConnectArrays;
import plyground.problems.connect.ConnectK;
import plyground.view.View;

/** The check of Connect k's successors. */
public final class SuccessorsCheck
    extends MethodCheck<SuccessorsCheck.Task, List<int[][]>, Mistake> {
  private static final int[][] SIZES = {{2, 2}, {2, 3}, {3, 2}, {3, 3}, {4, 4}, {6, 7}};
  private static final int MOST_DRAWN = 8;

  private static final Mistake FROM_THE_RIGHT =
      Mistake.slip("columns from the right", "The columns are listed from the right.");
  private static final Mistake ALWAYS_X =
      Mistake.slip(
          "always drops X", "The new piece is always X. It must be player, which is 1 or -1.");
  private static final Mistake OTHER_PIECE =
      Mistake.slip("drops the other piece", "The new piece is the other player's.");
  private static final Mistake STAYS_ON_TOP =
      Mistake.slip(
          "piece does not fall",
          "The piece stays in the highest empty cell. Row 0 is the top row, so it must fall to the"
              + " empty cell with the greatest row number.");
  private static final Mistake NO_TOP_ROW =
      Mistake.slip("top row left out", "No piece is ever put in row 0, the top row.");
  private static final Mistake NO_LAST_COLUMN =
      Mistake.slip("last column left out", "The last column is left out.");
  private static final Mistake EVERY_CELL =
      Mistake.slip(
          "a successor for every empty cell",
          "Every empty cell gives a successor. Only the lowest one in each column should.");
  private static final Mistake FULL_COLUMN_KEPT =
      Mistake.slip(
          "full column gives a successor",
          "A full column gives a copy of the board. It should give no successor.");
  private static final Mistake ONE_COPY =
      Mistake.slip(
          "one copy for all successors",
          "All the pieces go into one copy of the board. Make a new copy for each column.");
  private static final Catalogue<Mistake> MISTAKES =
      Catalogue.of(
          FROM_THE_RIGHT,
          ALWAYS_X,
          OTHER_PIECE,
          STAYS_ON_TOP,
          NO_TOP_ROW,
          NO_LAST_COLUMN,
          EVERY_CELL,
          FULL_COLUMN_KEPT,
          ONE_COPY);

  record Task(ConnectK board, int player) {
    String mover() {
      return player == ConnectK.X ? "X" : "O";
    }

    View picture() {
      return Boards.draw(mover() + " to move", board.cells());
    }
  }

  private final BiFunction<int[][], Integer, List<int[][]>> successors;

  public SuccessorsCheck(BiFunction<int[][], Integer, List<int[][]>> successors) {
    super("cases", MISTAKES);
    this.successors = successors;
  }

  @Override
  protected List<Task> questions(Random random) {
    List<Task> tasks = new ArrayList<>();
    for (int[] size : SIZES) {
      // No line is long enough to win, so the game goes on until the board is full.
      ConnectK board = ConnectK.empty(size[0], size[1], size[0] + size[1]);
      for (; ; board = board.play(board.moves().get(random.nextInt(board.moves().size())))) {
        tasks.add(new Task(board, ConnectK.X));
        tasks.add(new Task(board, ConnectK.O));
        if (board.isOver()) {
          break;
        }
      }
    }
    return tasks;
  }

  @Override
  protected List<int[][]> ask(CodeRunner runner, Task task) {
    int[][] given = task.board().cells();
    List<int[][]> actual = runner.call(() -> successors.apply(given, task.player()), task::picture);
    if (!Arrays.deepEquals(task.board().cells(), given)) {
      // With a shallow copy, and no other mistake, all the pieces land on one board.
      throw CodeRunner.changedInput(
              "the board", () -> View.row(task.picture(), Boards.draw("After", given)))
          .halfIf(actual != null && texts(actual).equals(texts(model(List.of(ONE_COPY), task))));
    }
    if (actual == null) {
      throw new CodeFault(
          "Your code returns null. Return a list, even an empty one.", task::picture);
    }
    return new ArrayList<>(actual);
  }

  @Override
  protected Optional<CodeFault> judge(Task task, List<int[][]> actual) {
    List<int[][]> expected = ConnectArrays.successors(task.board().cells(), task.player());
    List<String> wanted = texts(expected);
    List<String> got = texts(actual);
    if (got.equals(wanted)) {
      return Optional.empty();
    }
    boolean isReordered = got.size() == wanted.size() && got.containsAll(wanted);
    CodeFault fault =
        new CodeFault(
            isReordered
                ? "The boards are right, but not their order. List them from the leftmost column."
                : "These are not the successors for " + task.mover() + ".",
            () ->
                View.row(
                    task.picture(), View.column(row("Expected", expected), row("Yours", actual))));
    return Optional.of(fault.halfIf(isReordered));
  }

  @Override
  protected boolean isEasy(Task task, List<int[][]> actual) {
    return task.board().isOver();
  }

  @Override
  protected boolean fits(List<Mistake> slips, List<Evidence<Task, List<int[][]>>> evidence) {
    return evidence.stream()
        .allMatch(one -> texts(model(slips, one.question())).equals(texts(one.answer())));
  }

  /** The successors that code with these slips lists. */
  private static List<int[][]> model(List<Mistake> slips, Task task) {
    ConnectK board = task.board();
    int player = slips.contains(OTHER_PIECE) ? -task.player() : task.player();
    int[][] shared = board.cells();
    List<int[][]> boards = new ArrayList<>();
    int columns = board.columns() - (slips.contains(NO_LAST_COLUMN) ? 1 : 0);
    for (int column = 0; column < columns; column++) {
      List<Integer> rows = landings(slips, board.rows() - board.height(column + 1));
      for (int row : rows) {
        int[][] next = slips.contains(ONE_COPY) ? shared : board.cells();
        next[row][column] = slips.contains(ALWAYS_X) ? ConnectK.X : player;
        boards.add(next);
      }
      if (rows.isEmpty() && slips.contains(FULL_COLUMN_KEPT)) {
        boards.add(board.cells());
      }
    }
    if (slips.contains(FROM_THE_RIGHT)) {
      Collections.reverse(boards);
    }
    return boards;
  }

  /** The rows in which a piece is put, in a column with so many empty cells. */
  private static List<Integer> landings(List<Mistake> slips, int empty) {
    List<Integer> rows = new ArrayList<>();
    for (int row = slips.contains(NO_TOP_ROW) ? 1 : 0; row < empty; row++) {
      rows.add(slips.contains(STAYS_ON_TOP) ? rows.size() : 0, row);
    }
    return slips.contains(EVERY_CELL) || rows.isEmpty() ? rows : rows.subList(0, 1);
  }

  private static List<String> texts(List<int[][]> boards) {
    return boards.stream().map(Arrays::deepToString).toList();
  }

  private static View row(String title, List<int[][]> boards) {
    return View.titled(
        title + ": " + Text.count(boards.size(), "board"),
        View.row(boards.stream().limit(MOST_DRAWN).map(next -> Boards.draw("", next)).toList()));
  }
}
