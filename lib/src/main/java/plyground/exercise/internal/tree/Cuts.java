package plyground.exercise.internal.tree;

import java.util.HashMap;
import java.util.Map;
import plyground.adversarial.Derivation;
import plyground.adversarial.Derivation.Step;
import plyground.adversarial.Minimax;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Entries;
import plyground.exercise.internal.answer.TypedEntries;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Item;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Markers;
import plyground.exercise.internal.credit.Markers.Finding;
import plyground.exercise.internal.credit.Verdict;
import plyground.game.Tree.Node;

/**
 * Marks a list of cuts. A cut with a wrong inequality keeps half. An inequality that holds only
 * after a node's last child skips nothing, so it may be listed or not.
 */
final class Cuts {
  private Cuts() {}

  static Verdict mark(JudgedTree reading, Derivation search, String answer) {
    TypedEntries<Node, Inequality> typed =
        Entries.of(NodeNames.of(search.tree()), Inequality.ANY).read(answer);
    Map<Node, Step> lastUpdates = new HashMap<>();
    search.steps().stream()
        .filter(step -> step.kind() == Step.Kind.UPDATE)
        .forEach(step -> lastUpdates.put(step.node(), step));
    Derivation unpruned = Minimax.solve(search.tree());
    MarkSheet<Node> sheet =
        Markers.each(
            new MarkSheet<>("cuts"),
            typed,
            search.cuts().stream().map(Step::node).toList(),
            (node, reason) -> {
              Step update = lastUpdates.get(node);
              return update == null || !Inequality.holdsAfter(update)
                  ? Finding.wrong(noCut(search, node))
                  : reason
                      .faultAfter(update, unpruned.valueOf(node).orElseThrow().number())
                      .map(
                          hint ->
                              Finding.half(hint.after("The inequality at " + node + " is wrong. ")))
                      .orElse(Finding.RIGHT);
            },
            node -> new Hint("A cut is missing at " + node + "."));
    MarkedTree picture = new MarkedTree(reading);
    typed.values().forEach((node, inequality) -> picture.cut(node, inequality.toString()));
    search.cuts().stream()
        .filter(cut -> sheet.items().contains(new Item<>(cut.node(), Mark.RIGHT, 1)))
        .forEach(cut -> cut.skipped().forEach(picture::strike));
    sheet.firstSlip().ifPresent(slip -> picture.frame(slip.subject()));
    return sheet
        .verdict("Alpha-beta makes " + Text.count(search.cuts().size(), "cut") + ".")
        .showing(picture.whole("The tree, with your inequality beside each cut"));
  }

  private static Hint noCut(Derivation search, Node node) {
    String start = "There is no cut at " + node + ". ";
    if (!search.isVisited(node)) {
      return new Hint(
          start + "The search never comes there. Name the node above it that stops early.",
          "cut at a pruned node");
    }
    return node.isLeaf()
        ? new Hint(
            start + "A leaf has no children to skip. Name the node that stops early.",
            "cut at a leaf")
        : new Hint(start + "That node looks at all its children.");
  }
}
