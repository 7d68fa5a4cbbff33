package plyground.problems.maze;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.core.internal.UserFiles;
import plyground.path.PathProblem;

/**
 * A grid of open cells and walls. A move goes up, down, left or right, and costs 1. Rows and
 * columns count from 1 at the top left.
 *
 * <pre>{@code
 * Maze.parse("S.#. / ..#G / ....")
 * Maze.read(Path.of("arena.map")).diagonal().from(12, 2).to(13, 5)
 * }</pre>
 */
public final class Maze implements PathProblem<Maze.Cell> {
  /** √2, rounded up to the nine decimals that costs have. So a straight line is never longer. */
  private static final double DIAGONAL = 1.414213563;

  private static final int MOST_MEGABYTES = 5;

  /** Up, down, left and right, and then the diagonals. */
  private static final int[][] MOVES = {
    {-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}
  };

  /** A place in a maze. */
  public record Cell(int row, int column) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Cell that && row == that.row && column == that.column;
    }

    /** A record's own hash code is the same for many cells of a large grid. */
    @Override
    public int hashCode() {
      return row * 1_031 + column;
    }

    @Override
    public String toString() {
      return "(" + row + ", " + column + ")";
    }
  }

  /** The usual heuristics. Each is the distance to the nearest goal, as if there were no walls. */
  public enum Distance {
    /** Rows plus columns. With diagonal moves it is not admissible. */
    MANHATTAN,
    /** The shortest way with diagonal moves. */
    OCTILE,
    /** The straight line. */
    EUCLIDEAN,
    /** Rows or columns, whichever is more. */
    CHEBYSHEV;

    private double between(Cell one, Cell other) {
      double rows = Math.abs(one.row - other.row);
      double columns = Math.abs(one.column - other.column);
      return switch (this) {
        case MANHATTAN -> rows + columns;
        case OCTILE -> Math.abs(rows - columns) + DIAGONAL * Math.min(rows, columns);
        case EUCLIDEAN -> Math.sqrt(rows * rows + columns * columns);
        case CHEBYSHEV -> Math.max(rows, columns);
      };
    }
  }

  /** The walls, row by row. The bits never change. */
  record Grid(int rows, int columns, BitSet walls) {}

  private final Grid grid;
  private final @Nullable Cell start;
  private final List<Cell> goals;
  private final boolean hasDiagonals;
  private final @Nullable Distance chosen;

  Maze(
      Grid grid,
      @Nullable Cell start,
      List<Cell> goals,
      boolean hasDiagonals,
      @Nullable Distance chosen) {
    this.grid = grid;
    this.start = start;
    this.goals = List.copyOf(goals);
    this.hasDiagonals = hasDiagonals;
    this.chosen = chosen;
  }

  /**
   * Reads rows on lines of their own, or with " / " between them. A wall is # or %, the start is S,
   * P or A, and a goal is G, B or a single dot. It also reads a map of Moving AI.
   */
  public static Maze parse(String text) {
    return MazeParser.parse(text);
  }

  /** Reads a file that holds what {@link #parse} takes. */
  public static Maze read(Path file) {
    String text = UserFiles.read(file, MOST_MEGABYTES);
    try {
      return parse(text);
    } catch (BadInputException refused) {
      throw new BadInputException(file + ": " + refused.getMessage());
    }
  }

  /** This maze with another start. */
  public Maze from(int row, int column) {
    return new Maze(grid, open(row, column), goals, hasDiagonals, chosen);
  }

  /** This maze with this one goal. */
  public Maze to(int row, int column) {
    return new Maze(grid, start, List.of(open(row, column)), hasDiagonals, chosen);
  }

  /** This maze with diagonal moves too. One costs √2, and may not cut the corner of a wall. */
  public Maze diagonal() {
    return new Maze(grid, start, goals, true, chosen);
  }

  /** This maze with another heuristic. The default is Manhattan, or octile with diagonal moves. */
  public Maze heuristic(Distance distance) {
    return new Maze(grid, start, goals, hasDiagonals, distance);
  }

  /** This maze with a wall put into a cell, or taken out of it. */
  public Maze withWall(int row, int column, boolean isWall) {
    Cell cell = inside(row, column);
    if (isWall && (cell.equals(start) || goals.contains(cell))) {
      throw new BadInputException("A wall cannot stand on the start or on a goal.");
    }
    BitSet walls = (BitSet) grid.walls.clone();
    walls.set((row - 1) * columns() + column - 1, isWall);
    return new Maze(new Grid(rows(), columns(), walls), start, goals, hasDiagonals, chosen);
  }

  /** The number of rows. */
  public int rows() {
    return grid.rows;
  }

  /** The number of columns. */
  public int columns() {
    return grid.columns;
  }

  /** Whether a cell is a wall. So is everything outside the maze. */
  public boolean isWall(int row, int column) {
    return row < 1
        || row > rows()
        || column < 1
        || column > columns()
        || grid.walls.get((row - 1) * columns() + column - 1);
  }

  /** The start, if one is marked. A map of Moving AI has none. */
  public Optional<Cell> markedStart() {
    return Optional.ofNullable(start);
  }

  /** The goals that are marked. */
  public List<Cell> goals() {
    return goals;
  }

  @Override
  public Cell start() {
    if (start == null || goals.isEmpty()) {
      throw new BadInputException(
          start == null
              ? "This maze has no start. Mark one with S, or call from(row, column)."
              : "This maze has no goal. Mark one with G, or call to(row, column).");
    }
    return start;
  }

  @Override
  public boolean isGoal(Cell cell) {
    return goals.contains(cell);
  }

  /** Up, down, left and right, and then any diagonals. */
  @Override
  public List<Cell> successors(Cell cell) {
    int count = hasDiagonals ? MOVES.length : MOVES.length / 2;
    List<Cell> next = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      int row = cell.row + MOVES[i][0];
      int column = cell.column + MOVES[i][1];
      if (!isWall(row, column) && !isWall(cell.row, column) && !isWall(row, cell.column)) {
        next.add(new Cell(row, column));
      }
    }
    return next;
  }

  @Override
  public double cost(Cell from, Cell to) {
    return from.row == to.row || from.column == to.column ? 1 : DIAGONAL;
  }

  @Override
  public double estimate(Cell cell) {
    Distance distance =
        chosen != null ? chosen : hasDiagonals ? Distance.OCTILE : Distance.MANHATTAN;
    double nearest = goals.isEmpty() ? 0 : Double.POSITIVE_INFINITY;
    for (Cell goal : goals) {
      nearest = Math.min(nearest, distance.between(cell, goal));
    }
    return nearest;
  }

  private Cell inside(int row, int column) {
    return new Cell(
        Require.between("The row", row, 1, rows()),
        Require.between("The column", column, 1, columns()));
  }

  private Cell open(int row, int column) {
    Cell cell = inside(row, column);
    if (isWall(row, column)) {
      throw new BadInputException(
          Text.format(
              "Row %d, column %d is a wall. Both count from 1 at the top left.", row, column));
    }
    return cell;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Maze that
        && grid.equals(that.grid)
        && Objects.equals(start, that.start)
        && goals.equals(that.goals)
        && hasDiagonals == that.hasDiagonals
        && chosen == that.chosen;
  }

  @Override
  public int hashCode() {
    return Objects.hash(grid, start, goals, hasDiagonals, chosen);
  }

  /** The rows, with # for a wall, a dot for an open cell, S and G. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int row = 1; row <= rows(); row++) {
      for (int column = 1; column <= columns(); column++) {
        Cell cell = new Cell(row, column);
        text.append(
            isWall(row, column) ? '#' : cell.equals(start) ? 'S' : isGoal(cell) ? 'G' : '.');
      }
      text.append(row < rows() ? "\n" : "");
    }
    return text.toString();
  }
}
