package plyground.view.internal.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import plyground.constraint.Csp;
import plyground.exercise.Practice;
import plyground.path.Graph;
import plyground.path.Heuristic;
import plyground.path.PathProblem;
import plyground.path.PathResult;
import plyground.path.PathSearch;
import plyground.problems.maze.Maze;
import plyground.problems.sliding.SlidingPuzzle;
import plyground.view.Picture;
import plyground.view.View;
import plyground.view.internal.Animation;
import plyground.view.internal.Gallery;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.tree.Labels;

class PathViewsTest {
  private static final Graph ODD =
      Graph.parse(
          "start \"<b>\"; goal G; \"<b>\" -> A: 1.25, A -> \"<b>\": 2, A - \"a very long name of a state\": 3, A -> G: 100");

  static Stream<PathProblem<?>> problems() {
    return Stream.of(
        ODD,
        Practice.graph(1),
        Maze.parse("S.#. / ..#G / ...."),
        SlidingPuzzle.parse("1 2 / 3 0"),
        SlidingPuzzle.parse("1 4 2 / 3 0 5 / 6 7 8"));
  }

  @ParameterizedTest(name = "problem {index}")
  @MethodSource("problems")
  void noLabelsOverlapInAnyFrame(PathProblem<?> problem) {
    for (PathSearch search :
        List.of(
            PathSearch.aStar(),
            PathSearch.iterativeDeepening(),
            PathSearch.depthFirst().treeSearch().budget(40))) {
      Animation animation = Gallery.ALL.animation(search.solve(problem));
      for (int i = 0; i < animation.length(); i++) {
        assertThat(Labels.faults(animation.frames().apply(i).scene())).isEmpty();
      }
    }
  }

  @Test
  void aSearchShowsItsTreeAndItsTableWithNamesAsText() {
    PathResult<String> result = PathSearch.uniformCost().solve(ODD);
    assertThat(Picture.of(result).svg())
        .contains("g=101.25", "&lt;b&gt;")
        .doesNotContain("<b>", "Also");
    assertThat(View.of(result).html())
        .contains("Frontier afterwards, with g", "A (1.25)")
        .doesNotContain("<b>");
  }

  @Test
  void aHeuristicMarksItsFaultsInRed() {
    Graph graph = Practice.graph(1);
    assertThat(Picture.of(Heuristic.of(graph)).svg()).doesNotContain(Colours.RED);
    assertThat(Picture.of(Heuristic.of(graph.withEstimate("A", 99))).svg())
        .contains(Colours.RED, "not admissible");
  }

  @Test
  void aFutoshikiFitsThePageWithEveryInequalityOnItsLine() {
    String groups =
        Stream.of("ABCD", "EFGH", "IJKL", "MNOP", "AEIM", "BFJN", "CGKO", "DHLP")
            .map(group -> "alldiff(" + group.replaceAll("\\B", ", ") + ")")
            .collect(Collectors.joining("; "));
    Scene scene =
        Gallery.ALL.scene(
            Csp.parse(
                "ABCDEFGHIJKLMNOP".replaceAll("\\B", ", ")
                    + " in 1..4; A < B; G > K; N < O; "
                    + groups));
    assertThat(scene.width()).isLessThan(900);
    assertThat(Labels.faults(scene)).isEmpty();
    assertThat(Labels.texts(scene))
        .contains("A < B", "G > K", "N < O", "Square 8: alldiff(M, N, O, P)");
  }
}
