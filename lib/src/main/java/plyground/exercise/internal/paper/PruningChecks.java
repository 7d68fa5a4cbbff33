package plyground.exercise.internal.paper;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.Derivation;
import plyground.adversarial.Derivation.Step;
import plyground.adversarial.MoveOrders;
import plyground.core.internal.Text;
import plyground.exercise.internal.Verdict;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.view.View;

/** Checks of alpha-beta by hand: the order of the moves, the pruned nodes, and the cuts. */
public final class PruningChecks {
  /** A comma between digits belongs to a number. */
  private static final Pattern BETWEEN_CUTS = Pattern.compile("[;\\n]|,(?!\\d+(?![\\d.]* ?:))");

  private static final String CUT_RULE =
      "A MAX node stops as soon as v ≥ β, and a MIN node as soon as v ≤ α, even on equality.";

  private PruningChecks() {}

  public static View bestOrder(Tree tree, String answer) {
    inBestOrder(tree, answer);
    return Verdict.pass("No order of the root's moves prunes more nodes.");
  }

  /** The tree with the root's moves in the student's order, which must prune most. */
  public static Tree inBestOrder(Tree question, String answer) {
    Tree tree = NodeNames.named(question);
    NodeNames names = NodeNames.ofMoves(tree);
    List<Node> order = names.moves(Answers.tidy(answer));
    int count = tree.root().children().size();
    if (order.size() != count || new HashSet<>(order).size() != count) {
      throw Verdict.fail("An order holds each move once. The moves are " + names.allMoves() + ".");
    }
    Tree reordered = tree.withOrder(node -> node.id() == 0 ? order : node.children());
    List<String> moves = order.stream().map(Node::move).toList();
    List<MoveOrders.Order> best = MoveOrders.of(tree).best();
    for (int length = 1; length <= count; length++) {
      List<String> start = moves.subList(0, length);
      if (best.stream().noneMatch(one -> one.moves().subList(0, start.size()).equals(start))) {
        throw Verdict.fail(
            Text.format(
                "An order that starts with %s does not prune most. Which move sets the tightest"
                    + " bound for those that follow it?",
                String.join(", ", order.stream().limit(length).map(NodeNames::moveOf).toList())),
            Replies.top(reordered, reordered.root().children().get(length - 1), ""));
      }
    }
    return reordered;
  }

  public static View pruned(Tree question, String answer) {
    Tree tree = NodeNames.named(question);
    String text = Answers.tidy(answer);
    List<Node> listed = Answers.isNone(text) ? List.of() : NodeNames.of(tree).list(text);
    Derivation truth = AlphaBeta.solve(tree);
    List<Node> struck = new ArrayList<>();
    for (int id = 0; id < tree.size(); ) {
      Node node = tree.nodes().get(id);
      if (listed.contains(node) == truth.isVisited(node)) {
        String fault =
            truth.isVisited(node)
                ? "Alpha-beta does visit " + node + "."
                : "Your list misses a node that is pruned below "
                    + node.parent().orElseThrow()
                    + ".";
        Node marked = truth.isVisited(node) ? node : node.parent().orElseThrow();
        throw Verdict.fail(fault + " " + CUT_RULE, Replies.whole(tree, Map.of(), struck, marked));
      }
      if (!truth.isVisited(node)) {
        struck.add(node);
      }
      id += truth.isVisited(node) ? 1 : node.size();
    }
    return Verdict.pass("Alpha-beta skips " + Text.count(truth.pruned().size(), "node") + ".");
  }

  /** An inequality that holds after a node's last child skips nothing. It may be listed or not. */
  public static View cuts(Tree question, String answer) {
    Tree tree = NodeNames.named(question);
    Map<Node, Inequality> typed = read(NodeNames.of(tree), Answers.tidy(answer));
    Derivation truth = AlphaBeta.solve(tree);
    Map<Node, Step> lastUpdates = new HashMap<>();
    for (Step step : truth.steps()) {
      if (step.kind() == Step.Kind.UPDATE) {
        lastUpdates.put(step.node(), step);
      }
    }
    Set<Node> cutAt = new HashSet<>(truth.cuts().stream().map(Step::node).toList());
    for (Node node : tree.nodes().stream().sorted(ValueChecks.UPWARDS).toList()) {
      Inequality reason = typed.get(node);
      Step update = lastUpdates.get(node);
      Optional<String> fault;
      if (reason == null) {
        fault = Optional.of("A cut is missing at " + node + ".").filter(f -> cutAt.contains(node));
      } else if (update == null || !Inequality.holdsAfter(update)) {
        fault = Optional.of("There is no cut at " + node + ". Name the node that stops early.");
      } else {
        fault = reason.faultAfter(update).map(f -> "The inequality at " + node + " is wrong. " + f);
      }
      if (fault.isPresent()) {
        throw Verdict.fail(fault.get(), Replies.whole(tree, Map.of(), List.of(), node));
      }
    }
    return Verdict.pass("Alpha-beta makes " + Text.count(cutAt.size(), "cut") + ".");
  }

  private static Map<Node, Inequality> read(NodeNames names, String tidy) {
    Map<Node, Inequality> cuts = new HashMap<>();
    if (Answers.isNone(tidy)) {
      return cuts;
    }
    for (String cut : Answers.pieces(BETWEEN_CUTS, tidy.replace(" and ", ";"))) {
      int colon = cut.indexOf(':');
      if (colon < 0) {
        throw Answers.unreadable(cut, Inequality.HOW_TO_WRITE);
      }
      Node node = names.node(cut.substring(0, colon));
      if (cuts.put(node, Inequality.read(cut.substring(colon + 1))) != null) {
        throw Verdict.fail("There are two cuts at " + node + ", but a node stops only once.");
      }
    }
    if (cuts.isEmpty()) {
      throw Answers.unreadable(tidy, Inequality.HOW_TO_WRITE);
    }
    return cuts;
  }
}
