package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.Derivation;
import plyground.adversarial.IterativeDeepening;
import plyground.adversarial.MaxN;
import plyground.adversarial.WhatIf;
import plyground.constraint.Csp;
import plyground.exercise.internal.credit.Verdict;
import plyground.game.Tree;
import plyground.game.VectorTree;
import plyground.view.Picture;
import plyground.view.View;
import plyground.view.internal.Gallery;
import plyground.view.internal.tree.Labels;

/** Other ways in which students write exam questions and their answers. */
class ExamSpellingsTest {
  private final Tree tree =
      Tree.parse("A=max(l: B=min(D=max(3,5),E=max(X=6,Y=9)), r: C=min(F=max(1,Z=2),G=max(0,-1)))");
  private final Derivation search = AlphaBeta.solve(tree);

  private static void earns(double share, String words, Supplier<View> check) {
    Verdict verdict = Reply.verdict(check);
    assertThat(verdict.message()).contains(words);
    assertThat(verdict.earned()).as(verdict.message()).isEqualTo(share);
  }

  @Test
  void aCorrectlyRoundedNumberIsRight() {
    WhatIf p = WhatIf.probability(Tree.parse("max(safe: 4, bold: C = chance(10, 1))"), "C");
    for (String answer : List.of("p >= 0.33", "[0.333, 1]", ">= 33%", "p ≥ 0,33")) {
      earns(1, "1/3", () -> Exam.isBest(p, "bold", answer));
    }
    for (String answer : List.of("p >= 0.3", "p >= 0.34", "p <= 0.33", "p != 1/3")) {
      earns(0, "Try p", () -> Exam.isBest(p, "bold", answer));
    }
    Reply.passes(() -> Exam.rootValue(p, "4 if p < 0.33; 9p + 1 if p >= 0.33"));
    WhatIf x = WhatIf.leaf(Tree.parse("chance(X = 0, 1, -3)"), "X");
    Reply.passes(() -> Exam.rootValue(x, "0.33x -0.67"));
    Reply.fails(() -> Exam.rootValue(x, "0.3x - 0.67"), "Try x");
  }

  @Test
  void aPrunedNodeMayBeMarked() {
    String rest = "A=5, B=5, C<=2, D=5, E>=6, F=2";
    for (String mark : List.of("pruned", "x", "-", "?")) {
      Reply.passes(() -> Exam.bounds(search, rest + ", G=" + mark));
      Reply.passes(() -> Exam.bounds(search, "G = Y = " + mark + "; " + rest));
    }
    earns(5.0 / 6, "F is not pruned", () -> Exam.bounds(search, rest.replace("F=2", "F=x")));
    earns(5.0 / 6, "Z is not pruned", () -> Exam.bounds(search, rest + ", Z pruned"));
    earns(0, "", () -> Exam.bounds(search, "A=x, B=x, G=x"));
    Derivation small = AlphaBeta.solve(Tree.parse("A=max(3, B=min(2, C=max(4, 5)))"));
    String windows = "A: (-inf, inf) -> (3, inf); C: pruned; B: (3, inf) -> (3, inf)";
    Reply.passes(() -> Exam.windows(small, windows));
  }

  @Test
  void leavesGoByNameOrByValue() {
    for (String answer : List.of("9, 0, -1", "9 0 -1", "9, G", "Y, 0 and -1.")) {
      Reply.passes(() -> Exam.pruned(search, answer));
    }
    earns(0, "", () -> Exam.pruned(search, "3, 5"));
    Derivation twins = AlphaBeta.solve(Tree.parse("max(min(7, 8), min(2, 8))"));
    earns(0, "More than one leaf", () -> Exam.pruned(twins, "8"));
    for (String answer : List.of("3, 5, X, 1, Z", "3 -> 5 -> 6 -> 1 -> 2", "[3 5 X 1 Z]")) {
      Reply.passes(() -> Exam.evaluated(search, answer));
    }
  }

  @Test
  void theUnknownAndBracketsMayBeLeftOut() {
    Reply.passes(() -> Exam.prunes(WhatIf.leaf(tree, "X"), "Y", ">= 5"));
    var three = VectorTree.parse("p1(p2((1, 2, 6), (4, 3, 3)), p2((6, 1, 2), (7, 4, 1)))");
    Reply.passes(() -> Exam.payoffs(MaxN.solve(three.withLetters()), "A=7,4,1; B=4,3,3, C: 7 4 1"));
  }

  @Test
  void initialsStandForValues() {
    Csp map = Csp.parse("WA, NT, SA in {red, green, blue}; alldiff(WA, NT, SA)");
    Reply.passes(() -> ConstraintCheck.forwardChecking(map, "wa=G", "NT=RB; SA=br"));
    earns(0, "Cannot read", () -> ConstraintCheck.forwardChecking(map, "WA=G", "NT=RX"));
    assertThatThrownBy(() -> ConstraintCheck.forwardChecking(map, "WA=pink", "NT=b"))
        .hasMessageContaining("Expected a value of WA");
  }

  @Test
  void errorsSayHowToNameAnUnknown() {
    assertThatThrownBy(() -> WhatIf.leaf(tree, "x")).hasMessageContaining("Did you mean \"X\"?");
    assertThatThrownBy(() -> WhatIf.leaf(tree.withLetters(), "X")).hasMessageContaining("L1, L2");
    assertThatThrownBy(() -> Tree.parse("max(min(3,X), min(2,4))"))
        .hasMessageContainingAll("X = 0", "WhatIf.leaf(tree, \"X\")");
  }

  @Test
  void picturesSayWhatTheyShow() {
    assertThat(Picture.of(IterativeDeepening.solve(Tree.parse("max(min(3, 12) ~ 4, 2)"))).svg())
        .contains("The last pass");
    var sum =
        Gallery.ALL.scene(
            Csp.parse(
                "T,F in 1..9; W,O,U,R in 0..9; C1,C2 in 0..1; alldiff(T,W,O,F,U,R);"
                    + " O+O=R+10*C1; C1+W+W=U+10*C2; C2+T+T=O+10*F"));
    assertThat(sum.width()).isLessThan(880);
    assertThat(Labels.faults(sum)).isEmpty();
    assertThat(Labels.texts(sum))
        .contains("Square 1: alldiff(T, F, W, O, U, R)", "Square 2: O + O = R + 10 * C1");
  }
}
