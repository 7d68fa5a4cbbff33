package plyground.problems.sudoku;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.constraint.Csp;
import plyground.constraint.CspBuilder;
import plyground.constraint.Variable;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.local.GeneticProblem;
import plyground.problems.sudoku.internal.Clash;
import plyground.problems.sudoku.internal.Clues;
import plyground.problems.sudoku.internal.Geometry;
import plyground.problems.sudoku.internal.PuzzleFile;

/**
 * A puzzle of order 2 to 5 (4 × 4 to 25 × 25 cells), as a problem for local search. A state fills
 * every cell, a move swaps two cells that are not clues, and the cost is the number of errors.
 *
 * <pre>{@code
 * HillClimbing.steepest().run(Sudoku.random(3, 40, random).anySwap(), random)
 * }</pre>
 */
public final class Sudoku implements GeneticProblem<SudokuState, Swap> {
  static final int MOST_SOLUTIONS = 10_000;

  /** A place in the grid, counting from 1 at the top left. */
  public record Cell(int row, int column) {
    static Cell at(Geometry layout, int cell) {
      return new Cell(layout.rowOf(cell), layout.columnOf(cell));
    }

    @Override
    public String toString() {
      return "r" + row + "c" + column;
    }
  }

  final Geometry layout;
  final byte[] clues;
  private final boolean isClueSafe;
  private final int[] free;

  /** The digits that the free cells must hold between them, in rising order. */
  private final byte[] owed;

  /** Made on first use, as a file may hold very many puzzles. A race only makes it twice. */
  private @Nullable Neighbourhood neighbourhood;

  /** The clues must not clash. */
  Sudoku(Geometry layout, byte[] clues, boolean isClueSafe) {
    this.layout = layout;
    this.clues = clues;
    this.isClueSafe = isClueSafe;
    free = IntStream.range(0, clues.length).filter(cell -> clues[cell] == 0).toArray();
    owed = new byte[free.length];
    int[] debts = debts();
    for (int digit = 1, next = 0; digit <= layout.size; next += debts[digit++]) {
      Arrays.fill(owed, next, next + debts[digit], (byte) digit);
    }
  }

  /** The puzzle with these clues, row by row, 0 being a blank. No two clues may clash. */
  public static Sudoku of(int[][] clues) {
    Geometry layout = Geometry.ofSize(clues.length);
    byte[] digits = layout.flatten(clues);
    Clash.find(layout, digits)
        .ifPresent(
            clash -> {
              throw new BadInputException(clash.toString());
            });
    return new Sudoku(layout, digits, true);
  }

  private static Sudoku of(Clues clues) {
    return new Sudoku(clues.layout, clues.digits, true);
  }

  /** The puzzle with no clues, whose solutions are all the solved grids. */
  public static Sudoku empty(int order) {
    Geometry layout = Geometry.of(order);
    return new Sudoku(layout, new byte[layout.cells], true);
  }

  /**
   * A puzzle made the course's way: shuffle one fixed solved grid, and keep so many random cells.
   * It may have several solutions. To start from another grid, see {@link SudokuState#keep}.
   */
  public static Sudoku random(int order, int clues, RandomGenerator random) {
    Geometry layout = Geometry.of(order);
    return Generator.keep(layout, Generator.solvedGrid(layout, random), clues, random);
  }

  /** A random puzzle with so many clues and exactly one solution. */
  public static Sudoku unique(int order, int clues, RandomGenerator random) {
    return Generator.unique(Geometry.of(order), clues, random);
  }

  /** The one puzzle in a text such as {@code "3.4. / ...1 / 2... / .4.3"}, written as in a file. */
  public static Sudoku parse(String text) {
    List<Clues> puzzles = PuzzleFile.parse("", text);
    if (puzzles.size() > 1) {
      throw new BadInputException(
          Text.format(
              "The text holds %,d puzzles, but parse takes one. Sudoku.read opens a file of many.",
              puzzles.size()));
    }
    return of(puzzles.get(0));
  }

