package plyground.exercise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.adversarial.MonteCarlo;
import plyground.adversarial.UnknownLeaves;
import plyground.constraint.Csp;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.exercise.internal.constraint.CspDrafts;
import plyground.exercise.internal.exam.ExamDrafts;
import plyground.exercise.internal.landscape.LandscapeDrafts;
import plyground.exercise.internal.montecarlo.CountsDrafts;
import plyground.exercise.internal.path.GraphDrafts;
import plyground.exercise.internal.practice.Drafts;
import plyground.exercise.internal.practice.WorthSetting;
import plyground.game.Tree;
import plyground.game.VectorTree;
import plyground.path.Graph;
import plyground.problems.landscape.GenePool;
import plyground.problems.landscape.Landscape;
import plyground.problems.landscape.Roulette;
import plyground.problems.queens.Generation;
import plyground.problems.queens.Queens;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.problems.yahtzee.Yahtzee;

/**
 * Fresh problems that are small enough to work by hand, for {@link Check} or {@link Exam} to check.
 * The same seed always gives the same problem, and the next seed another.
 */
public final class Practice {
  private static final int MOST_QUEENS = 8;

  private Practice() {}

  /**
   * A named tree of MAX and MIN nodes with a single best move. Alpha-beta prunes it as it stands,
   * and prunes more in another order of the root's moves.
   */
  public static Tree tree(long seed) {
    return firstThat(WorthSetting::tree, Drafts::tree, seed).withNames();
  }

  /** A named tree with a single best move, which ignoring the probabilities would miss. */
  public static Tree chanceTree(long seed) {
    return firstThat(WorthSetting::chanceTree, Drafts::chanceTree, seed).withNames();
  }

  /**
   * A position with O to move and three or four empty cells. It has a single best move, against a
   * random X too, and the order of O's moves decides how much alpha-beta prunes.
   */
  public static TicTacTwist ticTacTwist(long seed) {
    return firstThat(WorthSetting::twist, Drafts::twist, seed);
  }

  /** A roll with a single best decision under each rule. There are few, so they come round. */
  public static Yahtzee yahtzee(long seed) {
    List<Yahtzee> rolls = Yahtzee.differentRolls().stream().filter(WorthSetting::roll).toList();
    List<Integer> dice = shuffled(inTurn(rolls, seed).dice(), random(seed));
    return Yahtzee.rolled(dice.get(0), dice.get(1), dice.get(2));
  }

  /** Four queens with a single best successor, from which hill climbing takes three steps. */
  public static Queens.Board queens(long seed) {
    return queens(4, seed);
  }

  /** The same for 4 to 8 queens, with three steps or more. Attacks are counted in pairs. */
  public static Queens.Board queens(int n, long seed) {
    Require.between("The number of queens to work by hand", n, 4, MOST_QUEENS);
    if (n > 4) {
      return firstThat(WorthSetting::start, Queens.problem(n)::initial, seed);
    }
    List<Queens.Board> starts =
        IntStream.range(0, 256)
            .mapToObj(i -> Queens.board(1 + i % 4, 1 + i / 4 % 4, 1 + i / 16 % 4, 1 + i / 64))
            .filter(WorthSetting::start)
            .toList();
    return inTurn(starts, seed);
  }

  /** A generation of four queens by dice, with a reroll and at least four different children. */
  public static Generation generation(long seed) {
    return firstThat(WorthSetting::generation, r -> Generation.byDice(Queens.problem(4), r), seed);
  }

  /**
   * A tree for {@code WhatIf.leaf(tree, "X")}. X and a later leaf Y lie under the move b. The
   * root's value has two break points, and Y is pruned for only some of the values for which b is
   * not best.
   */
  public static Tree unknownLeaf(long seed) {
    return firstThat(ExamDrafts::isGoodUnknownLeaf, ExamDrafts::unknownLeaf, seed);
  }

  /** A tree for {@code WhatIf.probability(tree, "C")}. The move c is best for only some p. */
  public static Tree unknownProbability(long seed) {
    return firstThat(ExamDrafts::isGoodUnknownProbability, ExamDrafts::unknownProbability, seed);
  }

  /**
   * A named tree of uneven shape, with ten different leaves. From the left, alpha-beta cuts at a
   * MAX node and at a MIN node. From the right it prunes too.
   */
  public static Tree raggedTree(long seed) {
    return firstThat(ExamDrafts::isGoodRagged, ExamDrafts::ragged, seed);
  }

