package plyground.live.internal;

import static plyground.live.internal.ControlHtml.asking;
import static plyground.live.internal.ControlHtml.attribute;
import static plyground.live.internal.ControlHtml.button;
import static plyground.live.internal.ControlHtml.group;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.Derivation;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.view.Stepper;
import plyground.view.View;
import plyground.view.internal.HtmlView;
import plyground.view.internal.scene.Area;
import plyground.view.internal.tree.TreeDrawing;
import plyground.view.internal.tree.TreePictures;
import plyground.view.internal.tree.TreeScene;

/**
 * A tree to change by clicking. If the lambda gives the tree's derivation, that is drawn on the
 * tree itself, with its stepper below. Any other result stands beside the tree.
 */
public final class TreeEditor implements Control {
  private static final int MOST_NODES = 250;

  private static final double MOST_ZOOM = 1.25;

  /** The steps wait this long, so that the tree reaches the screen first. A click ends the wait. */
  private static final long HEAD_START_NANOS = 100_000_000;

  private static final HtmlView NOTHING = new HtmlView("", "");

  /** A tree, and the id of the node on which the buttons act. */
  private record Version(Tree tree, int selected) {}

  /** What the lambda gave for a tree: a derivation of that same tree, or any other result. */
  private record Outcome(Tree tree, @Nullable Derivation derivation, HtmlView result) {}

  private record StepsOf(Derivation derivation) {}

  private final Tree first;
  private final Function<Tree, ?> lambda;
  private final Deque<Version> earlier = new ArrayDeque<>();
  private Version now;
  private @Nullable Outcome outcome;
  private @Nullable Derivation stepped;
  private String steps = "";

  public TreeEditor(Tree tree, Function<Tree, ?> lambda) {
    first = requireSmall(tree);
    this.lambda = lambda;
    now = new Version(tree, 0);
  }

  static Tree requireSmall(Tree tree) {
    if (tree.size() > MOST_NODES) {
      throw new BadInputException(
          Text.format(
              "A tree to click on can have at most %d nodes, but this one has %,d."
                  + " Use a part of it, as in tree.subtree(node).",
              MOST_NODES, tree.size()));
    }
    return tree;
  }

  @Override
  public void act(Action action) {
    if (action.number() >= now.tree.size()) {
      return; // a click on a picture that has changed since
    }
    Node node = now.tree.nodes().get(action.number() < 0 ? now.selected : action.number());
    if (!allows(action.verb(), node)) {
      return;
    }
    if (action.verb().equals("undo")) {
      now = earlier.pop();
      return;
    }
    Version next = after(action, node);
    if (requireSmall(next.tree).equals(now.tree)) {
      now = new Version(now.tree, next.selected);
      return;
    }
    earlier.push(now);

    now = next;
  }

  private boolean allows(String verb, Node node) {
    int siblings = node.parent().map(parent -> parent.children().size()).orElse(0);
    return switch (verb) {
      case "value" -> node.isLeaf();
      case "probability" -> node.probability().isPresent();
      case "left" -> TreeEdits.placeOf(node) > 0;
      case "right" -> TreeEdits.placeOf(node) + 1 < siblings;
      case "remove" -> siblings > 0;
      case "MAX", "MIN", "CHANCE" -> !node.isLeaf();
      case "undo" -> !earlier.isEmpty();
      case "reset" -> !now.tree.equals(first);
      default -> true;
    };
  }

  private Version after(Action action, Node node) {
    TreeEdits edits = new TreeEdits(now.tree);
    int id = node.id();
    return switch (action.verb()) {
      case "value" -> new Version(edits.withText(node, action.text()), id);
      case "probability" ->
          new Version(edits.withProbability(node, Fraction.parse(action.text())), id);
      case "left" -> new Version(edits.moved(node, -1), neighbour(node, -1).id());
      case "right" -> new Version(edits.moved(node, 1), id + neighbour(node, 1).size());
      case "add" -> new Version(edits.withChild(node), id);
      case "remove" -> new Version(edits.without(node), node.parent().orElseThrow().id());
      case "MAX", "MIN", "CHANCE" ->
          new Version(edits.withPlayer(node, Player.valueOf(action.verb())), id);
      case "notation" -> new Version(Tree.parse(action.text()), 0);
      case "reset" -> new Version(first, 0);
      default -> new Version(now.tree, id);
    };
  }

  private static Node neighbour(Node node, int way) {
    return node.parent().orElseThrow().children().get(TreeEdits.placeOf(node) + way);
  }

