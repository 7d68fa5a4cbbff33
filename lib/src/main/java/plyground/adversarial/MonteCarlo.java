package plyground.adversarial;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import plyground.adversarial.internal.search.MonteCarloSearch;
import plyground.adversarial.internal.search.Ucb1;
import plyground.adversarial.internal.search.Ucb1Working;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Tree;

/**
 * Monte Carlo tree search on a typed tree: its playouts, and the counts that they left. It is the
 * search of {@link Agent#monteCarlo}, which {@code Source.of("MonteCarloSearch")} shows with its
 * sources and its cost. It may also start from the counts that a question gives.
 *
 * <pre>{@code
 * Stepper.of(MonteCarlo.solve(tree, 12, random))
 * MonteCarlo.parse("9/4 (a: 7/2, b: 2/1)", 2).withPlayout(5)
 * }</pre>
 */
public final class MonteCarlo {
  /** Who plays, and whose results a node adds up. Courses differ. */
  public enum Totals {
    /** One player makes every move, and wants a high total. */
    ONE_PLAYER,
    /** MAX and MIN play, and every total is for MAX. */
    FOR_MAX,
    /** MAX and MIN take turns. A node counts the wins of the player who moved into it. */
    FOR_MOVER
  }

  /**
   * One game, played from the root to a leaf.
   *
   * @param number its place among the playouts, from 1
   * @param from the node that it added, or the leaf if it added none. The simulation started here
   * @param leaf where the game ended. Among given counts, it is the same as from
   * @param result what the game was worth to MAX
   */
  public record Playout(int number, Tree.Node from, Tree.Node leaf, Fraction result) {
    /** The nodes whose counts it changed, from the root down. */
    public List<Tree.Node> path() {
      List<Tree.Node> path = new ArrayList<>();
      for (Tree.Node node = from; node != null; node = node.parent().orElse(null)) {
        path.add(node);
      }
      Collections.reverse(path);
      return List.copyOf(path);
    }

    @Override
    public String toString() {
      String worth = Text.signed(result);

      return from.equals(leaf)
          ? Text.format("Playout %,d goes down to %s, and is worth %s.", number, leaf, worth)
          : Text.format(
              "Playout %,d adds %s to the search tree. Its simulation ends at the leaf %s, which is worth %s.",
              number, from, leaf, worth);
    }
  }

  /**
   * What the search knows of one node.
   *
   * @param visits how many playouts went through it: the textbook's N
   * @param total the sum of their results: the textbook's U. {@link Totals} says for whom
   */
  public record Counts(int visits, Fraction total) {
    /** The total divided by the visits, which estimates the node's value. NaN with no visits. */
    public double average() {
      return total.doubleValue() / visits;
    }

    @Override
    public String toString() {
      return Text.format("%s, total %s", Text.count(visits, "visit"), total);
    }
  }

  private static final Counts NONE = new Counts(0, Fraction.ZERO);

  private static final int MOST_GIVEN_PLAYOUTS = 1_000;

  private final Tree tree;
  private final Ucb1 rule;
  private final Totals totals;

  /** The counts that the question gives, in the order of the tree's nodes; or none. */
  private final List<Counts> given;

  private final List<Playout> playouts;
  private final Map<Tree.Node, Counts> counts = new HashMap<>();

  private MonteCarlo(
      Tree tree, Ucb1 rule, Totals totals, List<Counts> given, List<Playout> playouts) {
    this.tree = tree;
    this.rule = rule;
    this.totals = totals;
    this.given = given;
    this.playouts = playouts;
    for (int i = 0; i < given.size(); i++) {
      counts.put(tree.nodes().get(i), given.get(i));
    }
    // Most playouts of a long search repeat an earlier one, and exact sums are slow.
    Map<Playout, Integer> repeats = new LinkedHashMap<>();
    playouts.forEach(
        one -> repeats.merge(new Playout(0, one.from, one.leaf, one.result), 1, Integer::sum));
    repeats.forEach(
        (playout, times) -> {
          Interrupts.check();
          for (Tree.Node node : playout.path()) {
            counts.merge(
                node,
                new Counts(times, gain(playout, node).times(Fraction.of(times))),
                MonteCarlo::plus);
          }
        });
  }

  /** What a playout adds to the total of a node on its path. */
  public Fraction gain(Playout playout, Tree.Node node) {
    boolean isMins = totals == Totals.FOR_MOVER && node.depth() % 2 == 0;
    return isMins ? Fraction.ONE.minus(playout.result) : playout.result;
  }

  static Counts plus(Counts a, Counts b) {
    return new Counts(a.visits + b.visits, a.total.plus(b.total));
  }

  /** Plays so many playouts, with the exploration constant √2 and random moves in a simulation. */
  public static MonteCarlo solve(Tree tree, int playouts, RandomGenerator random) {
    return solve(tree, playouts, Ucb1.USUAL_EXPLORATION, random);
  }

