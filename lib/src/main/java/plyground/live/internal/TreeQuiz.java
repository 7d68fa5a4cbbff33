package plyground.live.internal;

import static java.util.stream.Collectors.joining;
import static plyground.live.internal.ControlHtml.asking;
import static plyground.live.internal.ControlHtml.attribute;
import static plyground.live.internal.ControlHtml.button;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Text;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.tree.EarlierAnswers;
import plyground.exercise.internal.tree.JudgedTree;
import plyground.exercise.internal.tree.NodeNames;
import plyground.exercise.internal.tree.PruningChecks;
import plyground.exercise.internal.tree.ValueChecks;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.view.View;
import plyground.view.internal.Drawing;
import plyground.view.internal.scene.Area;
import plyground.view.internal.scene.Shape.Point;
import plyground.view.internal.tree.NodeMark.Look;
import plyground.view.internal.tree.TreeDrawing;
import plyground.view.internal.tree.TreeScene;

/**
 * A tree to solve by hand. The clicks become the text of an answer, and that same text goes to the
 * checks that mark homework.
 */
public final class TreeQuiz implements Control {

  private static final double MOST_ZOOM = 1.25;
  private static final double HANDLE = 16;

  /** One press of a check's button. */
  private record Question(boolean isAboutValues, String answer) {}

  private final Tree question;
  private final Tree tree;
  private final TreeDrawing<Node> blank;
  private final boolean canPrune;
  private final Map<Node, String> values = new TreeMap<>(Comparator.comparingInt(Node::id));
  private final Set<Node> struck = new TreeSet<>(Comparator.comparingInt(Node::id));
  private @Nullable Question asked;
  private String verdict = "";

  public TreeQuiz(Tree question) {
    this.question = TreeEditor.requireSmall(question);
    tree = NodeNames.named(question);
    blank = TreeDrawing.of(tree);
    canPrune = tree.nodes().stream().allMatch(n -> n.isLeaf() || n.player() != Player.CHANCE);
  }

  @Override
  public void act(Action action) {
    Question next = null;
    switch (action.verb()) {
      case "value" -> write(tree.nodes().get(action.number()), action.text().strip());
      case "prune" -> toggle(tree.nodes().get(action.number()));
      case "checkValues" -> next = new Question(true, valuesText());
      case "checkPruning" -> next = new Question(false, prunedText());
      default -> {
        values.clear();
        struck.clear();
      }
    }
    asked = next;
    verdict = "";
  }

  private void write(Node node, String value) {

    if (value.isEmpty()) {
      values.remove(node);
    } else {
      values.put(node, value);
    }
  }

  /** A click anywhere in a pruned branch brings the whole branch back. */
  private void toggle(Node node) {
    if (!struck.removeIf(top -> isWithin(node, top))) {
      struck.removeIf(below -> isWithin(below, node));
      struck.add(node);
    }
  }

  private static boolean isWithin(Node node, Node top) {
    return node.id() >= top.id() && node.id() < top.id() + top.size();
  }

  private String valuesText() {
    return values.entrySet().stream()
        .map(entry -> entry.getKey() + " = " + entry.getValue())
        .collect(joining(", "));
  }

  private String prunedText() {
    return struck.isEmpty() ? "none" : struck.stream().map(Node::toString).collect(joining(", "));
  }

  @Override
  public Optional<Task> task() {
    return Optional.ofNullable(asked).map(one -> new Task(one, "Checking", () -> check(one)));
  }

  private Runnable check(Question one) {
    String html =
        Verdict.of(
                () ->
                    one.isAboutValues
                        ? ValueChecks.values(EarlierAnswers.NONE, question, one.answer)
                        : PruningChecks.pruned(question, one.answer))
            .html();
    return () -> {
      asked = null;
      verdict = html;
    };
  }

  @Override
  public Screen screen() {
    TreeScene<Node> drawn = board(values).drawnOver(room());
    ClickablePicture overlay = new ClickablePicture(drawn.scene());
    drawn.spots().forEach((node, spot) -> addSpots(overlay, node, spot));
    return new Screen(
        button("Check the values", "checkValues", true)
            + (canPrune ? button("Check the pruning", "checkPruning", true) : "")
            + button("Start again", "reset", !values.isEmpty() || !struck.isEmpty()),
        overlay.html("The tree", MOST_ZOOM),
        verdict,
        ControlHtml.hint(
            canPrune
                ? "Click each box and type the node's exact minimax value, as if nothing were pruned."
                    + " Then click each branch that alpha-beta prunes."
                : "Click each box, type the node's exact value, such as 7 or 5/2, and press Enter."),
        ControlHtml.copyBox("Your values", valuesText(), null)
            + (canPrune ? ControlHtml.copyBox("Pruned nodes", prunedText(), null) : ""),
        "");
  }

  /** The leaves of a game's tree are to be worked out too. */
  private boolean isAsked(Node node) {
    return !node.isLeaf() || JudgedTree.asksForLeaves(tree);
  }

  /** Keeps room for a long answer at every node, so the tree stays still while it is filled in. */
  private TreeDrawing<Node> room() {
    String longest = canPrune ? "−000" : "−00/00";
    return board(
        tree.nodes().stream()
            .filter(this::isAsked)
            .collect(Collectors.toMap(node -> node, node -> longest)));
  }

  private TreeDrawing<Node> board(Map<Node, String> written) {
    TreeDrawing<Node> board = blank.copy();
    struck.forEach(board::prune);
    for (Node node : board.shown()) {
      String value = written.get(node);
      if (value != null) {
        board.change(node, mark -> mark.showing(Text.signed(value)));
      } else if (isAsked(node)) {
        board.change(node, mark -> mark.showing("").with(Look.BLANK));
      }
    }
    return board;
  }

  private void addSpots(ClickablePicture overlay, Node node, TreeScene.Spot spot) {
    List<Point> way = spot.edge();
    if (canPrune && !way.isEmpty()) {
      String action = "prune " + node.id();
      overlay.line(way, action);
      overlay.spot(
          handle(way.get(way.size() - 3), way.get(way.size() - 2)),
          "branch",
          "Prune the branch to " + node,
          attribute("data-act", action) + attribute("aria-pressed", struck.contains(node)));
    }
    if (isAsked(node)) {
      Area symbol = spot.symbol();
      String value = values.getOrDefault(node, "");
      overlay.spot(
          new Area(
              symbol.x(), symbol.y(), symbol.width() * (node.isLeaf() ? 1 : 2), symbol.height()),
          "node",
          "Value of " + node + ": " + (value.isEmpty() ? "blank" : value),
          asking("value " + node.id(), value));
    }
  }

  /** Lies where a pruned branch is struck through. */
  private static Area handle(Point from, Point to) {
    double x = from.x() + 0.65 * (to.x() - from.x());
    double y = from.y() + 0.65 * (to.y() - from.y());
    return new Area(x - HANDLE / 2, y - HANDLE / 2, HANDLE, HANDLE);
  }

  @Override
  public View still() {
    return new Drawing(
        board(values).scene(), "A tree of " + Text.count(tree.size(), "node") + ", to fill in.");
  }
}
