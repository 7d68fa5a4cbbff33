package plyground.exercise.internal.montecarlo;

import java.util.List;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.MonteCarlo;
import plyground.adversarial.MonteCarlo.Counts;
import plyground.adversarial.MonteCarlo.Playout;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Entries;
import plyground.exercise.internal.answer.TypedEntries;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Markers;
import plyground.exercise.internal.credit.Markers.Finding;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.tree.NodeNames;
import plyground.game.Tree;
import plyground.view.internal.Drawing;
import plyground.view.internal.montecarlo.CountTrees;
import plyground.view.internal.tree.NodeMark.Look;
import plyground.view.internal.tree.TreeDrawing;

/** Checks the counts after one playout. The items are the nodes on the playout's path. */
public final class CountsCheck {
  private final Playout playout;
  private final MonteCarlo before;
  private final MonteCarlo after;

  private CountsCheck(MonteCarlo search, int number) {
    this.playout = search.playout(number);
    this.before = search.after(number - 1);
    this.after = search.after(number);
  }

  public static Verdict run(MonteCarlo search, int playout, @Nullable String answer) {
    CountsCheck check = new CountsCheck(search, playout);
    return check.mark(Entries.of(NodeNames.of(search.tree()), TypedCounts.ANY).read(answer));
  }

  private Verdict mark(TypedEntries<Tree.Node, TypedCounts> typed) {
    MarkSheet<Tree.Node> sheet = new MarkSheet<>("nodes");
    Markers.each(sheet, typed, playout.path(), this::judge, CountsCheck::notUpdated);
    TreeDrawing<Tree.Node> board = CountTrees.of(before);
    typed.values().forEach((node, counts) -> write(board, node, counts));
    return sheet
        .verdict(CountTrees.update(after, playout))
        .showing(new Drawing(board.scene(), "The tree with your counts."));
  }

  /** A total that is rightly rounded is shown exactly. */
  private void write(TreeDrawing<Tree.Node> board, Tree.Node node, TypedCounts typed) {
    Counts truth = after.counts(node);
    Counts own = new Counts(typed.visits(), typed.total().among(List.of(truth.total())));
    board.change(node, mark -> CountTrees.counted(mark, node, own));
    if (!typed.is(truth)) {
      board.change(node, mark -> mark.with(Look.WRONG));
    }
  }

  private Finding judge(Tree.Node node, TypedCounts typed) {
    if (typed.is(after.counts(node))) {
      return Finding.RIGHT;
    }
    return Finding.wrong(playout.path().contains(node) ? onPath(node, typed) : offPath(node));
  }

  private Hint offPath(Tree.Node node) {
    int toLeaf = playout.leaf().id() - node.id();
    return toLeaf >= 0 && toLeaf < node.size()
        ? new Hint(
            "Only the simulation passes "
                + node
                + ". It is not in the search tree, so it gets no counts.",
            "simulated node counted")
        : new Hint(
            "This playout does not go through " + node + ", so its counts stay as they were.",
            "node off the path changed");
  }

  private Hint onPath(Tree.Node node, TypedCounts typed) {
    Counts old = before.counts(node);
    if (typed.is(old)) {
      return notUpdated(node);
    }
    if (typed.visits() != old.visits() + 1) {
      return new Hint(
          Text.format(
              "Look at the visits of %s. It had %s, and one playout adds one. The total comes first: total/visits.",
              node, Text.count(old.visits(), "visit")));
    }
    if (after.totals() == MonteCarlo.Totals.FOR_MAX
        && typed.total().is(old.total().minus(playout.result()))) {
      return new Hint(
          Text.format(
              "At %s you took %s away from the total. Here every total is for MAX, so every node adds it.",
              node, worth()),
          "total for the wrong player");
    }
    return new Hint(
        Text.format(
            "Look at the total of %s. It was %s, and this playout is worth %s. %s%s",
            node,
            Text.signed(old.total()),
            worth(),
            after.totals() == MonteCarlo.Totals.FOR_MAX
                ? "Every total is a sum for MAX, also at MIN's nodes."
                : CountTrees.key(after),
            typed.total().roundingAdvice(after.counts(node).total())));
  }

  private static Hint notUpdated(Tree.Node node) {
    return new Hint(
        Text.format(
            "The playout goes through %s, so its counts change too. The result goes all the way from the last selected or added node up to the root.",
            node),
        "node on the path not updated");
  }

  private String worth() {
    return Text.signed(playout.result());
  }
}