  /**
   * A named tree of depth 3 with static values. The best move changes from depth 1 to depth 2.
   * Static ordering and iterative deepening each read fewer of its leaves than plain alpha-beta.
   */
  public static Tree staticTree(long seed) {
    return firstThat(ExamDrafts::isGoodWithStaticValues, ExamDrafts::withStaticValues, seed);
  }

  /**
   * A named tree for three players and chance, with whole values and no tie. Player 1 would choose
   * another move if the others played only against them.
   */
  public static VectorTree vectorTree(long seed) {
    return firstThat(ExamDrafts::isGoodVectors, ExamDrafts::vectors, seed);
  }

  /**
   * A named tree with three moves. One is best against a perfect MIN, one against a random MIN, and
   * one against a random MIN once the leaves are squared.
   */
  public static Tree riskyTree(long seed) {
    return firstThat(ExamDrafts::isGoodRisky, ExamDrafts::risky, seed);
  }

  /**
   * A list of nine heights, A to I, with one global maximum, two local ones and a shoulder. No tie
   * decides a steepest climb. From some start, stochastic climbing may succeed or fail.
   */
  public static Landscape landscape(long seed) {
    return firstThat(LandscapeDrafts::isWorthSetting, LandscapeDrafts::list, seed);
  }

  /** Four different fitnesses, whose sum is easy to divide by. */
  public static Roulette roulette(long seed) {
    return firstThat(LandscapeDrafts::isWorthSetting, LandscapeDrafts::wheel, seed);
  }

  /**
   * A solvable problem with A, B, C and D in 1..4, on which AC-3 must check an arc again. After A =
   * 2, arc consistency removes more than forward checking, and MRV does not choose B.
   */
  public static Csp csp(long seed) {
    return firstThat(CspDrafts::isWorthSetting, CspDrafts::draft, seed);
  }

  /**
   * A search tree for one player, with two moves that have two children each. With C = 2, selection
   * goes against the better average at least once.
   */
  public static MonteCarlo monteCarlo(long seed) {
    return MonteCarlo.parse(counts(seed), CountsDrafts.EXPLORATION);
  }

  static String counts(long seed) {
    return firstThat(CountsDrafts::isWorthSetting, CountsDrafts::draft, seed);
  }

  /**
   * A tree with the moves a and b, the unknown leaves P and Q, and a last leaf Z that may be
   * pruned.
   */
  public static UnknownLeaves unknownLeaves(long seed) {
    List<Integer> numbers =
        shuffled(IntStream.rangeClosed(1, 9).boxed().toList(), random(seed)).subList(0, 3).stream()
            .sorted()
            .toList();
    return UnknownLeaves.parse(
        Text.format(
            "max(a: min(%2$d, P), b: min(max(Q, %1$d), Z = %3$d))",
            numbers.get(0), numbers.get(1), numbers.get(2)));
  }

  /** Four different strings of six bits, each with a one. */
  public static GenePool genePool(long seed) {
    List<String> all =
        IntStream.range(1, 64)
            .mapToObj(bits -> Integer.toBinaryString(64 + bits).substring(1))
            .toList();
    return GenePool.parse(String.join(", ", shuffled(all, random(seed)).subList(0, 4)));
  }

  /**
   * A graph of seven states with a consistent heuristic. Five searches expand it in five orders.
   * Breadth-first search, greedy search and an early goal test all miss its cheapest path.
   */
  public static Graph graph(long seed) {
    return firstThat(GraphDrafts::isWorthSetting, GraphDrafts::practice, seed);
  }

  private static <T> T firstThat(Predicate<T> isGood, Function<Random, T> draft, long seed) {
    Random random = random(seed);
    return Stream.generate(() -> draft.apply(random)).filter(isGood).findFirst().orElseThrow();
  }

  /** From a short list, consecutive seeds take each problem once before any comes again. */
  private static <T> T inTurn(List<T> problems, long seed) {
    return shuffled(problems, random(1)).get(Math.floorMod(seed, problems.size()));
  }

  private static <T> List<T> shuffled(List<T> items, Random random) {
    List<T> shuffled = new ArrayList<>(items);
    Collections.shuffle(shuffled, random);
    return shuffled;
  }

  /** A {@code Random} starts alike from seeds that are close, and ignores their top 16 bits. */
  private static Random random(long seed) {
    long spread = seed * 0x9E3779B97F4A7C15L;
    return new Random(spread ^ (spread >>> 32));
  }
}