  @Override
  public Optional<Task> task() {
    Tree tree = now.tree;
    if (outcome == null || !outcome.tree.equals(tree)) {
      return Optional.of(new Task(tree, "Working", () -> solve(tree)));
    }
    return derivation()
        .filter(derivation -> !derivation.equals(stepped))
        .map(
            derivation ->
                new Task(
                    new StepsOf(derivation), "Drawing the steps", () -> animation(derivation)));
  }

  private Runnable solve(Tree tree) {
    Object result = resultFor(tree);
    Outcome found =
        result instanceof Derivation derivation && derivation.tree().equals(tree)
            ? new Outcome(tree, derivation, NOTHING)
            : new Outcome(tree, null, ControlHtml.drawn(() -> result));
    return () -> {
      outcome = found;
      if (found.derivation == null) {
        steps = "";
      }
    };
  }

  private Object resultFor(Tree tree) {
    try {
      return lambda.apply(tree);
    } catch (BadInputException refused) {
      if (tree.equals(first)) {
        throw refused;
      }
      throw new BadInputException(
          refused.getMessage()
              + " Press Undo to go back. Or copy the notation, and change the search in the cell.");
    }
  }

  private Runnable animation(Derivation derivation) {
    LockSupport.parkNanos(HEAD_START_NANOS);
    String html = Stepper.of(derivation).html();
    return () -> {
      stepped = derivation;
      steps = html;
    };
  }

  /** The derivation of the tree as it is now, once there is one. */
  private Optional<Derivation> derivation() {
    return Optional.ofNullable(outcome)
        .filter(known -> known.tree.equals(now.tree))
        .map(Outcome::derivation);
  }

  @Override
  public Screen screen() {
    String summary = derivation().map(TreePictures::summary).orElse("");
    return new Screen(
        bar(),
        board(),
        outcome == null ? "" : outcome.result.html(),
        ControlHtml.line(summary)
            + ControlHtml.hint(
                "Click a leaf or a probability, type a number, and press Enter."
                    + " The buttons act on the framed node."),
        ControlHtml.copyBox("Notation", now.tree.notation(), "notation"),
        steps);
  }

  private String bar() {
    return group(tool("Move left", "left"), tool("Move right", "right"))
        + group(tool("Add a child", "add"), tool("Remove", "remove"))
        + group(
            kind("△ MAX", Player.MAX), kind("▽ MIN", Player.MIN), kind("○ Chance", Player.CHANCE))
        + group(tool("Undo", "undo"), tool("Start again", "reset"));
  }

  private String tool(String label, String verb) {
    return button(label, verb, allows(verb, now.tree.nodes().get(now.selected)));
  }

  private String kind(String label, Player player) {
    Node node = now.tree.nodes().get(now.selected);
    return ControlHtml.toggle(
        label, player.name(), !node.isLeaf(), !node.isLeaf() && node.player() == player);
  }

  private String board() {
    TreeScene<Node> drawn =
        derivation()
            .map(found -> TreePictures.finished(TreeDrawing.of(found.tree()), found))
            .orElseGet(() -> TreeDrawing.of(now.tree))
            .drawn();
    ClickablePicture overlay = new ClickablePicture(drawn.scene());
    drawn.spots().forEach((node, spot) -> addSpots(overlay, node, spot));
    return overlay.html("The tree", MOST_ZOOM);
  }

  private void addSpots(ClickablePicture overlay, Node node, TreeScene.Spot spot) {
    String select = attribute("data-act", "select " + node.id());
    node.probability()
        .ifPresent(
            p ->
                overlay.spot(
                    wide(spot.labels()),
                    "probability",
                    "Probability of " + node + ": " + p,
                    select + asking("probability " + node.id(), p)));
    String state = select + attribute("aria-pressed", node.id() == now.selected);
    if (node.isLeaf()) {
      String label = "Leaf " + (node.parent().isEmpty() ? "" : node) + ": " + node.utility();
      overlay.spot(
          spot.symbol(), "node", label, state + asking("value " + node.id(), node.utility()));
    } else {
      overlay.spot(spot.symbol(), "node", node.player() + " at " + node, state);
    }
  }

  /** A label as narrow as "1" is hard to hit. */
  private static Area wide(Area area) {
    double width = Math.max(area.width(), 24);
    return new Area(area.x() + (area.width() - width) / 2, area.y(), width, area.height());
  }

  @Override
  public View still() {
    return derivation()
        .map(View::of)
        .orElseGet(() -> outcome == null ? View.of(now.tree) : View.row(now.tree, outcome.result));
  }
}