  /**
   * The puzzles of a text file, as grids or one a line, in any of the usual spellings. If a line is
   * damaged or ambiguous, the error names it.
   */
  public static List<Sudoku> read(Path file) {
    return PuzzleFile.read(file).stream().map(Sudoku::of).toList();
  }

  /** Saves puzzles, one a line, for {@link #read}. A failure leaves an existing file intact. */
  public static Path save(List<Sudoku> puzzles, Path file) {
    PuzzleFile.write(file, puzzles.stream().map(p -> new Clues(p.layout, p.clues)).toList());
    return file;
  }

  /** The number of digits missing from a grid, summed over every row, column and box. */
  public static int errors(int[][] grid) {
    Geometry layout = Geometry.ofSize(grid.length);
    int missing = 0;
    for (int digitsHeld : layout.held(layout.flatten(grid))) {
      missing += layout.size - Integer.bitCount(digitsHeld);
    }
    return missing;
  }

  /** The side of a box: 3 for a 9 × 9 puzzle. */
  public int order() {
    return layout.order;
  }

  /** How many cells are given. */
  public int clueCount() {
    return layout.cells - free.length;
  }

  /** The clues, row by row, in a new array with 0 for a blank. */
  public int[][] grid() {
    return layout.grid(clues);
  }

  /**
   * This puzzle, where any two free cells with different digits may swap. By default, no swap may
   * put a digit in a row, column or box that has it as a clue.
   */
  public Sudoku anySwap() {
    return new Sudoku(layout, clues, false);
  }

  /** The state with these digits. They must fill every cell and keep the clues. */
  public SudokuState state(int[][] grid) {
    byte[] digits = layout.flatten(grid);
    for (int cell = 0; cell < digits.length; cell++) {
      if (digits[cell] == 0 || (clues[cell] != 0 && clues[cell] != digits[cell])) {
        Cell place = Cell.at(layout, cell);
        throw new BadInputException(
            Text.format(
                "Row %d, column %d %s. A state fills every cell and keeps the clues.",
                place.row(),
                place.column(),
                digits[cell] == 0
                    ? "is blank"
                    : "holds " + digits[cell] + ", but the clue there is " + clues[cell]));
      }
    }
    return new SudokuState(this, digits);
  }

  /** The number of solutions, found by backtracking. The count stops when it reaches most. */
  public long countSolutions(int most) {
    Require.atLeast("The most solutions to count", most, 1);
    return new GridSolver(layout, clues).count(most);
  }

  /** The first solutions that backtracking finds, up to most. There may be none. */
  public List<SudokuState> solutions(int most) {
    Require.between("The most solutions to list", most, 1, MOST_SOLUTIONS);
    List<SudokuState> found = new ArrayList<>();
    new GridSolver(layout, clues)
        .search(most, digits -> found.add(new SudokuState(this, digits.clone())));
    return Collections.unmodifiableList(found);
  }

  /**
   * This puzzle as a constraint problem. Each cell is a variable, named like r2c7, and each row,
   * column and box is an all-different. The clues are declared first, each with just its digit.
   */
  public Csp asCsp() {
    CspBuilder builder = Csp.builder().origin(this);
    Variable<?>[] variables = new Variable<?>[clues.length];
    IntStream.range(0, clues.length)
        .boxed()
        .sorted(Comparator.comparing(cell -> clues[cell] == 0))
        .forEach(
            cell ->
                variables[cell] =
                    builder.variable(
                        Cell.at(layout, cell).toString(),
                        Math.max(1, clues[cell]),
                        clues[cell] == 0 ? layout.size : clues[cell]));
    for (int unit = 0; unit < layout.units; unit++) {
      builder.allDifferent(
          layout.nameOf(unit),
          Arrays.stream(layout.cellsOf(unit)).mapToObj(cell -> variables[cell]).toList());
    }
    return builder.build();
  }

  /** The clues, and the digits still owed shuffled over all free cells. */
  @Override
  public SudokuState initial(RandomGenerator random) {
    byte[] digits = clues.clone();
    int[] shuffled = Generator.permutation(free.length, random);
    for (int i = 0; i < free.length; i++) {
      digits[free[i]] = owed[shuffled[i]];
    }
    return new SudokuState(this, digits);
  }

