package plyground.exercise.internal.montecarlo;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.MonteCarlo;
import plyground.adversarial.internal.search.Ucb1;
import plyground.core.Fraction;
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
import plyground.view.internal.montecarlo.CountTrees;
import plyground.view.internal.tree.NodeMark.Edge;
import plyground.view.internal.tree.NodeMark.Look;
import plyground.view.internal.tree.TreeDrawing;

/** Checks which child UCB1 selects next. Any child that ties for the largest sum passes. */
public final class SelectionCheck {
  private static final int MOST_SUMS_SHOWN = 12;

  private final MonteCarlo search;
  private final Tree.Node parent;
  private final TreeDrawing<Tree.Node> board;
  private final Map<Tree.Node, Double> sums;

  private SelectionCheck(MonteCarlo search, Tree.Node parent) {
    this.search = search;
    this.parent = parent;
    this.sums = search.ucb1(parent);
    this.board = CountTrees.of(search);
  }

  /** At one node of a search, as the search now stands. */
  public static Verdict run(MonteCarlo search, @Nullable String node, @Nullable String answer) {
    Tree tree = search.tree();
    String name = Require.given("The name of the node", node);
    Tree.Node parent = tree.node(name.equals("root") ? "the root" : name);
    return new SelectionCheck(search, parent)
        .mark(Answer.one(some(Lists.of(NodeNames.children(tree, parent))), answer));
  }

  /** From counts as an exam gives them, such as "a: 60/79, b: 1/10". */
  public static Verdict run(@Nullable String counts, double exploration, @Nullable String answer) {
    return run(
        GivenCounts.parse(Require.given("The text of the counts", counts), exploration),
        "root",
        answer);
  }

  /** The whole way down. The answer is its last node, and may name the nodes above that too. */
  public static Verdict path(MonteCarlo search, @Nullable String answer) {
    List<Tree.Node> typed = Answer.one(some(NodeNames.of(search.tree())), answer);
    Tree.Node end = typed.get(typed.size() - 1);
    List<Tree.Node> path = new MonteCarlo.Playout(0, end, end, Fraction.ZERO).path();
    if (!path.containsAll(typed)) {
      return new Hint("These nodes are not on one way down from the root.").wrong();
    }
    Predicate<Tree.Node> goesOn =
        node -> node.depth() == 0 || (!node.isLeaf() && search.counts(node).visits() > 0);
    List<String> working = new ArrayList<>();
    for (int i = 1; i < path.size(); i++) {
      Tree.Node parent = path.get(i - 1);
      if (!goesOn.test(parent)) {
        return new Hint("Selection stops at a node with no visits, such as " + parent + ".")
            .wrong();
      }
      Verdict step = new SelectionCheck(search, parent).mark(List.of(path.get(i)));
      if (!step.isRight()) {
        return step.saying("Look at the choice at " + parent + ". " + step.message());
      }
      working.add(step.message());
    }
    return goesOn.test(end)
        ? new Hint("Selection does not stop at " + end + ". Go on to one of its children.").wrong()
        : Verdict.right(String.join("\n", working));
  }

  private static Part<List<Tree.Node>> some(Lists<Tree.Node> nodes) {
    return nodes.whole().filter(list -> !list.isEmpty());
  }

  /** Naming a worse child beside a best one earns nothing: it would pay to name them all. */
  private Verdict mark(List<Tree.Node> chosen) {
    double largest = Collections.max(sums.values());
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
    double mine = search.counts(child).average();
    boolean isHighest = all.stream().allMatch(other -> search.counts(other).average() <= mine);
    boolean isLowest = all.stream().allMatch(other -> search.counts(other).average() >= mine);
    boolean wantsHigh =
        parent.player() == Player.MAX || search.totals() == MonteCarlo.Totals.FOR_MOVER;
    String hint = "";
    if (wantsHigh ? isHighest : isLowest) {
      hint =
          " No child has a better average than yours, but UCB1 also adds a bonus. The bonus is larger for a child with fewer visits.";
    } else if (!wantsHigh && isHighest) {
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
    return Objects.requireNonNull(sums.get(child));
  }

  private String written(Tree.Node child) {

    return "\n  " + name(child) + ": " + search.ucb1Working(parent).get(child);
  }

  private static String name(Tree.Node child) {
    String name = MoveNames.of(child);
    return name.chars().allMatch(c -> c == '#' || Character.isDigit(c)) ? "move " + name : name;
  }

  private Drawing picture() {
    return new Drawing(board.scene(), "The counts of the children of " + parent + ".");
  }
}
