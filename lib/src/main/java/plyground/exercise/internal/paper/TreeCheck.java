package plyground.exercise.internal.paper;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.exercise.internal.Verdict;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.view.View;
import plyground.view.internal.tree.TreePictures;

/** The check of a tree that a student typed in. A fault is marked on the student's own tree. */
public final class TreeCheck {
  private final Tree typed;
  private final Tree truth;
  private final Shapes shapes;

  private TreeCheck(Tree typed, Tree truth) {
    this.typed = typed;
    this.truth = truth;
    this.shapes = new Shapes(typed, truth);
  }

  public static View run(Tree truth, String answer) {
    NodeNames.requireSmall(truth);
    Tree typed;
    try {
      typed = Tree.parse(Answers.given(answer));
      NodeNames.requireSmall(typed);
    } catch (BadInputException e) {
      throw Verdict.fail("Cannot read your tree. " + e.getMessage());
    }
    TreeCheck check = new TreeCheck(typed, truth);
    if (check.shapes.of(typed.root()) != check.shapes.of(truth.root())) {
      throw check.faultIn(typed.root(), truth.root());
    }
    return View.column(Verdict.pass("This is your tree."), typed);
  }

  /** Follows two subtrees that differ down to the first node that is itself wrong. */
  private AssertionError faultIn(Node mine, Node right) {
    if (mine.isLeaf() || right.isLeaf()) {
      return fault(
          mine,
          !mine.isLeaf()
              ? "The game is over there, so it must be a leaf."
              : right.isLeaf() ? "Work out that score again." : goesOn(right));
    }
    if (mine.player() != right.player()) {
      return fault(mine, "It is not a " + mine.player() + " node. Who or what decides there?");
    }
    int surplus = mine.children().size() - right.children().size();
    if (surplus != 0 && mine.player() != Player.CHANCE) {
      return fault(mine, surplus > 0 ? "It has too many moves." : "It has too few moves.");
    }
    List<Node> unmatched = new ArrayList<>(right.children());
    List<Node> wrong = new ArrayList<>();
    for (Node child : mine.children()) {
      unmatched.stream()
          .filter(other -> shapes.of(other) == shapes.of(child))
          .min(Comparator.comparing(other -> !haveOneLabel(child, other)))
          .ifPresentOrElse(unmatched::remove, () -> wrong.add(child));
    }
    if (surplus != 0 || wrong.isEmpty()) {
      return faultInOutcomes(mine, right);
    }
    Node first = wrong.get(0);
    return faultIn(
        first,
        Collections.max(
            unmatched,
            Comparator.<Node, Boolean>comparing(other -> haveOneLabel(first, other))
                .thenComparingInt(other -> likeness(first, other))));
  }

  private static String goesOn(Node right) {
    return "The game goes on from there."
        + (right.children().size() == 1
            ? " A move needs its node even if it is the only one."
            : "");
  }

  private AssertionError faultInOutcomes(Node mine, Node right) {
    Optional<Node> impossible =
        mine.children().stream()
            .filter(c -> !shapes.outcomes(right).keySet().containsAll(shapes.outcomes(c).keySet()))
            .filter(Node::isLeaf)
            .findFirst();
    return impossible
        .map(
            leaf ->
                fault(
                    leaf,
                    "No outcome there ends the game with that score. A leaf is a final score, not an average."))
        .orElseGet(() -> fault(mine, "List all its outcomes again, and how likely each is."));
  }

  private static boolean haveOneLabel(Node mine, Node right) {
    return mine.label().isPresent()
        && mine.label().map(NodeNames::words).equals(right.label().map(NodeNames::words));
  }

  /** How many subtrees the two have in common, less the difference of their sizes. */
  private int likeness(Node mine, Node right) {
    List<Integer> left = new ArrayList<>(shapesBelow(truth, right));
    int shared = 0;
    for (Integer shape : shapesBelow(typed, mine)) {
      shared += left.remove(shape) ? 1 : 0;
    }
    return 2 * shared - Math.abs(mine.size() - right.size());
  }

  private List<Integer> shapesBelow(Tree tree, Node top) {
    return tree.nodes().subList(top.id(), top.id() + top.size()).stream().map(shapes::of).toList();
  }

  private AssertionError fault(Node node, String hint) {
    return Verdict.fail(
        "Your tree first goes wrong at " + Text.shorten(node.toString(), 80) + ". " + hint,
        TreePictures.partial(typed, Map.of(), node));
  }
}
