package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import plyground.adversarial.MonteCarlo;
import plyground.core.BadInputException;
import plyground.exercise.internal.credit.Verdict;
import plyground.game.Player;
import plyground.game.RandomTrees;
import plyground.game.Tree;

class MonteCarloChecksTest {
  private static final String GIVEN = "a: 60/79, b: 1/10, c: 2/11";

  /** Its playouts add a (3), b (2), c (14), c → 1 (14), c → 2 (5) and a → 1 (3). */
  private static final MonteCarlo SEARCH =
      MonteCarlo.solve(
          Tree.parse("max(a: min(3, 12, 8), b: min(X = 2, Y = 4, 6), c: min(14, 5, 2))"),
          30,
          1,
          (node, random) -> node.children().get(0),
          new Random(1));

  private static Verdict selection(String counts, double exploration, String answer) {
    return Reply.verdict(() -> Check.selection(counts, exploration, answer));
  }

  private static Verdict counts(int playout, String answer) {
    return Reply.verdict(() -> Check.counts(SEARCH, playout, answer));
  }

  @Test
  void theConstantDecidesBetweenTheBestAverageAndALittleTriedChild() {
    assertThat(selection(GIVEN, 1.4, "A").message())
        .contains("a: 60/79 + 1.4 × √(ln(100) / 79) ≈ 0.76 + 0.34 ≈ 1.10");
    assertThat(selection(GIVEN, 1.4, "a").isRight()).isTrue();
    assertThat(selection(GIVEN, 1.5, "c").isRight()).isTrue();
    Verdict greedy = selection(GIVEN, 1.5, "a");
    assertThat(greedy.earned()).isZero();
    assertThat(greedy.message())
        .contains("No child has a better average than yours")
        .doesNotContain("c:");
    assertThat(selection(GIVEN, 1.5, "b").message()).doesNotContain("better average");
    assertThat(selection(GIVEN + ", parent: 1000", 1.4, "c").isRight()).isTrue();
  }

  @Test
  void anyTiedChildPassesAndAnUnvisitedOneComesFirst() {
    assertThat(List.of("1", "move 2", "1 or 2"))
        .allMatch(answer -> selection("1/2; 1/2; 0/2", 1, answer).isRight());
    assertThat(selection("1/2; 1/2; 0/2", 1, "1, 2, 3").isRight()).isFalse();
    assertThat(selection("a = 5/5, b = 0/0", 0, "a").mistake())
        .isEqualTo("unvisited child passed over");
    assertThat(selection(GIVEN, 1, " ").status()).isEqualTo(Verdict.Status.BLANK);
    assertThat(selection(GIVEN, 1, "d").message())
        .contains("Cannot read", "\"a\", \"b\" and \"c\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a: 3", "a: 5/4", "a: -1/4", "a: 1/2, parent: 1", "a: 1/99999999999"})
  void countsThatCannotBeAreRefused(String counts) {
    assertThatThrownBy(() -> Check.selection(counts, 1, "a")).isInstanceOf(BadInputException.class);
  }

