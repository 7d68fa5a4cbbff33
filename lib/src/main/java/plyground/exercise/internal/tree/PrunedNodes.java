package plyground.exercise.internal.tree;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.Derivation;
import plyground.adversarial.Derivation.Step;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.TypedList;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Markers;
import plyground.exercise.internal.credit.Verdict;
import plyground.game.Tree;
import plyground.game.Tree.Node;

/** Marks a list of pruned nodes. A node that is listed stands for all below it too. */
public final class PrunedNodes {
  private static final String RULE =
      "A MAX node stops as soon as v ≥ β, and a MIN node as soon as v ≤ α.";
  private static final String STRICT_RULE =
      "In this search a MAX node stops only when v > β, and a MIN node only when v < α.";

  private PrunedNodes() {}

  /** Marks the nodes that a search skipped, in whatever order it went. */
  public static Verdict mark(Derivation search, TypedList<Node> typed) {
    return mark(JudgedTree.asItIs(search.tree()), search, typed);
  }

  static Verdict mark(JudgedTree reading, Derivation search, TypedList<Node> typed) {
    Tree tree = search.tree();
    List<Node> listed = typed.values();
    Set<Node> struck = new LinkedHashSet<>();
    listed.forEach(top -> struck.addAll(tree.nodes().subList(top.id(), top.id() + top.size())));
    MarkSheet<Node> sheet =
        Markers.set(
            new MarkSheet<Node>("pruned nodes").unread(typed.faults()),
            struck,
            search.pruned(),
            node ->
                cause(search, listed, struck)
                    .after(search.algorithm() + " does visit " + node + ". "),
            node ->
                cause(search, listed, struck)
                    .after(
                        "Your list misses a node that is pruned below "
                            + place(search, node)
                            + ". "));
    if (struck.containsAll(tree.leaves())) {
      sheet.earnsNothing("A list that prunes every leaf earns nothing.");
    }
    MarkedTree picture = new MarkedTree(reading);
    struck.stream()
        .filter(node -> node.parent().filter(struck::contains).isEmpty())
        .forEach(picture::strike);
    sheet.firstSlip().ifPresent(slip -> picture.frame(place(search, slip.subject())));
    return sheet
        .verdict(search.algorithm() + " skips " + Text.count(search.pruned().size(), "node") + ".")
        .showing(picture.whole("The tree, with the nodes that you prune struck out"));
  }

  /** A visited node itself, and for a pruned one the node that stops early above it. */
  private static Node place(Derivation search, Node node) {
    return search.isVisited(node) ? node : place(search, node.parent().orElseThrow());
  }

  private static Hint cause(Derivation search, List<Node> listed, Set<Node> struck) {
    Tree tree = search.tree();
    boolean isAlphaBeta = search.algorithm().equals("Alpha-beta");
    boolean isStrict = search.algorithm().equals("Strict alpha-beta");
    boolean isFromTheLeft = isAlphaBeta && AlphaBeta.solve(tree).pruned().equals(search.pruned());
    return Catalogue.<List<Node>>empty()
        .with(
            "cut nodes for pruned nodes",
            "You have listed the nodes that stop early. List the children that they skip.",
            search.cuts().stream().map(Step::node).toList())
        .with(
            "only the pruned leaves",
            "You have listed only the pruned leaves. A skipped inner node is pruned too.",
            search.pruned().stream().filter(Node::isLeaf).toList())
        .with(
            "no cut at equality",
            "Your list fits a search that goes on when v equals α or β. " + RULE,
            isFromTheLeft ? AlphaBeta.solve(tree, AlphaBeta.Cut.STRICT).pruned() : List.of())
        .hint(
            nodes ->
                !nodes.isEmpty()
                    && (Set.copyOf(nodes).equals(struck)
                        || Set.copyOf(nodes).equals(Set.copyOf(listed))),
            isStrict ? STRICT_RULE : isAlphaBeta ? RULE : "Follow the search step by step.");
  }
}
