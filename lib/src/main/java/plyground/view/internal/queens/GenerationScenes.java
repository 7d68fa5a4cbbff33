package plyground.view.internal.queens;

import java.util.ArrayList;
import java.util.List;
import plyground.core.internal.Text;
import plyground.problems.queens.Generation;
import plyground.problems.queens.Generation.Mating;
import plyground.problems.queens.Generation.Parent;
import plyground.problems.queens.Generation.Weights;
import plyground.problems.queens.Queens.Board;
import plyground.view.internal.Animation;
import plyground.view.internal.Animation.Frame;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/**
 * A generation by dice, with every roll and draw. Each column is tinted as the board it is from.
 */
final class GenerationScenes {
  /** Stages 0 and 1 roll the boards, and stage 2 shares out the draws. */
  private static final int TOTAL_STAGE = 2;

  /** A mating shows its draws, then its cut, then its children. */
  private static final int MATING_STAGES = 3;

  private static final String FIRST_TINT = "#b9d7f0";
  private static final String SECOND_TINT = "#fbd3ac";
  private static final double DIE = 19;
  private static final double DICE_WIDTH = 160;
  private static final TextStyle TEXT = TextStyle.of(13);

  private GenerationScenes() {}

  static Scene generation(Generation generation) {
    return stage(generation, lastStage(generation)).captioned(generation.summary());
  }

  static Scene parent(Parent parent) {
    Board board = parent.board();
    return Scene.column(8, List.of(dice(parent.rolls(), board.size()), BoardScenes.full(board)));
  }

  static Scene mating(Mating mating) {
    return mating(mating, MATING_STAGES, List.of(false, false)).padded(4);
  }

  static Animation animation(Generation generation) {
    return new Animation(
        lastStage(generation) + 1,
        stage -> new Frame(stage(generation, stage), reason(generation, stage)));
  }

  private static int lastStage(Generation generation) {
    int matings = generation.matings().size();
    return matings == 0 ? TOTAL_STAGE : TOTAL_STAGE + MATING_STAGES * matings + 1;
  }

  private static Scene stage(Generation generation, int stage) {
    List<Scene> rolled = new ArrayList<>();
    for (int i = 0; i < 2; i++) {
      rolled.add(Arrangements.shownIf(stage >= i, rolled(generation, i, stage >= TOTAL_STAGE)));
    }
    Scene total = Scene.text("Total = " + generation.total(), TextStyle.of(14).bold());
    rolled.add(Arrangements.shownIf(stage >= TOTAL_STAGE, total));
    List<Scene> panels = new ArrayList<>(List.of(Scene.column(10, rolled)));
    // A board that was born twice is circled once.
    List<Board> toCircle =
        new ArrayList<>(stage == lastStage(generation) ? generation.best() : List.of());
    for (int i = 0; i < generation.matings().size(); i++) {
      Mating mating = generation.matings().get(i);
      List<Boolean> circled = mating.children().stream().map(toCircle::remove).toList();
      int shown = stage - TOTAL_STAGE - i * MATING_STAGES;
      Scene title = Scene.text("Crossover " + (i + 1), TextStyle.of(14).bold());
      Scene panel = Scene.column(4, List.of(title, mating(mating, shown, circled)));
      panels.add(ruled(Arrangements.shownIf(shown > 0, panel)));
    }
    return Arrangements.flow(8, Double.POSITIVE_INFINITY, panels);
  }

  private static Scene rolled(Generation generation, int index, boolean hasShare) {
    Parent parent = generation.parents().get(index);
    Board board = parent.board();
    var sketch =
        new QueensSketch(board, BoardScenes.SMALL).chequer(1, board.size(), tint(index + 1));
    Scene share = Scene.text(share(generation, index), TEXT);
    return Scene.column(
        4,
        List.of(
            Scene.text("Board " + (index + 1), TextStyle.of(14).bold()),
            dice(parent.rolls(), board.size()),
            Scene.row(
                10, List.of(sketch.attacks().queens().scene(), BoardScenes.smallCaption(board))),
            Arrangements.shownIf(hasShare, share)));
  }

