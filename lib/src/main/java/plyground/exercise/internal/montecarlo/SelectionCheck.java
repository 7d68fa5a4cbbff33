package plyground.exercise.internal.montecarlo;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.MonteCarlo;
import plyground.adversarial.MonteCarlo.Counts;
import plyground.adversarial.internal.search.Ucb1;
import plyground.adversarial.internal.search.Ucb1Working;
import plyground.core.internal.Require;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.answer.Lists;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.tree.NodeNames;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.internal.MoveNames;
import plyground.view.internal.Drawing;
import plyground.view.internal.montecarlo.CountBoards;
import plyground.view.internal.tree.Chalkboard;
import plyground.view.internal.tree.Mark.Edge;
import plyground.view.internal.tree.Mark.Look;

/** Checks which child UCB1 selects next. Any child that ties for the largest sum passes. */
public final class SelectionCheck {
  private static final int MOST_SUMS_SHOWN = 12;

  private final Tree.Node parent;
  private final Function<Tree.Node, Counts> counts;
  private final Ucb1Working working;
  private final Chalkboard<Tree.Node> board;
  private final List<Double> sums;

  private SelectionCheck(
      Tree.Node parent,
      Function<Tree.Node, Counts> counts,
      Ucb1Working working,
      Chalkboard<Tree.Node> board) {
    this.parent = parent;
    this.counts = counts;
    this.working = working;
    this.board = board;
    this.sums = parent.children().stream().map(this::sum).toList();
  }

  /** At one node of a search, as the search now stands. */
  public static Verdict run(MonteCarlo search, @Nullable String node, @Nullable String answer) {
    Tree tree = search.tree();
    String name = Require.given("The name of the node", node);
    Tree.Node parent = tree.node(name.equals("root") ? "the root" : name);
    search.ucb1(parent); // refuses a leaf and chance
    var working =
        new Ucb1Working(
            Ucb1.of(search.exploration(), tree), parent.player(), search.counts(parent).visits());
    return new SelectionCheck(parent, search::counts, working, CountBoards.of(search))
        .mark(tree, answer);
  }

  /** From counts as an exam gives them, such as "a: 60/79, b: 1/10". */
  public static Verdict run(@Nullable String counts, double exploration, @Nullable String answer) {
    GivenCounts given = GivenCounts.parse(Require.given("The text of the counts", counts));
    Tree tree = given.tree();
    Chalkboard<Tree.Node> board = Chalkboard.of(tree);
    board.change(tree.root(), mark -> mark.noting(List.of("N=" + given.parentVisits())));
    for (Tree.Node child : tree.leaves()) {
      board.change(child, mark -> mark.showing(given.written(child)));
    }
    var working = new Ucb1Working(Ucb1.of(exploration), Player.MAX, given.parentVisits());
    return new SelectionCheck(tree.root(), given::of, working, board).mark(tree, answer);
  }

  /** Naming a worse child beside a best one earns nothing: it would pay to name them all. */
  private Verdict mark(Tree tree, @Nullable String answer) {
    Part<List<Tree.Node>> children = Lists.of(NodeNames.children(tree, parent)).whole();
    List<Tree.Node> chosen = Answer.one(children.filter(some -> !some.isEmpty()), answer);
    double largest = Collections.max(sums);
    Optional<Tree.Node> slip =
        chosen.stream().filter(child -> sum(child) < largest - Ucb1.TIE).findFirst();
    if (slip.isPresent()) {
      board.change(slip.get(), mark -> mark.with(Look.WRONG));
      return whyNot(slip.get(), largest).wrong().showing(picture());
    }
    chosen.forEach(child -> board.change(child, mark -> mark.with(Edge.BEST)));
    String all =
        parent.children().stream()
            .limit(MOST_SUMS_SHOWN)
            .map(this::written)
            .collect(Collectors.joining());
    return Verdict.right("No child has a larger UCB1 sum than " + name(chosen.get(0)) + "." + all)
        .showing(picture());
  }

  private Hint whyNot(Tree.Node child, double largest) {
    if (Double.isInfinite(largest)) {
      return new Hint(
          "Another child has not been visited yet. Its UCB1 sum is infinite, so it comes before "
              + name(child)
              + ".",
          "unvisited child passed over");
    }
    List<Tree.Node> all = parent.children();
    double mine = counts.apply(child).average();
    boolean isHighest = all.stream().allMatch(other -> counts.apply(other).average() <= mine);
    boolean isLowest = all.stream().allMatch(other -> counts.apply(other).average() >= mine);
    String hint = "";
    if (parent.player() == Player.MAX ? isHighest : isLowest) {
      hint =
          " No child has a better average than yours, but UCB1 also adds a bonus. The bonus is larger for a child with fewer visits.";
    } else if (parent.player() == Player.MIN && isHighest) {
      hint =
          " MIN chooses here, and the totals are MAX's. So a high average is bad for the player who chooses.";
    }
    return new Hint(
        "Another child has a larger UCB1 sum."
            + hint
            + "\nThis is the sum of your choice. Work out the others in the same way."
            + written(child));
  }

  private double sum(Tree.Node child) {
    return working.sum(counts.apply(child).total(), counts.apply(child).visits());
  }

  private String written(Tree.Node child) {
    Counts known = counts.apply(child);
    return "\n  "
        + name(child)
        + ": "
        + working.of(known.total(), known.visits(), Ucb1Working.decimalsFor(sums));
  }

  private static String name(Tree.Node child) {
    String name = MoveNames.of(child);
    return name.chars().allMatch(c -> c == '#' || Character.isDigit(c)) ? "move " + name : name;
  }

  private Drawing picture() {
    return new Drawing(board.scene(), "The counts of the children of " + parent + ".");
  }
}
