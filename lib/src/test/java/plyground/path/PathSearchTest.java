package plyground.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import plyground.core.BadInputException;
import plyground.experiment.Batch;
import plyground.path.PathResult.Outcome;
import plyground.problems.sliding.SlidingPuzzle;

class PathSearchTest {
  private static final Graph ROADS =
      Graph.parse(
          "start S; goal G; S -> A: 1, S -> B: 4, A -> B: 2, A -> G: 12, B -> G: 5; h: S = 7, A = 6, B = 2, G = 0");
  private static final Graph RING = Graph.parse("start S; goal G; S - A - B - S, G -> S");

  /** From 1 to a target, by adding 1 or doubling. */
  private record Doubling(int target, double price) implements PathProblem<Integer> {
    @Override
    public Integer start() {
      return 1;
    }

    @Override
    public boolean isGoal(Integer n) {
      return n == target;
    }

    @Override
    public List<Integer> successors(Integer n) {
      return List.of(n + 1, 2 * n);
    }

    @Override
    public double cost(Integer from, Integer to) {
      return price;
    }
  }

  private static String order(PathSearch search, Graph graph) {
    return String.join("", search.solve(graph).expanded());
  }

  @Test
  void eachSearchHasItsOwnOrder() {
    assertThat(PathSearch.breadthFirst().solve(ROADS).path()).containsExactly("S", "A", "G");
    assertThat(PathSearch.uniformCost().solve(ROADS).cost()).isEqualTo(8);
    assertThat(order(PathSearch.aStar(), ROADS)).isEqualTo("SBABG");
    assertThat(order(PathSearch.greedy(), ROADS)).isEqualTo("SBG");
    assertThat(order(PathSearch.weightedAStar(2), ROADS)).isEqualTo("SBG");
    assertThat(PathSearch.depthFirst().solve(ROADS).path()).containsExactly("S", "A", "B", "G");
    assertThat(order(PathSearch.iterativeDeepening(), ROADS)).isEqualTo("S" + "SAB" + "SAG");
    assertThat(PathSearch.depthLimited(1).solve(ROADS).outcome()).isEqualTo(Outcome.CUT_OFF);
  }

  @Test
  void theConventionsChangeTheResult() {
    assertThat(PathSearch.aStar().neverReopen().solve(ROADS).cost()).isEqualTo(9);
    assertThat(PathSearch.uniformCost().earlyGoalTest().solve(ROADS).cost()).isEqualTo(13);
    assertThat(PathSearch.uniformCost().keepFirstPath().solve(ROADS).cost()).isEqualTo(13);
    assertThat(order(PathSearch.uniformCost().treeSearch(), ROADS)).isEqualTo("SABBG");
    assertThat(order(PathSearch.breadthFirst().treeSearchWithoutCycles(), RING)).isEqualTo("SABBA");
    assertThat(order(PathSearch.depthFirst().treeSearch().budget(5), RING)).isEqualTo("SABAB");
    assertThat(PathSearch.iterativeDeepening().solve(RING).outcome()).isEqualTo(Outcome.NO_PATH);
  }

  @Test
  void decimalCostsTieExactly() {
    Graph graph =
        Graph.parse("start S; goal G; S -> M: 0.1, M -> A: 0.2, S -> B: 0.3, A -> G: 1, B -> G: 1");
    assertThat(order(PathSearch.uniformCost(), graph)).isEqualTo("SMABG");
    assertThat(order(PathSearch.uniformCost().ties(Ties.NEWEST), graph)).isEqualTo("SMABG");
    assertThat(order(PathSearch.uniformCost().ties(Ties.OLDEST), graph)).isEqualTo("SMBAG");
    assertThat(order(PathSearch.uniformCost().ties(Ties.REVERSE_ALPHABETICAL), graph))
        .isEqualTo("SMBAG");
  }

  @Test
  void countsGoOnAfterTheStepsAndFillABatch() {
    PathResult<Integer> result = PathSearch.breadthFirst().budget(5_000).solve(new Doubling(-1, 1));
    assertThat(result.outcome()).isEqualTo(Outcome.OUT_OF_BUDGET);
    assertThat(result.isCutShort()).isTrue();
    assertThat(result.steps()).hasSize(1_001);
    assertThat(result.expansions()).isEqualTo(5_000);
    assertThat(result.generated()).isEqualTo(10_001);
    assertThat(
            Batch.run(3, 1, random -> PathSearch.aStar().solve(new Doubling(100, 1))).mean("moves"))
        .hasToString("8 (8 to 8)");
  }

  @Test
  void anEndlessProblemEndsBeforeMemoryDoes() {
    SlidingPuzzle far = SlidingPuzzle.parse("0 15 14 13 / 12 11 10 9 / 8 7 6 5 / 4 3 1 2");
    assertThat(PathSearch.breadthFirst().explore(far).outcome()).isEqualTo(Outcome.OUT_OF_MEMORY);
  }

  @Test
  void aFaultyProblemIsRefused() {
    assertThatThrownBy(() -> PathSearch.uniformCost().solve(new Doubling(5, -1)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("The cost from 1 to 2 is -1");
    assertThatThrownBy(() -> PathSearch.aStar().solve(ROADS.withHeuristic(state -> Double.NaN)))
        .hasMessageContaining("The estimate of S is NaN");
  }

  @Test
  void aHeuristicNamesItsFaults() {
    Heuristic<String> h = Heuristic.of(ROADS);
    assertThat(h.isAdmissible()).isTrue();
    assertThat(h.isConsistent()).isFalse();
    assertThat(h.inconsistentMoves()).hasToString("[A → B, S → B]");
    assertThat(h.consistentValues("B")).hasToString("4 ≤ h ≤ 5");
    assertThat(h.consistentValues("A")).hasToString("none");
    Heuristic<String> higher = Heuristic.of(ROADS.withEstimate("B", 6));
    assertThat(higher.overestimated()).containsExactly("B");
    assertThat(higher.dominates(h)).isTrue();
    assertThat(h.statesBelow(higher)).containsExactly("B");
  }
}
