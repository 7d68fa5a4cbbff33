package plyground.problems.queens;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.problems.queens.Queens.Board;
import plyground.problems.queens.Queens.Count;

/**
 * One generation of a genetic algorithm, played with a die. Two boards are rolled, a queen at a
 * time. Then, three times, two draws pick the parents and a roll picks where to cross them. The
 * best two different children go on. A roll that is too high for its purpose is rolled again.
 *
 * <pre>{@code
 * Generation.byDice(Queens.problem(4), "2 4 1 1  3 3 1 3  3 1 2", "1 4  2 5  3 1")
 * }</pre>
 */
public final class Generation {
  static final int MATINGS = 3;

  /** What a board's share of the draws is. */
  public enum Weights {
    /** Its count of attacks, as the assignment says. This favours the worse board. */
    AS_ASSIGNED,
    /** Its fitness: the highest possible count less its own. This favours the better board. */
    BY_FITNESS;

    /** The shares of two boards; equal ones if neither would have any. */
    int[] shares(Board first, Board second) {
      int one = share(first);
      int other = share(second);
      return one + other == 0 ? new int[] {1, 1} : new int[] {one, other};
    }

    private int share(Board board) {
      int n = board.size();
      int highest = board.problem().count() == Count.PAIRS ? n * (n - 1) / 2 : n;
      return this == AS_ASSIGNED ? board.cost() : highest - board.cost();
    }
  }

  /**
   * One of the two boards that were rolled.
   *
   * @param rolls every roll for it, those that were too high included
   * @param weight how many of the numbers from 1 to Total pick it
   */
  public record Parent(Board board, List<Integer> rolls, int weight) {
    @Override
    public String toString() {
      return Text.format("Rolls %s give %s (%d).", spaced(rolls), board, board.cost());
    }
  }

  /**
   * One crossover.
   *
   * @param draws the two numbers drawn from 1 to Total
   * @param picks the board, 1 or 2, that each draw picked
   * @param parents those boards
   * @param rolls every roll for the cut, which is the last of them
   * @param children the first parent's left part with the second's right part, then the reverse
   */
  public record Mating(
      List<Integer> draws,
      List<Integer> picks,
      List<Board> parents,
      List<Integer> rolls,
      List<Board> children) {
    /** The number of columns to the left of the crossover point. */
    public int cut() {
      return rolls.get(rolls.size() - 1);
    }

    @Override
    public String toString() {
      return Text.format(
          "Draws %s pick %s; %s %s the cut %d; the children are %s.",
          Text.and(draws),
          Text.and(parents),
          (rolls.size() == 1 ? "roll " : "rolls ") + spaced(rolls),
          rolls.size() == 1 ? "gives" : "give",
          cut(),
          withCosts(children));
    }
  }

  private final Weights weights;
  private final List<Parent> parents;
  private final List<Mating> matings = new ArrayList<>();

  /** The rolls for the cuts, while there are no draws to use them with. */
  private final List<Integer> unusedRolls = new ArrayList<>();

  private Generation(Queens problem, Weights weights, DiceSource luck) {
    requireDiceSize(problem.size());
    this.weights = weights;
    Parent first = rollBoard(problem, 1, luck);
    Parent second = rollBoard(problem, 2, luck);
    if (first.board().isSolved() && second.board().isSolved()) {
      this.parents = List.of(first, second);
      luck.finish("both boards are solutions, so Total = 0 and nothing is bred,");
      return;
    }
    int[] shares = weights.shares(first.board(), second.board());
    this.parents =
        List.of(
            new Parent(first.board(), first.rolls(), shares[0]),
            new Parent(second.board(), second.rolls(), shares[1]));
    if (!luck.hasDraws()) {
      unusedRolls.addAll(luck.unusedRolls());
      return;
    }
    for (int number = 1; number <= MATINGS; number++) {
      matings.add(mate(number, luck));
    }
    luck.finish("the generation is complete");
  }

  /** A generation as assigned, with a simulated die. */
  public static Generation byDice(Queens problem, RandomGenerator random) {
    return byDice(problem, Weights.AS_ASSIGNED, random);
  }

  /** A generation with the given weights and a simulated die. */
  public static Generation byDice(Queens problem, Weights weights, RandomGenerator random) {
    return new Generation(problem, weights, DiceSource.of(random));
  }

  /**
   * A generation as assigned, from your own die.
   *
   * @param rolls every roll in order, those that were too high included: for the queens of board 1,
   *     for those of board 2, then for the three cuts
   * @param draws the six numbers drawn from 1 to Total. A draw that is above Total, because the
   *     boards were miscounted, picks board 2. With no draws, the generation stops at its two
   *     boards and their Total
   */
  public static Generation byDice(Queens problem, String rolls, String draws) {
    return byDice(problem, Weights.AS_ASSIGNED, rolls, draws);
  }

  /** A generation with the given weights, from your own rolls and draws. */
  public static Generation byDice(Queens problem, Weights weights, String rolls, String draws) {
    return new Generation(problem, weights, new TypedDice(problem.size(), rolls, draws));
  }