  /** The same with your own exploration constant. A larger one tries weak moves more often. */
  public static MonteCarlo solve(
      Tree tree, int playouts, double exploration, RandomGenerator random) {
    return solve(tree, playouts, exploration, MonteCarlo::anyChild, random);
  }

  /** The same with your own playout policy, which picks a child of each MAX and MIN node. */
  public static MonteCarlo solve(
      Tree tree,
      int playouts,
      double exploration,
      BiFunction<Tree.Node, RandomGenerator, Tree.Node> policy,
      RandomGenerator random) {
    return search(tree, playouts, Ucb1.of(exploration, tree), policy, random);
  }

  /** Plays so many playouts by plain UCB1, which does not scale the averages to lie from 0 to 1. */
  public static MonteCarlo unscaled(
      Tree tree, int playouts, double exploration, RandomGenerator random) {
    return search(tree, playouts, Ucb1.of(exploration, tree).plain(), MonteCarlo::anyChild, random);
  }

  private static Tree.Node anyChild(Tree.Node node, RandomGenerator random) {
    return node.children().get(random.nextInt(node.children().size()));
  }

  private static MonteCarlo search(
      Tree tree,
      int playouts,
      Ucb1 rule,
      BiFunction<Tree.Node, RandomGenerator, Tree.Node> policy,
      RandomGenerator random) {
    if (tree.root().isLeaf()) {
      throw new BadInputException(
          "This tree is a single leaf, so there is no game to play out. Try max(3, 5).");
    }

    TreePlayouts game = new TreePlayouts(tree, policy, random);
    MonteCarloSearch.run(game, MonteCarloSearch.requirePlayouts(playouts), rule);
    return new MonteCarlo(tree, rule, Totals.FOR_MAX, List.of(), game.playouts());
  }

  /** One player's search tree with total/visits at each node: "9/4 (a: 7/2, b: 2/1)". */
  public static MonteCarlo parse(String counts, double exploration) {
    return parse(counts, exploration, Totals.ONE_PLAYER);
  }

  /** The same for one player or two. MAX moves at the root, and UCB1 scales nothing. */
  public static MonteCarlo parse(String counts, double exploration, Totals totals) {
    CountsParser.Typed root = CountsParser.parse(counts);
    List<Counts> given = root.all().toList();
    Ucb1 rule = Ucb1.of(exploration).plain();
    for (Counts one : given) {
      rule = one.visits == 0 ? rule : rule.knowing(one.average());
    }
    if (totals == Totals.FOR_MOVER && (rule.least() < 0 || rule.most() > 1)) {
      throw new BadInputException(
          "FOR_MOVER counts wins, so each total must be from 0 to its visits. For other rewards, use FOR_MAX.");
    }
    Tree tree =
        root.tree(Player.MAX, player -> totals == Totals.ONE_PLAYER ? player : player.opponent());
    return new MonteCarlo(tree, rule, totals, given, List.of());
  }

  /** Where the next playout's selection ends: at a leaf, or at a node with no visits. */
  public Tree.Node selected() {
    Tree.Node node = tree.root();
    do {
      Map<Tree.Node, Double> sums = ucb1(node);
      double largest = Collections.max(sums.values());
      node =
          sums.entrySet().stream()
              .filter(sum -> sum.getValue() >= largest - Ucb1.TIE)
              .findFirst()
              .orElseThrow()
              .getKey();
    } while (!node.isLeaf() && counts(node).visits > 0);
    return node;
  }

  /**
   * Given counts after one more playout, which starts at the selected node and is worth so much to
   * MAX.
   */
  public MonteCarlo withPlayout(double result) {
    if (!hasGivenCounts()) {
      throw new BadInputException(
          "This search plays its own games. To give the results, start with MonteCarlo.parse.");
    }
    if (totals == Totals.FOR_MOVER && !(result >= 0 && result <= 1)) {
      throw new BadInputException(
          "FOR_MOVER counts wins. So a result is 1 if the root's player wins, 0 if the other does, and 0.5 for a draw.");
    }
    int number =
        Require.between(
            "The number of playouts with given results",
            playouts.size() + 1,
            1,
            MOST_GIVEN_PLAYOUTS);
    Playout next = new Playout(number, selected(), selected(), Fraction.of(result));
    return new MonteCarlo(
        tree,
        rule.knowing(result),
        totals,
        given,
        Stream.concat(playouts.stream(), Stream.of(next)).toList());
  }

  /** Whether it started from typed counts. Its leaves then have no utilities. */
  public boolean hasGivenCounts() {
    return !given.isEmpty();
  }

  /** Who plays, and whose results a node adds up. */
  public Totals totals() {
    return totals;
  }

  /** Whether UCB1 scales the averages to lie from 0 to 1. */
  public boolean isScaled() {
    return rule.isScaled();
  }

