package plyground.adversarial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import plyground.core.Fraction;
import plyground.exercise.Exam;
import plyground.game.Player;
import plyground.game.Tree;

/** Conditions, and the fail-hard search, against alpha-beta on trees with numbers in them. */
class UnknownLeavesTest {
  private static String tree(Random random, int depth, boolean isMax) {
    if (depth == 0 || (depth < 3 && random.nextInt(5) == 0)) {
      return List.of("P", "Q", "R", "2", "4", "6", "2", "4", "6").get(random.nextInt(9));
    }
    return Stream.generate(() -> tree(random, depth - 1, !isMax))
        .limit(2)
        .collect(Collectors.joining(", ", isMax ? "max(" : "min(", ")"));
  }

  @Property(tries = 60, seed = "1")
  void eachConditionAgreesWithSubstitution(@ForAll long seed) {
    Random random = new Random(seed);
    UnknownLeaves plain = UnknownLeaves.parse("min(" + tree(random, 3, true) + ", S)");
    boolean isStrict = random.nextBoolean();
    boolean isReversed = random.nextBoolean();
    UnknownLeaves cutting = isStrict ? plain.strict() : plain;
    UnknownLeaves question = isReversed ? cutting.rightToLeft() : cutting;
    Tree.Node node = question.tree().nodes().get(1 + random.nextInt(question.tree().size() - 1));
    List<Condition> answers =
        List.of(
            question.prunesNothing(),
            question.prunes(node.toString()),
            question.isBest(node.toString()),
            question.isOnlyBest(node.toString()));
    for (int i = 0; i < 60; i++) {
      Map<String, Integer> values = new HashMap<>();
      question.unknowns().forEach(letter -> values.put(letter, 1 + random.nextInt(7)));
      Map<String, Fraction> exact = new HashMap<>();
      values.forEach((letter, value) -> exact.put(letter, Fraction.of(value)));
      Tree tree = question.at(exact);
      Tree.Node own = tree.nodes().get(node.id());
      Derivation search =
          AlphaBeta.solve(
              tree,
              isStrict ? AlphaBeta.Cut.STRICT : AlphaBeta.Cut.ON_EQUALITY,
              isReversed ? AlphaBeta.Order.RIGHT_TO_LEFT : AlphaBeta.Order.LEFT_TO_RIGHT);
      List<Tree.Node> best =
          own.parent().orElseThrow().children().stream()
              .filter(Minimax.solve(tree)::isBest)
              .toList();
      assertThat(answers)
          .as("%s in %s", own, tree)
          .map(answer -> answer.holds(values))
          .containsExactly(
              search.pruned().isEmpty(),
              !search.isVisited(own),
              best.contains(own),
              best.equals(List.of(own)));
    }
    assertThat(Exam.prunes(question, node.toString(), answers.get(1).toString()).toString())
        .startsWith("✓");
    answers
        .get(0)
        .difference(answers.get(2))
        .ifPresent(
            found -> {
              Map<String, Double> values = new HashMap<>();
              found.forEach((letter, value) -> values.put(letter, value.doubleValue()));
              assertThat(answers.get(0).holds(values)).isNotEqualTo(answers.get(2).holds(values));
            });
  }

  @Test
  void aWrongConditionGetsValuesThatRefuteIt() {
    UnknownLeaves question = UnknownLeaves.parse("max(P, min(Q, Z = 5))");
    assertThatThrownBy(() -> Exam.prunes(question, "Z", "Q < P"))
        .hasMessageContainingAll(
            "50%", "Try P = 0 and Q = 0. Then Z is pruned, but your condition does not hold.");
    assertThatThrownBy(() -> Exam.prunes(question, "Z", "Q <= P or Q < 3"))
        .hasMessageContainingAll("Z is visited, but your condition holds");
    assertThatThrownBy(() -> Exam.prunes(question, "Z", "Q <= P, Q < 3 or P < 1"))
        .hasMessageContaining("Cannot read");
    assertThat(Exam.prunes(question, "Z", "q = p || not (max(P, Q) > P)").toString())
        .startsWith("✓");
  }

  @Test
  void everyLeafOfASmallTreeMayBeUnknown() {
    assertThat(
            UnknownLeaves.parse("max(min(max(A, B), max(C, D)), min(max(E, F), max(G, H)))")
                .prunes("H"))
        .hasToString("min(max(A, B), max(C, D)) ≥ max(E, F) or G ≥ max(E, F)");
  }

  @Property(tries = 200, seed = "1")
  void failHardVisitsTheSameNodesAndProvesOnlyWhatIsTrue(@ForAll long seed) {
    Random random = new Random(seed);
    Tree tree = Tree.uniform(Player.MAX, 2, random.ints(16, 0, 7).asDoubleStream().toArray());
    Derivation hard = FailHard.solve(tree);
    Derivation exact = Minimax.solve(tree);
    assertThat(hard.pruned()).isEqualTo(AlphaBeta.solve(tree).pruned());
    assertThat(hard.value()).isEqualTo(exact.value());
    assertThat(hard.steps()).noneMatch(step -> step.reason().isBlank());
    for (AlphaBetaTable.Row row : AlphaBetaTable.of(hard).rows()) {
      Fraction truth = exact.valueOf(row.node()).orElseThrow().number();
      assertThat(row.v()).isEqualTo(truth.max(row.entered().alpha()).min(row.entered().beta()));
      assertThat(truth.compareTo(row.v()))
          .matches(
              sign ->
                  switch (hard.valueOf(row.node()).orElseThrow().bound()) {
                    case EXACT -> sign == 0;
                    case AT_MOST -> sign <= 0;
                    case AT_LEAST -> sign >= 0;
                  });
    }
  }
}
