package plyground.view.internal.montecarlo;

import static plyground.core.internal.Text.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import plyground.adversarial.MonteCarlo;
import plyground.adversarial.MonteCarlo.Playout;
import plyground.adversarial.internal.search.Ucb1;
import plyground.adversarial.internal.search.Ucb1Working;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.view.internal.Animation;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;
import plyground.view.internal.tree.NodeMark;
import plyground.view.internal.tree.NodeMark.Edge;
import plyground.view.internal.tree.NodeMark.Look;
import plyground.view.internal.tree.TreeDrawing;

/** The four phases of each playout. Under the tree stand the UCB1 sums behind each choice. */
final class PlayoutAnimation {
  private static final int MOST_PLAYOUTS = 50;
  private static final int MOST_SUMS = 9;
  private static final int LONGEST_NAME = 24;
  private static final double GAP = 14;
  private static final TextStyle SUM = TextStyle.of(14).start();

  private static final List<String> CODE =
      List.of(
          "for each playout:",
          "  select: go down by the largest UCB1",
          "  expand: add the first new child",
          "  simulate: play on to a leaf",
          "  back-propagate: on the way up,",
          "    N ← N + 1 and U ← U + utility",
          "return the move with the largest N");

  /** A phase of a playout, and its line in the pseudocode. */
  private record Phase(String name, int line) {
    static final Phase SELECTION = new Phase("selection", 1);
    static final Phase EXPANSION = new Phase("expansion", 2);
    static final Phase SIMULATION = new Phase("simulation", 3);
    static final Phase BACK_PROPAGATION = new Phase("back-propagation", 4);
  }

  /** One line under the tree. */
  private record Line(String name, String text, boolean isChosen) {}

  private record Shot(TreeDrawing<Tree.Node> board, List<Line> sums, String reason, int line) {}

  private final MonteCarlo search;
  private final TreeDrawing<Tree.Node> blank;
  private final List<Shot> shots = new ArrayList<>();

  private PlayoutAnimation(MonteCarlo search) {
    this.search = search;
    this.blank = CountTrees.blank(search);
  }

  static Animation of(MonteCarlo search) {
    PlayoutAnimation animation = new PlayoutAnimation(search);
    animation.shots.add(
        new Shot(animation.board(search.after(0)), List.of(), animation.opening(), 0));
    int shown = Math.min(MOST_PLAYOUTS, search.playouts().size());
    for (int number = 1; number <= shown; number++) {
      animation.add(search.playout(number), search.after(number - 1), search.after(number));
    }
    String skipped =
        shown == search.playouts().size()
            ? ""
            : format("Only the first %d playouts are shown step by step. ", shown);
    animation.shots.add(
        new Shot(
            CountTrees.withBestMove(animation.board(search), search),
            List.of(),
            skipped + search,
            CODE.size() - 1));
    return animation.animation();
  }

  private String opening() {
    if (search.hasGivenCounts()) {
      return "These are the given counts. " + CountTrees.key(search);
    }
    Ucb1 rule = Ucb1.of(search.exploration(), search.tree());
    String start =
        "The search tree holds only the root. N counts a node's visits, and U adds up their utilities for MAX.";
    if (!search.isScaled() || rule.least() == rule.most()) {
      return start;
    }
    return format(
        "%s UCB1 needs averages from 0 to 1, so it counts %s as 0 and %s as 1.",
        start, Text.signed(Text.number(rule.least())), Text.signed(Text.number(rule.most())));
  }

  private TreeDrawing<Tree.Node> board(MonteCarlo moment) {
    return CountTrees.write(blank.copy(), moment);
  }

  private void add(Playout playout, MonteCarlo before, MonteCarlo after) {
    List<Tree.Node> path = playout.path();
    Tree.Node last = playout.from();
    boolean adds = before.counts(last).visits() == 0;
    TreeDrawing<Tree.Node> board = board(before);
    if (adds && path.size() == 2) {
      Tree.Node root = path.get(0);
      String why =
          root.player() == Player.CHANCE
              ? "It starts at the root, where chance decides."
              : "It stays at the root, which has a move that was never tried.";
      shoot(playout, Phase.SELECTION, board, root, List.of(), why);
    }
    for (Tree.Node node : path.subList(1, path.size())) {
      boolean isNew = before.counts(node).visits() == 0;
      board.change(node, mark -> mark.with(Edge.PATH));
      if (isNew) {
        board.change(node, mark -> mark.with(Look.PLAIN).noting(List.of("N=0", "U=0")));
      }
      shoot(
          playout,
          isNew ? Phase.EXPANSION : Phase.SELECTION,
          board,
          node,
          sums(before, node),
          choice(before, node));
    }
    if (!adds) {
      shoot(
          playout,
          Phase.EXPANSION,
          board,
          last,
          List.of(),
          format(
              search.hasGivenCounts()
                  ? "The given tree ends at %s, so no child is added."
                  : "The game ends at %s, so there is no child to add.",
              last));
    }
    for (Tree.Node node = playout.leaf(); !node.equals(last); node = node.parent().orElseThrow()) {
      board.change(node, mark -> mark.with(Edge.PATH));
    }
    shoot(playout, Phase.SIMULATION, board, playout.leaf(), List.of(), simulation(playout));
    TreeDrawing<Tree.Node> updated = board(after);
    path.forEach(node -> updated.change(node, mark -> mark.with(Edge.PATH).with(Look.CURRENT)));
    shoot(
        playout,
        Phase.BACK_PROPAGATION,
        updated,
        path.get(0),
        List.of(),
        CountTrees.update(search, playout));
  }