  /** The two children of a crossover that leaves so many columns to the left of the cut. */
  public static List<Board> cross(Board first, Board second, int cut) {
    Queens problem = first.problem();
    problem.requireOwn(second.size());
    if (cut < 1 || cut >= first.size()) {
      throw new BadInputException(
          Text.format(
              "A cut must leave queens on both sides, which %d does not on a board of %s.",
              cut, Text.count(first.size(), "queen")));
    }
    int[] one = second.rows();
    int[] other = first.rows();
    for (int column = 0; column < cut; column++) {
      one[column] = first.row(column + 1);
      other[column] = second.row(column + 1);
    }
    return List.of(problem.fromGenes(one), problem.fromGenes(other));
  }

  /** How the draws were shared out. */
  public Weights weights() {
    return weights;
  }

  /** The two boards that were rolled. */
  public List<Parent> parents() {
    return parents;
  }

  /** The sum of the two weights: the highest number that can be drawn. */
  public int total() {
    return parents.get(0).weight() + parents.get(1).weight();
  }

  /** Whether the two boards are rolled, but no draws were given to breed them with. */
  public boolean needsDraws() {
    return matings.isEmpty() && total() > 0;
  }

  /** The three crossovers; none if both boards were solutions already, or draws are needed. */
  public List<Mating> matings() {
    return List.copyOf(matings);
  }

  /** The six children, in the order of their birth. */
  public List<Board> children() {
    return matings.stream().flatMap(mating -> mating.children().stream()).toList();
  }

  /**
   * The best two different children, ties going to the lower board number; only one if all are
   * alike. If both boards were solutions, those boards. None while draws are needed.
   */
  public List<Board> best() {
    return (total() == 0 ? parents.stream().map(Parent::board) : children().stream())
        .distinct()
        .sorted(Comparator.comparingInt(Board::cost).thenComparing(Comparator.naturalOrder()))
        .limit(2)
        .toList();
  }

  /** Every roll, as {@link #byDice(Queens, String, String)} takes them. */
  public String rolls() {
    List<Integer> all = new ArrayList<>();
    parents.forEach(parent -> all.addAll(parent.rolls()));
    matings.forEach(mating -> all.addAll(mating.rolls()));
    all.addAll(unusedRolls);
    return spaced(all);
  }

  /** Every draw, as {@link #byDice(Queens, String, String)} takes them. */
  public String draws() {
    return spaced(matings.stream().flatMap(mating -> mating.draws().stream()).toList());
  }

  /** One sentence: which boards go on. */
  public String summary() {
    List<Board> best = best();
    if (needsDraws()) {
      return "Nothing is bred yet. Draw six numbers from 1 to Total first.";
    }
    if (matings.isEmpty()) {
      return "Total = 0: both boards are solutions already, so there is nothing to breed.";
    }
    return best.size() == 1
        ? "All six children are " + withCosts(best) + ", so only one board goes on."
        : "The best two different children are " + withCosts(best) + ".";
  }

  static void requireDiceSize(int queens) {
    if (queens < 2 || queens > DiceSource.SIDES) {
      throw new BadInputException(
          Text.format(
              "A die can place 2 to %d queens, not %,d. For more, use GeneticAlgorithm.",
              DiceSource.SIDES, queens));
    }
  }

  private static Parent rollBoard(Queens problem, int number, DiceSource luck) {
    int[] rows = new int[problem.size()];
    List<Integer> rolls = new ArrayList<>();
    for (int column = 1; column <= rows.length; column++) {
      String purpose = "column " + column + " of board " + number + " (1 to " + rows.length + ")";
      rolls.addAll(luck.rollUpTo(rows.length, purpose));
      rows[column - 1] = rolls.get(rolls.size() - 1);
    }
    return new Parent(problem.fromGenes(rows), List.copyOf(rolls), 0);
  }

  private Mating mate(int number, DiceSource luck) {
    String name = "crossover " + number;
    List<Integer> draws = List.of(luck.draw(total(), name), luck.draw(total(), name));
    List<Integer> picks = draws.stream().map(d -> d <= parents.get(0).weight() ? 1 : 2).toList();
    List<Board> pair = picks.stream().map(pick -> parents.get(pick - 1).board()).toList();
    int highest = pair.get(0).size() - 1;
    List<Integer> rolls = luck.rollUpTo(highest, "the cut of " + name + " (1 to " + highest + ")");
    int cut = rolls.get(rolls.size() - 1);
    return new Mating(draws, picks, pair, rolls, cross(pair.get(0), pair.get(1), cut));
  }

  private static String spaced(List<Integer> numbers) {
    return numbers.stream().map(String::valueOf).collect(joining(" "));
  }

  private static String withCosts(List<Board> boards) {
    return Text.and(boards.stream().map(board -> board + " (" + board.cost() + ")").toList());
  }

  @Override
  public String toString() {
    List<Object> lines = new ArrayList<>(parents);
    if (total() > 0) {
      int first = parents.get(0).weight();
      lines.add(Text.format("Total = %d + %d = %d.", first, total() - first, total()));
    }
    if (matings.stream().flatMap(mating -> mating.draws().stream()).anyMatch(d -> d > total())) {
      lines.add("A draw is above Total, which the rules do not allow. It picks board 2.");
    }
    lines.addAll(matings);
    lines.add(summary());
    return lines.stream().map(String::valueOf).collect(joining("\n"));
  }
}
