package plyground.exercise.internal.exam;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.Derivation;
import plyground.adversarial.Prunable;
import plyground.core.internal.Text;
import plyground.exercise.internal.Verdict;
import plyground.exercise.internal.paper.Answers;
import plyground.exercise.internal.paper.NodeNames;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.view.View;
import plyground.view.internal.Drawing;
import plyground.view.internal.exam.VariantViews;
import plyground.view.internal.tree.Chalkboard;
import plyground.view.internal.tree.Mark.Look;
import plyground.view.internal.tree.TreePictures;

/** Checks of lists of leaves: those that can be pruned, and those that a search reads or skips. */
public final class LeafChecks {
  private LeafChecks() {}

  /** The share is the leaves that are in both lists, out of those that are in either. */
  public static Verdict prunable(Prunable truth, String answer) {
    Tree tree = truth.tree();
    Set<Node> typed = new HashSet<>();
    for (Node node : listed(tree, Answers.tidy(answer))) { // a node stands for all leaves below it
      tree.nodes().subList(node.id(), node.id() + node.size()).stream()
          .filter(Node::isLeaf)
          .forEach(typed::add);
    }
    Chalkboard<Node> board = VariantViews.shape(tree);
    typed.forEach(leaf -> board.change(leaf, mark -> mark.showing("✓")));
    List<Node> can = truth.leaves();
    Optional<Node> slip =
        tree.leaves().stream().filter(l -> typed.contains(l) != can.contains(l)).findFirst();
    String description = "The tree with a tick at each leaf in your list.";
    if (slip.isEmpty()) {
      return Verdict.right(
              Text.count(can.size(), "leaf", "leaves") + " can be pruned, and no other.")
          .showing(new Drawing(board.scene(), description));
    }
    long both = can.stream().filter(typed::contains).count();
    double share = (double) both / (can.size() + typed.size() - both);
    if (typed.contains(slip.get())) {
      board.change(slip.get(), mark -> mark.with(Look.WRONG));
      return Verdict.wrong(share, truth.reason(slip.get()))
          .showing(new Drawing(board.scene(), description));
    }
    return Verdict.wrong(
            share,
            "Your list misses a leaf. Run the search on the values of the second tree, and see which it prunes.")
        .showing(View.row(new Drawing(board.scene(), description), truth.example(slip.get())));
  }

  /** The share is the most leaves that are in the right order, out of the longer list. */
  public static Verdict evaluated(Derivation search, String answer) {
    Tree tree = search.tree();
    List<Node> truth = search.evaluated();
    List<Node> typed = leaves(search, Answers.tidy(answer));
    Chalkboard<Node> board = TreePictures.numbered(Chalkboard.of(tree), typed);
    String description = "The tree with its leaves numbered in your order.";
    int same = 0;
    while (same < Math.min(typed.size(), truth.size()) && typed.get(same).equals(truth.get(same))) {
      same++;
    }
    if (typed.equals(truth)) {
      String count = Text.count(truth.size(), "leaf", "leaves");
      return Verdict.right("The search evaluates " + count + ", in this order.")
          .showing(new Drawing(board.scene(), description));
    }
    String message = "Your list is right so far, but the search goes on to another leaf.";
    if (same < typed.size()) {
      Node slip = typed.get(same);
      board.change(slip, mark -> mark.with(Look.WRONG));
      message =
          Text.format(
              "The first slip is %s, at place %d of your list. %s",
              slip, same + 1, why(search, typed, same));
    }
    boolean isAsDrawn =
        search.algorithm().equals("Alpha-beta") && typed.equals(AlphaBeta.solve(tree).evaluated());
    return Verdict.wrong(
            (double) inCommon(typed, truth) / Math.max(typed.size(), truth.size()),
            message
                + (isAsDrawn
                    ? " Your list is right for a search from left to right, but this search has another order."
                    : ""))
        .naming(isAsDrawn ? "searched from left to right" : null)
        .showing(new Drawing(board.scene(), description));
  }

  private static String why(Derivation search, List<Node> typed, int place) {
    Node slip = typed.get(place);
    if (!slip.isLeaf()) {
      return "It is not a leaf in this search. List only the nodes whose values are read.";
    }
    if (typed.indexOf(slip) < place) {
      return "You have listed it before.";
    }
    return search.isVisited(slip)
        ? "The search reads another leaf before it."
        : "The search prunes it.";
  }

  private static List<Node> leaves(Derivation search, String tidy) {
    return Answers.isNone(tidy) ? List.of() : new TypedLeaves(search, tidy).inOrder();
  }

  /** A number may be a move or a leaf's value. The reading that earns more counts. */
  public static Verdict pruned(Derivation search, String answer) {
    Verdict byName = Verdict.blank();
    if (byName.isRight()) {
      return byName;
    }
    TypedLeaves typed = new TypedLeaves(search, Answers.tidy(answer));
    if (!typed.hasValues()) {
      return byName;
    }
    Verdict byValue = Verdict.of(() -> Verdict.blank());
    boolean isTie = byValue.earned() == byName.earned();
    return byValue.earned() > byName.earned() || (isTie && !typed.couldBePaths())
        ? byValue
        : byName;
  }

  /** A bare tree's nodes may also go by the names that {@code Check.blank} gives them. */
  private static List<Node> listed(Tree tree, String tidy) {
    NodeNames names = NodeNames.of(NodeNames.named(tree));
    return Answers.isNone(tidy)
        ? List.of()
        : names.list(tidy).stream().map(n -> tree.nodes().get(n.id())).toList();
  }

  /** The length of the longest common subsequence. */
  private static int inCommon(List<Node> one, List<Node> other) {
    int[] longest = new int[other.size() + 1];
    for (Node node : one) {
      int[] before = longest.clone();
      for (int i = 0; i < other.size(); i++) {
        longest[i + 1] =
            node.equals(other.get(i)) ? before[i] + 1 : Math.max(longest[i], before[i + 1]);
      }
    }
    return longest[other.size()];
  }
}