  /** The tree that was searched. */
  public Tree tree() {
    return tree;
  }

  /** The constant C of UCB1. */
  public double exploration() {
    return rule.exploration();
  }

  /** Every playout, in order. */
  public List<Playout> playouts() {
    return playouts;
  }

  /** One playout. They count from 1. */
  public Playout playout(int number) {
    return playouts.get(
        Require.between("The number of the playout", number, 1, playouts.size()) - 1);
  }

  /** This search as it stood after its first so many playouts. */
  public MonteCarlo after(int playouts) {
    Require.between("The number of playouts", playouts, 0, this.playouts.size());
    return new MonteCarlo(tree, rule, totals, given, this.playouts.subList(0, playouts));
  }

  /** A node's visits and total. Both are 0 until the search adds the node. */
  public Counts counts(Tree.Node node) {
    return counts.getOrDefault(TreeArguments.requireIn(tree, node), NONE);
  }

  /** The counts of the node with this name, or at the end of these moves. */
  public Counts counts(String... path) {
    return counts(tree.node(path));
  }

  /**
   * A node's average after 0 playouts, after 1, and so on, for {@code Chart.line}. It is NaN until
   * the first visit. With no name or moves, the node is the root.
   */
  public double[] averages(String... path) {
    Tree.Node node = tree.node(path);
    double[] averages = new double[playouts.size() + 1];
    Counts first = after(0).counts(node);
    averages[0] = first.average();
    double total = first.total.doubleValue();
    int visits = first.visits;
    for (Playout playout : playouts) {
      Interrupts.check();
      int below = playout.from.id() - node.id();
      if (below >= 0 && below < node.size()) {
        total += gain(playout, node).doubleValue();
        visits++;
      }
      averages[playout.number] = total / visits;
    }
    return averages;
  }

  /** The UCB1 sum of each child of a MAX or MIN node. A child with no visits has infinity. */
  public Map<Tree.Node, Double> ucb1(Tree.Node node) {
    Ucb1Working working = working(node);
    return forEachChild(node, known -> working.sum(known.total, known.visits));
  }

  /** The same sums, written out as on paper. */
  public Map<Tree.Node, String> ucb1Working(Tree.Node node) {
    Ucb1Working working = working(node);
    int decimals = Ucb1Working.decimalsFor(ucb1(node).values());
    return forEachChild(node, known -> working.of(known.total, known.visits, decimals));
  }

  private <T> Map<Tree.Node, T> forEachChild(Tree.Node node, Function<Counts, T> result) {
    Map<Tree.Node, T> results = new LinkedHashMap<>();
    node.children().forEach(child -> results.put(child, result.apply(counts(child))));
    return Collections.unmodifiableMap(results);
  }

  private Ucb1Working working(Tree.Node node) {
    int visits = counts(node).visits;
    if (node.isLeaf() || node.player() == Player.CHANCE) {
      throw new BadInputException(
          Text.format(
              "UCB1 chooses among the moves of MAX or MIN, but %s is a %s.",
              node, node.isLeaf() ? "leaf" : "chance node"));
    }
    return new Ucb1Working(rule, totals == Totals.FOR_MOVER ? Player.MAX : node.player(), visits);
  }

  /** The root's move with the most visits. Of tied moves, it is the one with the better average. */
  public String bestMove() {
    if (tree.root().player() == Player.CHANCE) {
      throw new BadInputException("Chance decides at the root, so there is no move to choose.");
    }
    return mostVisited().move();
  }

  /** The estimate of the root's value: the best move's average, or at chance the root's own. */
  public double value() {
    return counts(tree.root().player() == Player.CHANCE ? tree.root() : mostVisited()).average();
  }

  private Tree.Node mostVisited() {
    if (counts(tree.root()).visits == 0) {
      throw new BadInputException("Before the first playout, no move is better than another.");
    }
    Comparator<Tree.Node> byTotal = Comparator.comparing(child -> counts(child).total);
    return Collections.max(
        tree.root().children(),
        Comparator.<Tree.Node>comparingInt(child -> counts(child).visits)
            .thenComparing(tree.root().player() == Player.MAX ? byTotal : byTotal.reversed()));
  }

  @Override
  public String toString() {
    if (tree.root().children().stream().allMatch(child -> counts(child).visits == 0)) {
      return "Monte Carlo tree search, before its first playout.";
    }
    String start =
        "Monte Carlo tree search, after " + Text.count(counts(tree.root()).visits, "playout");
    double value = value();
    String average =
        Text.signed(Text.number(Math.abs(value) < 1 ? value : Math.rint(100 * value) / 100));
    if (tree.root().player() == Player.CHANCE) {
      return start + ": their average is " + average + ".";
    }
    return Text.format(
        "%s: it chooses move %s, which has %s and an average of %s.",
        start, bestMove(), Text.count(counts(mostVisited()).visits, "visit"), average);
  }
}