  @Override
  public double cost(SudokuState state) {
    return state.errors();
  }

  @Override
  public List<Swap> moves(SudokuState state) {
    return neighbourhood().swaps(digitsOf(state));
  }

  @Override
  public SudokuState apply(SudokuState state, Swap swap) {
    requireFit(state, swap);
    if (clues[swap.a] != 0 || clues[swap.b] != 0) {
      throw new BadInputException(
          "The swap " + swap + " would move a clue. Take one from this puzzle's moves(state).");
    }
    return state.after(swap);
  }

  @Override
  public double costAfter(SudokuState state, Swap swap) {
    requireFit(state, swap);
    return state.errorsAfter(swap);
  }

  @Override
  public @Nullable Swap randomMove(SudokuState state, RandomGenerator random) {
    return neighbourhood().randomSwap(digitsOf(state), random);
  }

  /** The state whose digits, in reading order, make the lower number. */
  @Override
  public Comparator<SudokuState> tieOrder() {
    return (one, other) -> Arrays.compare(one.digits, other.digits);
  }

  /** The digits of the free cells, in reading order. */
  @Override
  public int[] genes(SudokuState state) {
    byte[] digits = digitsOf(state);
    int[] genes = new int[free.length];
    Arrays.setAll(genes, i -> digits[free[i]]);
    return genes;
  }

  /**
   * The state with these digits in its free cells. A crossover can give too many of one digit,
   * which no swap would mend, so the last of them are replaced by digits that fall short.
   */
  @Override
  public SudokuState fromGenes(int[] genes) {
    if (genes.length != free.length) {
      throw new BadInputException(
          Text.format(
              "This puzzle needs %s, one for each free cell, not %,d.",
              Text.count(free.length, "gene"), genes.length));
    }
    byte[] digits = clues.clone();
    int[] debts = debts();
    for (int i = 0; i < free.length; i++) {
      int digit = Require.between("A gene of this puzzle", genes[i], 1, layout.size);
      digits[free[i]] = (byte) (debts[digit]-- > 0 ? digit : 0);
    }
    int shortDigit = 1;
    for (int cell : free) {
      if (digits[cell] == 0) {
        while (debts[shortDigit]-- <= 0) {
          shortDigit++;
        }
        digits[cell] = (byte) shortDigit;
      }
    }
    return new SudokuState(this, digits);
  }

  /** For each digit, how many free cells must hold it. */
  private int[] debts() {
    int[] debts = new int[layout.size + 1];
    Arrays.fill(debts, layout.size);
    for (byte clue : clues) {
      debts[clue]--;
    }
    return debts;
  }

  private Neighbourhood neighbourhood() {
    Neighbourhood made = neighbourhood;
    if (made == null) {
      made = new Neighbourhood(layout, clues, free, isClueSafe);
      neighbourhood = made;
    }
    return made;
  }

  private byte[] digitsOf(SudokuState state) {
    if (state.puzzle().clues != clues && !equals(state.puzzle())) {
      throw new BadInputException(
          "This state belongs to another puzzle. Make one with initial(random) or state(grid).");
    }
    return state.digits;
  }

  private void requireFit(SudokuState state, Swap swap) {
    if (digitsOf(state).length != swap.layout.cells) {
      throw new BadInputException(
          Text.format("This swap is for a %s puzzle, not a %s one.", swap.layout, layout));
    }
  }

  /** Puzzles are equal if their clues are, whichever swaps they allow. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sudoku puzzle && Arrays.equals(clues, puzzle.clues);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(clues);
  }

  /** The clues, one row a line, with 0 for a blank. */
  @Override
  public String toString() {
    // With no digit above 4, rows of 16 cells could also be read as 4 × 4 puzzles.
    boolean needsSize =
        layout.size == 16 && IntStream.range(0, clues.length).allMatch(cell -> clues[cell] <= 4);
    return (needsSize ? layout + "\n" : "") + layout.text(clues);
  }
}
