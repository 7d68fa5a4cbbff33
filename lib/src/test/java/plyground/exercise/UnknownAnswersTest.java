package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import plyground.adversarial.WhatIf;
import plyground.core.Fraction;
import plyground.core.NumberSet;
import plyground.exercise.internal.credit.Verdict;
import plyground.game.RandomTrees;
import plyground.game.Tree;

class UnknownAnswersTest {
  private static final Pattern TRY = Pattern.compile("Try x = (\\S+)\\.");
  private static final WhatIf X =
      WhatIf.leaf(
          Tree.parse("max(a: min(3, 12, 8), b: min(X = 2, Y = 4, 6), c: min(14, 5, 2))"), "X");
  private static final WhatIf P =
      WhatIf.probability(Tree.parse("max(safe: 5, bold: C = chance(10, 2))"), "C");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x <= 3",
        "X ≤ 3.",
        "3>=x",
        "x =< 3,0",
        "(-inf, 3]",
        "x in (−∞; 3]",
        "]-oo,3]",
        "]-oo; 3]",
        "for x <= 3 (a tie cuts)",
        "x < 3 or x = 3",
        "x<3, x=3",
        "(-infinity, 2) U [2, 3]",
        "x < 3 ∪ {3}",
        "-∞ < x ⩽ 6/2",
        "x \\leq 3",
        "x <= 3 and x < 9"
      })
  void aSetMayBeWrittenInManyWays(String answer) {
    Reply.passes(() -> Exam.prunes(X, "Y", answer));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2 < x ≤ 5|2 < x ≤ 5",
        "[2, 5)|2 ≤ x < 5",
        "[2,5)|2 ≤ x < 5",
        "[2,5; 3]|5/2 ≤ x ≤ 3",
        "5 >= x > 2|2 < x ≤ 5",
        "x > 2, x < 5|2 < x < 5",
        "x < 2, x > 5|x < 2 or x > 5",
        "x != 3|x < 3 or x > 3",
        "{1, 2}|x = 1 or x = 2",
        "all x but 3|x < 3 or x > 3",
        "(1, 2) or (4, 5)|1 < x < 2 or 4 < x < 5",
        "{1} or {2}|x = 1 or x = 2",
        "none|none",
        "∅|none",
        "all x|every x"
      })
  void theReplySaysHowItReadTheAnswer(String answer, String read) {
    Reply.fails(() -> Exam.prunes(X, "Y", answer), "Your answer is: " + read + ". Try x = ");
  }

  @Test
  void aWrongSetGetsAValueThatRefutesIt() {
    Reply tooMuch =
        Reply.fails(
            () -> Exam.prunes(X, "Y", "x <= 5"),
            "Try x = 4. Then Y is visited, but your answer includes this value.");
    assertThat(tooMuch.verdict().earned()).isZero();
    assertThat(tooMuch.labels()).contains("The tree with x = 4");
    Verdict end =
        Reply.fails(() -> Exam.isBest(X, "b", "x > 3"), "Try x = 3.", "leaves out").verdict();
    assertThat(end.earned()).isEqualTo(0.5);
    assertThat(end.mistake()).isEqualTo("open or closed end");
    assertThat(Reply.to(() -> Exam.isBest(X, "b", "x <= 3")).verdict().mistake())
        .isEqualTo("the opposite range");
    Reply.fails(() -> Exam.prunes(X, "Y", "x <= 3 or greater"), "Cannot read");
    Reply.passes(() -> Exam.isOnlyBest(X, "b", "x > 3"));
    Reply.passes(() -> Exam.isBest(X, "c", "never"));
    Reply.fails(() -> Exam.prunes(X, "Y", "small ones"), "Cannot read", "x <= 3");
    assertThat(Reply.to(() -> Exam.prunes(X, "Y", null)).verdict().status())
        .isEqualTo(Verdict.Status.BLANK);
  }

  @Test
  void oneOfTwoRangesEarnsHalf() {
    WhatIf twice = WhatIf.leaf(Tree.parse("max(a: chance(X = 0, 6), b: max(4, Z = 0))"), "X", "Z");
    assertThat(Reply.to(() -> Exam.isBest(twice, "b", "x <= 2")).verdict().earned()).isEqualTo(0.5);
    assertThat(
            Reply.fails(() -> Exam.isBest(twice, "b", "x <= 2 or x >>"), "Cannot read")
                .verdict()
                .earned())
        .isEqualTo(0.5);
  }

  @Test
  void aProbabilityNeedsNoUpperEnd() {
    for (String answer : List.of("p >= 3/8", "[0.375, 1]", "p ≥ 37.5%", "3/8 ≤ p ≤ 1")) {
      Reply.passes(() -> Exam.isBest(P, "bold", answer));
    }
    Reply.passes(() -> Exam.isBest(P, "bold", "p >= 0.38"));
    Reply.fails(() -> Exam.isBest(P, "bold", "p >= 1/2"), "Try p = ");
  }

  @Test
  void theRootsValueIsOneFormulaOrSeveral() {
    for (String answer :
        List.of(
            "max(3, min(x, 4))",
            "max{3, min{x,4}}",
            "3 if x<=3; x if x<=4; 4 otherwise",
            "3, if x <= 3\nx, if x <= 4\nelse 4",
            "3 if x <= 3; x if 3 < x < 4; 4 otherwise",
            "x < 3: 3\n[3, 4]: v = x\nx > 4: 4",
            "3 for x ≤ 3, x for 3 ≤ x ≤ 4, 4 for x ≥ 4",
            "f(x) = min(4, max(3, 2(x − 1)/2 + 1))")) {
      Reply.passes(() -> Exam.rootValue(X, answer));
    }
    Reply.passes(() -> Exam.rootValue(P, "max(5, 10p + 2(1-p))"));
    assertThat(
            Reply.fails(() -> Exam.rootValue(X, "max(3, x)"), "Try x = 5. Your answer gives 5")
                .verdict()
                .earned())
        .isEqualTo(2.0 / 3);
    Reply.fails(
        () -> Exam.rootValue(X, "3 if x < 3; min(x, 4) if x > 3"), "Try x = 3.", "no value");
    Reply.fails(() -> Exam.rootValue(X, "3 if x < 4; min(x, 4) if x > 3"), "gives 3 there");
    Reply.fails(() -> Exam.rootValue(X, "x*x"), "straight pieces");
    Reply.fails(() -> Exam.rootValue(X, "max(3, min(x, 4)) 7"), "Cannot read");
    Reply.fails(() -> Exam.rootValue(X, "1/0"), "Cannot read");
    Reply.fails(() -> Exam.rootValue(X, "(".repeat(9000)), "Cannot read");
    assertThat(Reply.verdict(() -> Exam.rootValue(X, "3 if x < 3; min(x, 4) if x > 3")).earned())
        .isEqualTo(2.5 / 3);
    assertThat(
            Reply.verdict(() -> Exam.rootValue(X, "3 if x <= 3; y if x < 4; 4 otherwise")).earned())
        .isEqualTo(2.0 / 3);
  }

  @Provide
  Arbitrary<Tree> trees() {
    return RandomTrees.withChance(3, 3)
        .map(tree -> Tree.max(tree, tree.withLeaves(x -> 1 - x)).withNames());
  }

  @Property(tries = 40, seed = "1")
  void whatIsPrintedPassesAndAnotherSetIsTrulyRefuted(
      @ForAll("trees") Tree tree, @ForAll long seed) {
    String[] leaves =
        new Random(seed)
            .ints(3, 0, tree.leaves().size())
            .mapToObj(i -> tree.leaves().get(i).toString())
            .toArray(String[]::new);
    WhatIf x = WhatIf.leaf(tree, leaves[0], leaves);
    NumberSet truth = x.isBest("1");
    NumberSet other = x.prunes(leaves[1]);
    Reply.passes(() -> Exam.isBest(x, "1", truth.toString()));
    Reply reply = Reply.to(() -> Exam.isBest(x, "1", other.toString()));
    assertThat(reply.isPass()).isEqualTo(other.equals(truth));
    Matcher refuting = TRY.matcher(reply.text());
    assertThat(refuting.find()).isEqualTo(!reply.isPass());
    if (!reply.isPass()) {
      Fraction value = Fraction.parse(refuting.group(1));
      assertThat(other.contains(value)).isNotEqualTo(truth.contains(value));
    }
  }
}
