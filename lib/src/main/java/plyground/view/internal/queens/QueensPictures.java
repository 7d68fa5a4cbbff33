package plyground.view.internal.queens;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import plyground.core.internal.Text;
import plyground.problems.queens.Generation;
import plyground.problems.queens.Generation.Mating;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;
import plyground.view.Picture;
import plyground.view.internal.Drawing;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** The boards of a question, and those of a student's answer as they would stand on paper. */
public final class QueensPictures {
  /** No wider than a printed page, so that nothing shrinks there. */
  private static final double WIDEST = 760;

  private static final TextStyle HEADING = TextStyle.of(14).bold();
  private static final TextStyle TEXT = TextStyle.of(13);

  /**
   * A round of beam search.
   *
   * @param successors for each parent, the boards that are one move from it
   * @param others the boards that belong to no parent
   */
  public record Round(
      List<AnswerBoard> parents, List<List<AnswerBoard>> successors, List<AnswerBoard> others) {}

  private QueensPictures() {}

  public static Picture blank(Board board) {
    return new Drawing(AnswerBoard.plain(board).large(), "The board " + board + ".");
  }

  /** Boards that lead from one to the next. */
  public static Picture steps(List<AnswerBoard> tiles) {
    List<Scene> scenes = new ArrayList<>();
    for (AnswerBoard tile : tiles) {
      Scene scene = tiles.size() <= 2 ? tile.large() : tile.small();
      if (!scenes.isEmpty()) {
        scenes.add(Arrangements.arrow(scene.width() * 0.45));
      }
      scenes.add(scene);
    }
    String text = tiles.stream().map(AnswerBoard::toString).collect(Collectors.joining(", then "));
    return counting(tiles.get(0).board().problem(), Arrangements.flow(8, WIDEST, scenes), text);
  }

  /** Boards side by side, some of them circled. */
  public static Picture choice(Queens problem, List<AnswerBoard> tiles) {
    Scene boards = Arrangements.flow(2, WIDEST, tiles.stream().map(AnswerBoard::small).toList());
    return counting(problem, boards, tiles.isEmpty() ? "No boards" : Text.and(tiles, 12));
  }

  public static Picture rounds(Queens problem, List<Round> rounds) {
    List<Scene> scenes = new ArrayList<>();
    List<String> words = new ArrayList<>();
    for (Round round : rounds) {
      List<Scene> families = new ArrayList<>();
      for (int i = 0; i < round.parents.size(); i++) {
        List<AnswerBoard> below = round.successors.get(i);
        Scene fan = Arrangements.fan(below.stream().map(AnswerBoard::small).toList());
        families.add(Scene.column(0, List.of(round.parents.get(i).small(), fan)));
        words.add(
            "From "
                + round.parents.get(i)
                + ": "
                + (below.isEmpty() ? "none" : Text.and(below, 12)));
      }
      scenes.add(Arrangements.flow(14, WIDEST, families));
      if (!round.others.isEmpty()) {
        if (!round.parents.isEmpty()) {
          scenes.add(Scene.text("Your other boards", TEXT));
        }
        scenes.add(
            Arrangements.flow(2, WIDEST, round.others.stream().map(AnswerBoard::small).toList()));
        words.add(Text.and(round.others, 12));
      }
    }
    return counting(problem, Scene.column(8, scenes), String.join(". ", words));
  }

  /** The two boards of a generation, each under its rolls. */
  public static Picture parents(Generation generation, List<AnswerBoard> tiles, Total total) {
    Queens problem = tiles.get(0).board().problem();
    List<Scene> panels = new ArrayList<>();
    for (int i = 0; i < tiles.size(); i++) {
      Scene dice = GenerationScenes.dice(generation.parents().get(i).rolls(), problem.size());
      panels.add(
          Scene.column(
              6, List.of(Scene.text("Board " + (i + 1), HEADING), dice, tiles.get(i).large())));
    }
    String sum = "Total = " + total.text;
    Scene line =
        Scene.text(
            sum + (total.isSlip ? "  ✗" : ""), total.isSlip ? HEADING.in(Colours.RED) : HEADING);
    Scene scene = Scene.column(6, List.of(Arrangements.flow(20, WIDEST, panels), line));
    return counting(problem, scene, Text.and(tiles) + ". " + sum);
  }

  /** The Total that a student gave. */
  public record Total(String text, boolean isSlip) {}

  /** The children two by two, under the draws and rolls of their crossover. */
  public static Picture children(Generation generation, List<AnswerBoard> tiles) {
    Queens problem = generation.parents().get(0).board().problem();
    List<Scene> panels = new ArrayList<>();
    for (int i = 0; i < generation.matings().size(); i++) {
      Mating mating = generation.matings().get(i);
      List<Scene> pair = tiles.stream().skip(2L * i).limit(2).map(AnswerBoard::small).toList();
      Scene cut = GenerationScenes.dice(mating.rolls(), problem.size() - 1);
      panels.add(
          Scene.column(
              4,
              List.of(
                  Scene.text("Crossover " + (i + 1), HEADING),
                  Scene.text("draws " + Text.and(mating.draws()), TEXT),
                  Scene.row(6, List.of(Scene.text("cut", TEXT), cut)),
                  Arrangements.flow(0, WIDEST, pair))));
    }
    return counting(problem, Arrangements.flow(12, WIDEST, panels), Text.and(tiles, 12));
  }

  private static Picture counting(Queens problem, Scene scene, String description) {
    String way =
        problem.count() == Queens.Count.PAIRS
            ? "Counting attacking pairs."
            : "Counting attacked queens.";
    return new Drawing(
        Scene.column(9, List.of(scene, Scene.text(way, TEXT.in(Colours.GREY)))),
        description + ". " + way);
  }
}
