package plyground.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import plyground.local.Run.Kind;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;

class GeneticAlgorithmTest {
  private static final Queens EIGHT = Queens.problem(8);

  private final Random random = new Random(1);

  @Test
  void eachSelectionPicksWithItsOwnProbabilities() {
    assertShares(Selection.byCost(), 0, 1 / 4.0, 3 / 4.0);
    assertShares(Selection.byFitness(), 4 / 7.0, 2 / 7.0, 1 / 7.0);
    assertShares(Selection.byFitness(cost -> 3 - cost), 3 / 5.0, 2 / 5.0, 0);
    assertShares(Selection.byFitness(cost -> 0), 1 / 3.0, 1 / 3.0, 1 / 3.0);
    assertShares(Selection.tournament(2), 5 / 9.0, 3 / 9.0, 1 / 9.0);
  }

  @Test
  void eachCrossoverMakesExactlyItsOwnChildren() {
    assertThat(children(Crossover.onePoint(), "1111", "2222"))
        .containsExactly("1112", "1122", "1222");
    assertThat(children(Crossover.ordered(), "1234", "4321"))
        .containsExactly("1234", "1243", "1432");
    assertThat(children(Crossover.ordered(), "1123", "3444"))
        .containsExactly("1123", "1132", "1312");
    assertThat(children(Crossover.onePoint(), "1", "2")).containsExactly("1");
  }

  @Test
  void eachMutationMakesExactlyItsOwnChanges() {
    assertThat(children(mutating(Mutation.swap()), "123", "")).containsExactly("132", "213", "321");
    assertThat(children(mutating(Mutation.replace(3, 4)), "11", ""))
        .containsExactly("13", "14", "31", "41");
  }

  @Test
  void selectionByFitnessSolvesEightQueensAndSelectionByCostDoesNot() {
    var genetic = GeneticAlgorithm.of(50).maxSteps(150);
    assertThat(solved(genetic)).isGreaterThan(14);
    assertThat(solved(genetic.selection(Selection.byCost()))).isLessThan(3);
  }

  @Test
  void anEliteKeepsTheBestCostFromRisingAndIsNotEvaluatedAgain() {
    Run<Board> run = GeneticAlgorithm.of(6).elites(1).maxSteps(50).run(Queens.problem(30), random);
    assertThat(run.count(Kind.WORSENING)).isZero();
    assertThat(run.evaluations()).isEqualTo(6 + 50 * 5);
  }

  @Test
  void theMutationRateDecidesHowManyChildrenAreMutated() {
    int[] calls = {0};
    var genetic = GeneticAlgorithm.of(100).maxSteps(20).mutation((genes, r) -> calls[0]++);
    genetic.mutationRate(0.25).run(Queens.problem(3), random);
    assertThat(calls[0]).isBetween(440, 560);
  }

  @Test
  void anyProblemBreedsOnceItIsGivenGenes() {
    var terrain = new Terrain(3, 2, 1, 0);
    var genetic = GeneticAlgorithm.of(4);
    assertThatThrownBy(() -> genetic.run(terrain, random))
        .hasMessageContaining("GeneticProblem.of");
    var wrapped = GeneticProblem.of(terrain, place -> new int[] {place}, genes -> genes[0]);
    assertThat(genetic.run(wrapped, random).state()).isEqualTo(3);
  }

  @Test
  void mistakesAndLimitsAreNamed() {
    var genetic = GeneticAlgorithm.of(4);
    assertThatThrownBy(() -> GeneticAlgorithm.of(1)).hasMessageContaining("from 2 to 10,000");
    assertThatThrownBy(() -> genetic.elites(4)).hasMessageContaining("from 0 to 3");
    assertThatThrownBy(() -> genetic.mutationRate(15)).hasMessageContaining("probability");
    refused(genetic.selection(Selection.byFitness(cost -> -cost)), "fitness must be at least 0");
    refused(genetic.selection((costs, r) -> () -> 4), "index that a selection draws");
    refused(genetic.crossover((a, b, r) -> new int[3]), "crossover's child has 3");
    refused(genetic.mutationRate(1).mutation(Mutation.replace(0, 0)), "rows 1 to 8");
    assertThatThrownBy(() -> GeneticAlgorithm.of(10_000).run(Queens.problem(1000), random))
        .hasMessageContaining("at most 4,000");
  }

  private void refused(GeneticAlgorithm genetic, String words) {
    assertThatThrownBy(() -> genetic.run(EIGHT, random)).hasMessageContaining(words);
  }

  private long solved(GeneticAlgorithm genetic) {
    return IntStream.range(0, 20).filter(i -> genetic.run(EIGHT, random).isSolved()).count();
  }

  private void assertShares(Selection selection, double... expected) {
    IntSupplier select = selection.among(new double[] {0, 1, 3}, random);
    double[] shares = new double[3];
    for (int i = 0; i < 10_000; i++) {
      shares[select.getAsInt()] += 1e-4;
    }
    assertThat(shares).containsExactly(expected, within(0.02));
  }

  private static Crossover mutating(Mutation mutation) {
    return (genes, unused, random) -> {
      mutation.mutate(genes, random);
      return genes;
    };
  }

  private List<String> children(Crossover crossover, String first, String second) {
    return Stream.generate(() -> crossover.child(genes(first), genes(second), random))
        .limit(300)
        .map(child -> Arrays.toString(child).replaceAll("\\D", ""))
        .distinct()
        .sorted()
        .toList();
  }

  private static int[] genes(String digits) {
    return digits.chars().map(digit -> digit - '0').toArray();
  }
}
