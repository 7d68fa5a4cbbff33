package plyground.view.internal.queens;

import java.util.List;
import java.util.function.Function;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.local.BeamSearch;
import plyground.local.Cooling;
import plyground.problems.queens.Basins;
import plyground.problems.queens.Generation;
import plyground.problems.queens.Generation.Weights;
import plyground.problems.queens.Queens.Board;
import plyground.problems.queens.SelectionOdds;
import plyground.problems.queens.Successors;
import plyground.view.View;
import plyground.view.internal.Gallery;
import plyground.view.internal.TopicViews;

/** The views of queens, beam rounds, generations and cooling. */
public final class QueensViews implements TopicViews {
  private static final int LONGEST_FRACTION = 11;

  @Override
  public void register(Gallery gallery) {
    gallery.addScene(Board.class, BoardScenes::full, BoardScenes::describe);
    gallery.addThumbnail(Board.class, BoardScenes::thumbnail);
    gallery.addMarked(Board.class, BoardScenes::marked);
    gallery.addScene(Successors.class, SuccessorScenes::step);
    gallery.addScene(Basins.class, BasinScenes::basins);

    var beams = new BeamScenes(gallery);
    gallery.addScene(BeamSearch.Round.class, beams::round);
    gallery.addScene(BeamSearch.History.class, beams::history);
    gallery.addAnimation(BeamSearch.Round.class, beams::animation);
    gallery.addAnimation(BeamSearch.History.class, beams::animation);

    gallery.addScene(Generation.class, GenerationScenes::generation);
    gallery.addScene(Generation.Parent.class, GenerationScenes::parent);
    gallery.addScene(Generation.Mating.class, GenerationScenes::mating);
    gallery.addAnimation(Generation.class, GenerationScenes::animation);
    gallery.addView(SelectionOdds.class, QueensViews::odds);
    gallery.addView(Cooling.class, CoolingViews::view);
  }

  private static View odds(SelectionOdds odds) {
    return View.table(
        List.of(odds.subject(), "As assigned", "By fitness"),
        List.of(
            row("Chance that a draw picks the better board", odds::betterPicked),
            row("Mean count of the two boards", weights -> odds.parentCost()),
            row("Expected count of a child", odds::childCost),
            row("Chance of a solution among the children", odds::solutionBred)));
  }

  private static List<String> row(String measure, Function<Weights, Fraction> value) {
    return List.of(
        measure, cell(value.apply(Weights.AS_ASSIGNED)), cell(value.apply(Weights.BY_FITNESS)));
  }

  /** A decimal, followed by the exact fraction if that is short enough to read. */
  private static String cell(Fraction value) {
    String exact = value.toString();
    String decimal = Text.format("%.3f", value.doubleValue());
    return exact.contains("/") && exact.length() <= LONGEST_FRACTION
        ? decimal + " (" + exact + ")"
        : decimal;
  }
}