  /** A mating with the first so many of its stages shown. */
  private static Scene mating(Mating mating, int shown, List<Boolean> circled) {
    int size = mating.parents().get(0).size();
    List<Scene> parents = new ArrayList<>();
    List<Scene> children = new ArrayList<>();
    for (int i = 0; i < 2; i++) {
      int pick = mating.picks().get(i);
      var parent = new QueensSketch(mating.parents().get(i), BoardScenes.SMALL);
      parent.chequer(1, size, tint(pick)).attacks().queens();
      List<String> lines = List.of("draw " + mating.draws().get(i), "→ board " + pick);
      Scene grid = (shown > 1 ? parent.cut(mating.cut()) : parent).scene();
      Board board = mating.children().get(i);
      var child = new QueensSketch(board, BoardScenes.SMALL);
      child.chequer(1, mating.cut(), tint(pick));
      child.chequer(mating.cut() + 1, size, tint(mating.picks().get(1 - i)));
      Scene tile = Arrangements.circledIf(circled.get(i), BoardScenes.small(board, child));
      children.add(tile);
      parents.add(
          Arrangements.centred(
              Scene.column(9, List.of(Scene.text(lines, TEXT), grid)), tile.width()));
    }
    Scene cut = Scene.text("cut after column " + mating.cut(), TEXT);
    return Scene.column(
        8,
        List.of(
            Scene.row(2, parents),
            Arrangements.shownIf(
                shown > 1, Scene.column(2, List.of(dice(mating.rolls(), size - 1), cut))),
            Arrangements.shownIf(shown > 2, Scene.row(2, children))));
  }

  /** A die for each roll; one above the highest useful number is struck out. */
  static Scene dice(List<Integer> rolls, int highest) {
    List<Scene> dice = new ArrayList<>();
    for (int roll : rolls) {
      boolean isKept = roll <= highest;
      Canvas canvas = new Canvas();
      canvas.roundedBox(0, 0, DIE, DIE, 4, Pen.line(isKept ? Colours.BLACK : Colours.FAINT, 1.2));
      canvas.text(
          DIE / 2, DIE / 2, Integer.toString(roll), isKept ? TEXT.bold() : TEXT.in(Colours.GREY));
      if (!isKept) {
        canvas.line(1, DIE - 1, DIE - 1, 1, Pen.line(Colours.RED, 1));
      }
      dice.add(canvas.scene(DIE, DIE));
    }
    return Arrangements.flow(4, DICE_WIDTH, dice);
  }

  private static Scene ruled(Scene panel) {
    Canvas canvas = new Canvas();
    canvas.line(0, 0, 0, panel.height(), Pen.line(Colours.FAINT, 1));
    canvas.place(panel, 8, 0);
    return canvas.scene(panel.width() + 8, panel.height());
  }

  private static String tint(int board) {
    return board == 1 ? FIRST_TINT : SECOND_TINT;
  }

  /** As in "B₂ = 4: draws 2 to 5". */
  private static String share(Generation generation, int index) {
    int weight = generation.parents().get(index).weight();
    int first = index == 0 ? 1 : generation.total() - weight + 1;
    String name = generation.weights() == Weights.AS_ASSIGNED ? "B" : "F";
    String draws =
        switch (weight) {
          case 0 -> "no draw";
          case 1 -> "draw " + first;
          default -> "draws " + first + " to " + (first + weight - 1);
        };
    return name + (index == 0 ? "₁" : "₂") + " = " + weight + ": " + draws;
  }

  private static String reason(Generation generation, int stage) {
    if (stage == lastStage(generation)) {
      return generation.summary();
    }
    if (stage < TOTAL_STAGE) {
      return "Board " + (stage + 1) + ". " + generation.parents().get(stage);
    }
    int limit = generation.parents().get(0).weight();
    if (stage == TOTAL_STAGE) {
      return Text.format(
          "Total = %d + %d = %d. A draw of at most %d picks board 1, and a higher one board 2.",
          limit, generation.total() - limit, generation.total(), limit);
    }
    Mating mating = generation.matings().get((stage - TOTAL_STAGE - 1) / MATING_STAGES);
    return switch ((stage - TOTAL_STAGE - 1) % MATING_STAGES) {
      case 0 -> pick(mating, 0, limit) + " " + pick(mating, 1, limit);
      case 1 ->
          Text.format(
              "The die shows %s: cut both parents after column %d.",
              String.join(", then ", mating.rolls().stream().map(String::valueOf).toList()),
              mating.cut());
      default ->
          mating.parents().get(0).equals(mating.parents().get(1))
              ? "Both parents are "
                  + mating.parents().get(0)
                  + ", so both children are copies of it."
              : "Swapping the parts after the cut gives " + Text.and(mating.children()) + ".";
    };
  }

  private static String pick(Mating mating, int index, int limit) {
    int pick = mating.picks().get(index);
    return Text.format(
        "Draw %d %s %d picks board %d.",
        mating.draws().get(index), pick == 1 ? "≤" : ">", limit, pick);
  }
}
