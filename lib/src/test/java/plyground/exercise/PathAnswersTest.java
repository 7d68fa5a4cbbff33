package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import plyground.path.Graph;
import plyground.path.Heuristic;
import plyground.path.PathSearch;
import plyground.view.Picture;

class PathAnswersTest {
  static final Graph ROADS =
      Graph.parse(
          "start S; goal G; S -> A: 1, S -> B: 4, A -> B: 2, A -> G: 12, B -> G: 5; h: S = 7, A = 6, B = 2, G = 0");
  private static final PathSearch A_STAR = PathSearch.aStar();

  @Test
  void anOrderMayBeWrittenInManyWays() {
    for (String answer :
        List.of(
            "SBABG",
            "S-B-A-B-G",
            "S → B → A → B",
            "s b a b g",
            "[S, B, A, B, G]",
            "S(7), B(6), A(7), B(5), G(8)")) {
      Reply.passes(() -> PathCheck.expanded(A_STAR, ROADS, answer));
    }
    Reply.passes(() -> PathCheck.frontier(A_STAR, ROADS, 2, "A (7), G (9)"));
    Reply.passes(() -> PathCheck.frontier(A_STAR, ROADS, 2, "G: 9 + 0 = 9, A: 1 + 6"));
    Reply.passes(() -> PathCheck.frontier(A_STAR, ROADS, 5, "empty"));
    Reply.passes(() -> PathCheck.consistentValues(ROADS, "A", "none"));
  }

  @Test
  void theClassicMistakesAreNamed() {
    assertThat(Reply.verdict(() -> PathCheck.expanded(A_STAR, ROADS, "S A B G")).mistake())
        .isEqualTo("ignores the heuristic");
    assertThat(
            Reply.verdict(() -> PathCheck.expanded(PathSearch.uniformCost(), ROADS, "S A G"))
                .mistake())
        .isEqualTo("tests for the goal too early");
    assertThat(Reply.verdict(() -> PathCheck.path(A_STAR, ROADS, "S B A B G")).mistake())
        .isEqualTo("order given for the path");
    assertThat(Reply.verdict(() -> PathCheck.frontier(A_STAR, ROADS, 2, "A = 1, G = 9")).mistake())
        .isEqualTo("g given for the priority");
    assertThat(Reply.verdict(() -> PathCheck.consistentValues(ROADS, "B", "h <= 5")).mistake())
        .isEqualTo("admissible for consistent");
    // Greedy search, an early test and never reopening all return this path.
    assertThat(Reply.verdict(() -> PathCheck.path(A_STAR, ROADS, "S B G")).mistake()).isNull();
  }

  @Test
  void aSlipCostsItsShareAndCostsOnce() {
    assertThat(Reply.verdict(() -> PathCheck.expanded(A_STAR, ROADS, "S B A G")).earned())
        .isEqualTo(0.75);
    assertThat(Reply.verdict(() -> PathCheck.admissibleValues(ROADS, "B", "h < 5")).earned())
        .isEqualTo(0.5);
    Reply.passes(() -> PathCheck.cost(A_STAR, ROADS, "S B G", "9"));
    Reply.fails(() -> PathCheck.cost(A_STAR, ROADS, "S G", "9"), "not 9");
  }

  @Test
  void practiceGraphsTellTheSearchesApart() {
    List<Graph> graphs = IntStream.range(0, 12).mapToObj(Practice::graph).toList();
    assertThat(graphs).doesNotHaveDuplicates().contains(Practice.graph(3));
    for (Graph graph : graphs) {
      assertThat(Heuristic.of(graph).isConsistent()).isTrue();
      assertThat(PathSearch.greedy().solve(graph).cost()).isGreaterThan(A_STAR.solve(graph).cost());
      assertThat(Reply.labels(Picture.of(graph))).noneMatch(label -> label.startsWith("Also"));
    }
  }
}
