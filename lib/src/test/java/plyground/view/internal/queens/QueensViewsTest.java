package plyground.view.internal.queens;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.problems.queens.Queens.Count.ATTACKED_QUEENS;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import plyground.local.BeamSearch;
import plyground.local.BeamSearch.Round;
import plyground.local.Schedule;
import plyground.local.SimulatedAnnealing;
import plyground.problems.queens.Basins;
import plyground.problems.queens.Generation;
import plyground.problems.queens.Generation.Weights;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;
import plyground.problems.queens.Queens.Move;
import plyground.problems.queens.SelectionOdds;
import plyground.problems.queens.Successors;
import plyground.view.Picture;
import plyground.view.View;
import plyground.view.internal.Animation;
import plyground.view.internal.Gallery;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape;

class QueensViewsTest {
  private static final Queens FOUR = Queens.problem(4);
  private static final List<Board> BEAM = List.of(Queens.board("1111"), Queens.board("3421"));

  private final Random random = new Random(1);
  private final Generation generation = Generation.byDice(FOUR, "254113313312", "1 4 2 5 3 1");

  @Test
  void aBoardShowsItsCountInItsOwnWayAndItsNumber() {
    Board board = Queens.board("2411");
    assertThat(labels(scene(board))).contains("2411", "1 attacking pair", "#392");
    assertThat(labels(scene(board.counting(ATTACKED_QUEENS)))).contains("2 attacked queens");
    assertThat(Picture.of(board)).hasToString("2411: 1 attacking pair, #392");
  }

  @Test
  void aMarkedMoveLeavesTheBoardItsSizeHoweverManyQueensThereAre() {
    for (int n : new int[] {1, 4, 12, 30, 1000}) {
      Board board = Queens.problem(n).initial(random);
      Scene marked = Gallery.ALL.marked(board, new Move(1, board.row(1)));
      assertThat(filled(marked, Colours.HIGHLIGHT)).isEqualTo(1);
      assertThat(marked.width()).isEqualTo(scene(board).width());
      assertThat(marked.height()).isEqualTo(scene(board).height()).isLessThan(450);
    }
  }

  @Test
  void aStepWritesTheCostOfEverySuccessorOnItsSquare() {
    assertThat(labels(scene(Successors.of(Queens.board("1111")))))
        .containsSequence("4", "4", "4", "5", "4", "3", "5", "4", "3", "4", "4", "4");
    assertThat(filled(scene(Successors.of(Queens.board("3421"))), Colours.HIGHLIGHT)).isZero();
  }

  @Test
  void theMapOfBasinsLettersEveryStart() {
    Basins basins = Basins.of(FOUR);
    List<String> labels = labels(scene(basins));
    assertThat(labels).filteredOn(label -> label.matches("[A-Z]")).hasSize(256 + 18);
    assertThat(labels)
        .filteredOn(label -> label.matches("[AB]"))
        .hasSize(basins.solvedStarts() + 2);
  }

  @Test
  void exactlyTheChosenBoardsAreCircledAndOnlyInTheLastFrame() {
    Round<Board> twins = BeamSearch.bestOfEach(2).round(FOUR, List.of(BEAM.get(0), BEAM.get(0)));
    for (Object result : List.of(twins, generation)) {
      Animation animation = Gallery.ALL.animation(result);
      Scene last = animation.frames().apply(animation.length() - 1).scene();
      assertThat(filled(last, Colours.GREEN_WASH)).isEqualTo(2);
      for (int i = 0; i < animation.length() - 1; i++) {
        Scene frame = animation.frames().apply(i).scene();
        assertThat(filled(frame, Colours.GREEN_WASH)).isZero();
        assertThat(last.shapes()).containsAll(labelShapes(frame));
      }
    }
  }

  @Test
  void aGenerationListsEveryRollAndDraw() {
    List<String> labels = labels(scene(generation));
    assertThat(String.join(" ", labels.stream().filter(l -> l.matches("\\d")).toList()))
        .isEqualTo(generation.rolls());
    assertThat(
            String.join(
                " ",
                labels.stream()
                    .filter(l -> l.matches("draw \\d"))
                    .map(l -> l.substring(5))
                    .toList()))
        .isEqualTo(generation.draws());
  }

  @Test
  void aTypedBeamIsDrawnInTheSearchsWayOfCounting() {
    Round<Board> round = BeamSearch.bestOfEach(2).round(Queens.problem(4, ATTACKED_QUEENS), BEAM);
    assertThat(labels(scene(round))).contains("1111 (4)");
  }

  @Test
  void unusualResultsHavePicturesAndFilmsToo() {
    Queens eight = Queens.problem(8);
    List<Board> wide = Stream.generate(() -> eight.initial(random)).limit(12).toList();
    for (Object result :
        List.of(
            Generation.byDice(FOUR, "24133142", ""),
            Generation.byDice(Queens.problem(6), Weights.BY_FITNESS, random),
            BeamSearch.bestOfEach(2).recorded(FOUR, BEAM, random),
            BeamSearch.bestOfEach(2).recorded(FOUR, List.of(Queens.board("2413")), random),
            BeamSearch.bestOfAll(12).maxSteps(2).recorded(eight, wide, random),
            BeamSearch.bestOfAll(2).round(Queens.problem(1), List.of(Queens.board("1"))))) {
      assertThat(Picture.of(result).svg()).doesNotContain("NaN");
      Animation animation = Gallery.ALL.animation(result);
      assertThat(IntStream.range(0, animation.length()).mapToObj(animation.frames()))
          .allMatch(f -> f.reason().endsWith("."));
    }
  }

  @Test
  void theOddsAreATable() {
    assertThat(View.of(SelectionOdds.of(Queens.board("2411"), Queens.board("3313"))).toString())
        .contains("As assigned", "0.200 (1/5)", "0.714 (5/7)");
  }

  @Test
  void coolingIsThreeChartsUnlessNothingWasTried() {
    var cooled = SimulatedAnnealing.of(Schedule.linear(1, 200)).recorded(Queens.problem(3), random);
    assertThat(View.of(cooled).html().split("<img", -1)).hasSize(4);
    var cold = SimulatedAnnealing.of(Schedule.constant(0)).recorded(Queens.problem(3), random);
    assertThat(View.of(cold).toString()).startsWith("Cooled to 0");
  }

  private static Scene scene(Object result) {
    return Gallery.ALL.scene(result);
  }

  private static List<Shape.Label> labelShapes(Scene scene) {
    return scene.shapes().stream()
        .filter(Shape.Label.class::isInstance)
        .map(Shape.Label.class::cast)
        .toList();
  }

  private static List<String> labels(Scene scene) {
    return labelShapes(scene).stream().map(Shape.Label::text).toList();
  }

  private static long filled(Scene scene, String ink) {
    return scene.shapes().stream()
        .filter(s -> s instanceof Shape.Box box && box.pen().fill().equals(ink))
        .count();
  }
}