  private void shoot(
      Playout playout,
      Phase phase,
      TreeDrawing<Tree.Node> board,
      Tree.Node current,
      List<Line> sums,
      String why) {
    Interrupts.check();
    String reason = format("Playout %d, %s. %s", playout.number(), phase.name(), why);
    shots.add(
        new Shot(
            board.copy().change(current, mark -> mark.with(Look.CURRENT)),
            sums,
            reason,
            phase.line()));
  }

  /** Why the playout went to this child. */
  private static String choice(MonteCarlo before, Tree.Node child) {
    Tree.Node node = child.parent().orElseThrow();
    String place = node.toString().matches("[0-9]+") ? "node " + node : node.toString();
    boolean isNew = before.counts(child).visits() == 0;
    if (node.player() == Player.CHANCE) {
      return format(
          "At %s, chance draws %s, whose probability is %s.%s",
          place,
          name(child),
          NodeMark.number(child.probability().orElseThrow()),
          isNew ? " It is new, so it joins the search tree." : "");
    }
    if (isNew) {
      return format(
          "At %s, %s was never tried, so its UCB1 sum is ∞. As the first such move, it joins the search tree.",
          place, name(child));
    }
    Map<Tree.Node, Double> sums = before.ucb1(node);
    double largest = Collections.max(sums.values());
    long tied = sums.values().stream().filter(sum -> sum >= largest - Ucb1.TIE).count();
    return format(
        "At %s, %s takes %s, %s.",
        place,
        node.player(),
        name(child),
        sums.size() == 1
            ? "the only move"
            : format(
                tied > 1
                    ? "the first of the moves that tie for the largest UCB1 sum, %s"
                    : "which has the largest UCB1 sum, %s",
                Ucb1Working.rounded(largest, Ucb1Working.decimalsFor(sums.values()))));
  }

  private String simulation(Playout playout) {
    String worth = Text.signed(playout.result());
    if (search.hasGivenCounts()) {
      return format(
          "The game is played on from %s. Its result is given: %s.", playout.from(), worth);
    }
    return playout.from().equals(playout.leaf())
        ? format("There is nothing left to play: %s is a leaf, worth %s.", playout.leaf(), worth)
        : format(
            "The game is played on from %s, and no nodes are added. It ends at %s, which is worth %s.",
            playout.from(), playout.leaf(), worth);
  }

  /** The sums of a child and its siblings. Of very many, the chosen one stays among those shown. */
  private List<Line> sums(MonteCarlo before, Tree.Node chosen) {
    Tree.Node node = chosen.parent().orElseThrow();
    if (node.player() == Player.CHANCE) {
      return List.of();
    }
    Map<Tree.Node, String> working = before.ucb1Working(node);
    List<Tree.Node> children = node.children();
    int from = Math.max(0, children.indexOf(chosen) + 1 - MOST_SUMS);
    List<Line> lines = new ArrayList<>();
    lines.add(
        new Line("UCB1", "the average for " + node.player() + " + the exploration bonus", false));
    for (Tree.Node child : children.subList(from, Math.min(children.size(), from + MOST_SUMS))) {

      lines.add(
          new Line(
              name(child) + ":", Objects.requireNonNull(working.get(child)), child.equals(chosen)));
    }
    if (children.size() > MOST_SUMS) {
      lines.add(new Line("", "and " + Text.count(children.size() - MOST_SUMS, "more move"), false));
    }
    return lines;
  }

  private static String name(Tree.Node child) {
    boolean isOutcome = child.probability().isPresent();
    String move =
        child.move().matches("#?[0-9]+")
            ? (isOutcome ? "outcome " : "move ") + child.move()
            : child.move();
    return TextStyle.oneLine(child.name().orElse(move), LONGEST_NAME);
  }

  /** Every frame has room for the largest table of sums, so that the tree does not move. */
  private Animation animation() {
    IntFunction<Scene> trees = TreeDrawing.frames(shots.stream().map(Shot::board).toList());
    List<Scene> tables = shots.stream().map(shot -> table(shot.sums())).toList();
    double width = tables.stream().mapToDouble(Scene::width).max().orElse(0);
    double height = tables.stream().mapToDouble(Scene::height).max().orElse(0);
    return new Animation(
        CODE,
        shots.size(),
        i -> {
          Scene both =
              Scene.column(GAP, List.of(trees.apply(i), tables.get(i).sized(width, height)));
          return new Animation.Frame(both, shots.get(i).reason(), shots.get(i).line());
        });
  }

  private static Scene table(List<Line> lines) {
    double indent =
        8 + lines.stream().mapToDouble(line -> SUM.bold().widthOf(line.name())).max().orElse(0);
    double width =
        lines.stream()
            .mapToDouble(line -> indent + SUM.bold().widthOf(line.text()))
            .max()
            .orElse(0);
    Canvas canvas = new Canvas();
    for (int i = 0; i < lines.size(); i++) {
      TextStyle type = lines.get(i).isChosen() ? SUM.bold() : SUM;
      double y = (i + 0.5) * SUM.lineHeight();
      canvas.text(0, y, lines.get(i).name(), type);
      canvas.text(indent, y, lines.get(i).text(), type);
    }
    return canvas.scene(width, lines.size() * SUM.lineHeight());
  }
}
