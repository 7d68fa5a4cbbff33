package plyground.exercise;

import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import plyground.adversarial.MonteCarlo;
import plyground.constraint.Csp;
import plyground.core.Fraction;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.exercise.internal.montecarlo.CountsDrafts;
import plyground.exercise.internal.path.PathTasks;
import plyground.exercise.internal.sheet.ChanceTasks;
import plyground.exercise.internal.sheet.ConstraintTasks;
import plyground.exercise.internal.sheet.LocalTasks;
import plyground.exercise.internal.sheet.PlayoutTasks;
import plyground.exercise.internal.sheet.SearchTasks;
import plyground.exercise.internal.sheet.Task;
import plyground.exercise.internal.sheet.UnknownTasks;
import plyground.game.Tree;
import plyground.game.VectorTree;
import plyground.problems.landscape.Landscape;
import plyground.problems.landscape.Roulette;

/**
 * How one kind of question is made.
 *
 * @param problem from a seed; it prints as its notation
 * @param task from the notation of a problem
 */
record Recipe(LongFunction<?> problem, Function<String, Task> task) {
  private static final int MOST_NODES = 60;

  static Recipe of(Question question) {
    return switch (question) {
      case ALPHA_BETA -> onTree(sized(Practice::tree, 13), SearchTasks::alphaBeta);
      case RIGHT_TO_LEFT -> onTree(Practice::raggedTree, SearchTasks::rightToLeft);
      case WINDOWS -> onTree(Practice::raggedTree, SearchTasks::windows);
      case BOUNDS -> onTree(Practice::raggedTree, SearchTasks::bounds);
      case CHANCE -> onTree(sized(Practice::chanceTree, 14), ChanceTasks::chance);
      case UNKNOWN_LEAF -> onTree(Practice::unknownLeaf, UnknownTasks::leaf);
      case UNKNOWN_PROBABILITY -> onTree(Practice::unknownProbability, UnknownTasks::probability);
      case PRUNABLE_LEAVES -> onTree(Practice::raggedTree, UnknownTasks::prunable);
      case STATIC_VALUES -> onTree(Practice::staticTree, SearchTasks::staticValues);
      case ITERATIVE_DEEPENING -> onTree(Practice::staticTree, SearchTasks::deepening);
      case MAX_N -> new Recipe(Practice::vectorTree, Recipe::maxN);
      case MAPPED_LEAVES -> onTree(Practice::riskyTree, ChanceTasks::mappedLeaves);
      case RANDOM_OPPONENT ->
          onTree(
              only(Practice::riskyTree, ChanceTasks::rewardsKnowing), ChanceTasks::randomOpponent);
      case HILL_CLIMBING ->
          new Recipe(Practice::landscape, text -> LocalTasks.climbing(Landscape.parse(text)));
      case ANNEALING ->
          new Recipe(Practice::landscape, text -> LocalTasks.annealing(Landscape.parse(text)));
      case ROULETTE -> new Recipe(Recipe::fitnesses, Recipe::roulette);
      case ARC_CONSISTENCY ->
          new Recipe(Practice::csp, text -> ConstraintTasks.arcConsistency(Csp.parse(text)));
      case FORWARD_CHECKING ->
          new Recipe(Practice::csp, text -> ConstraintTasks.forwardChecking(Csp.parse(text)));
      case MONTE_CARLO ->
          new Recipe(
              Practice::counts,
              text -> PlayoutTasks.playout(MonteCarlo.parse(text, CountsDrafts.EXPLORATION)));
      case PATH_SEARCHES -> new Recipe(Practice::graph, PathTasks::searches);
      case HEURISTIC -> new Recipe(Practice::graph, PathTasks::heuristic);
    };
  }

  private static Recipe onTree(LongFunction<Tree> problem, Function<Tree, Task> task) {
    return new Recipe(problem, notation -> task.apply(requireSmall(Tree.parse(notation))));
  }

  private static Task maxN(String notation) {
    VectorTree tree = VectorTree.parse(notation);
    requireSmall(tree.asZeroSum(1));
    return ChanceTasks.maxN(tree);
  }

  private static Tree requireSmall(Tree tree) {
    Require.between("The number of nodes in a tree on paper", tree.size(), 2, MOST_NODES);
    return tree;
  }

  /** Of a kind of tree that comes in several sizes, only those with so many nodes. */
  private static LongFunction<Tree> sized(LongFunction<Tree> trees, int nodes) {
    return only(trees, tree -> tree.size() == nodes);
  }

  private static LongFunction<Tree> only(LongFunction<Tree> trees, Predicate<Tree> suits) {
    return own ->
        LongStream.iterate(own << 10, next -> next + 1)
            .mapToObj(trees)
            .filter(suits)
            .findFirst()
            .orElseThrow()
            .withLetters();
  }

  private static String fitnesses(long seed) {
    Roulette wheel = Practice.roulette(seed);
    return wheel.individuals().stream()
        .map(wheel::fitness)
        .map(String::valueOf)
        .collect(Collectors.joining(" "));
  }

  private static Task roulette(String fitnesses) {
    Require.shortText("A list of fitnesses", fitnesses, 1_000, "Use fewer.");
    Stream<Fraction> numbers =
        Stream.of(Text.plain(fitnesses).strip().split("[\\s,;]+", -1)).map(Fraction::parse);
    return LocalTasks.roulette(Roulette.of(numbers.mapToDouble(Fraction::doubleValue).toArray()));
  }
}