  @Test
  void atMinALowAverageIsGood() {
    Verdict forMax = Reply.verdict(() -> Check.selection(SEARCH, "c", "move 1"));
    assertThat(forMax.message()).contains("MIN chooses here");
    assertThat(List.of("2", "c 2", "c -> 2"))
        .allMatch(answer -> Reply.verdict(() -> Check.selection(SEARCH, "c", answer)).isRight());
    assertThatThrownBy(() -> Check.selection(SEARCH, "X", "1")).hasMessageContaining("X is a leaf");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "root: 38/5, c: 33/3, c 2: 5/1",
        "The root = 38 / 5; C = 33/3; c → 2 = 5/1; a = 3/1.",
        "root: N=5 U=38\nc: N = 3, U = 33\nc 2: (U=5, N=1)",
        "root: (33 + 5)/(4 + 1) = 38/5，c: 33/3，c 2: 5/1",
        "root 38/5 and c 33.0/3 and c 2 5/1"
      })
  void countsAreReadAsPeopleWriteThem(String answer) {
    assertThat(counts(5, answer).isRight()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "root: 5/2, b: 2/1, X: 2/1 | 0.5 | simulated node counted",
        "root: 5/2, b: 2/1, a: 3/2 | 0.5 | node off the path changed",
        "b: 2/1 | 0.5 | node on the path not updated",
        "root: 5/2, b: -2/1 | 0.5 | total for the wrong player",
        "root: 5/3, b: 2/1 | 0.5 |",
        "root: 2/2, b: 7/1 | 0 |"
      })
  void eachNodeHasItsShareAndOnlyAProvedMistakeIsNamed(
      String answer, double share, String mistake) {
    Verdict verdict = counts(2, answer);
    assertThat(verdict.earned()).isBetween(share - 0.001, share + 0.001);
    assertThat(verdict.mistake()).isEqualTo(mistake);
    assertThat(verdict.picture()).isNotNull();
  }

  @Test
  void aNodeGoesByItsLabelAndATotalMayBeRounded() {
    Tree tree = Tree.parse("max(left: min(q: 1/3, p: 1))");
    var search =
        MonteCarlo.solve(tree, 2, 1, (node, dice) -> node.children().get(0), new Random(1));
    assertThat(
            List.of("root: 2/3/2, left: (2/3)/2, q: 1/3/1", "root = left = 0.67/2, q: N=1 U=0.33"))
        .allMatch(answer -> Reply.verdict(() -> Check.counts(search, 2, answer)).isRight());
    Reply.fails(
        () -> Check.counts(search, 2, "root = left = 0.66/2, q: 0.33/1"), "round correctly");
  }

  @ParameterizedTest
  @ValueSource(strings = {"root: 5/2, z: 2/1", "root: 5, b: 2/1", "root: N=2 U=5, b: 2 1"})
  void anUnreadableItemCostsOnlyItsShare(String answer) {
    Verdict verdict = counts(2, answer);
    assertThat(verdict.status()).isEqualTo(Verdict.Status.UNREADABLE);
    assertThat(verdict.earned()).isEqualTo(0.5);
    assertThat(verdict.mistake()).isNull();
  }

  @Test
  void anAnswerThatCannotBeReadIsExplained() {
    assertThat(counts(2, "root: 5").message()).contains("total/visits");
    assertThat(counts(2, "z: 5/2").message()).contains("No node is reached that way");
    assertThat(counts(2, "b: 2/1, b: 3/1").message()).contains("two different values");
    assertThat(counts(2, "root: 1/0/2").isRight()).isFalse();
    assertThat(counts(2, null).status()).isEqualTo(Verdict.Status.BLANK);
    assertThatThrownBy(() -> Check.counts(SEARCH, 31, "b: 2/1")).hasMessageContaining("1 to 30");
  }

  @Property(tries = 30, seed = "1")
  void whatTheSearchDidNextPasses(@ForAll("thirds") Tree tree) {
    var search = MonteCarlo.solve(tree, 9, new Random(1));
    var path = search.playout(9).path();
    String answer =
        path.stream()
            .map(
                node ->
                    node + ": " + search.counts(node).total() + "/" + search.counts(node).visits())
            .collect(Collectors.joining(", "));
    assertThat(Reply.verdict(() -> Check.counts(search, 9, answer)).isRight()).as(answer).isTrue();
    if (tree.root().player() != Player.CHANCE) {
      assertThat(
              Reply.verdict(() -> Check.selection(search.after(8), path.get(1).move())).isRight())
          .isTrue();
    }
  }

  @Provide
  Arbitrary<Tree> thirds() {
    return RandomTrees.withChance(3, 3)
        .filter(tree -> tree.size() > 1)
        .map(tree -> tree.withLeaves(x -> x / 3));
  }
}
