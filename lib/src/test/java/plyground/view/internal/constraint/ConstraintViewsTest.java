package plyground.view.internal.constraint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import plyground.constraint.ArcConsistency;
import plyground.constraint.Backtracking;
import plyground.constraint.Csp;
import plyground.constraint.MinConflicts;
import plyground.problems.queens.Queens;
import plyground.problems.sudoku.Sudoku;
import plyground.view.Picture;
import plyground.view.Stepper;
import plyground.view.internal.Animation;
import plyground.view.internal.Gallery;
import plyground.view.internal.tree.Labels;

class ConstraintViewsTest {
  private static final Csp CHAIN = Csp.parse("A, B, C in 1..3; A < B; B < C");

  static Stream<Csp> problems() {
    return Stream.of(
        Csp.parse("A in {1}"),
        Csp.parse("A, B, C, D in 1..4; A < B; B < C; |A - D| != 1; D != 2; A + B = D"),
        Csp.parse("A, B, C, D, E in {red, \"a very long colour\"}; alldiff(A, B, C, D, E)"),
        Csp.parse(
            "\"a very long name of a variable\", B in -500..500; B * B * B + B * B + 1000 = \"a very long name of a variable\""),
        Queens.problem(6).asCsp(),
        Csp.parse(Queens.problem(13).asCsp().toString()),
        Sudoku.random(2, 5, new Random(1)).asCsp());
  }

  @ParameterizedTest(name = "problem {index}")
  @MethodSource("problems")
  void noLabelsOverlapInAnyPictureOrFrame(Csp csp) {
    for (Object result :
        List.of(
            ArcConsistency.enforce(csp),
            Backtracking.plain().solve(csp),
            Backtracking.forwardChecking().mrv().solve(csp))) {
      assertThat(Labels.faults(Gallery.ALL.scene(result))).isEmpty();
      Animation animation = Gallery.ALL.animation(result);
      for (int i = animation.length() - 1; i >= 0; i -= 1 + animation.length() / 6) {
        assertThat(Labels.faults(animation.frames().apply(i).scene())).isEmpty();
      }
    }
  }

  @Test
  void arcConsistencyShowsItsTableAndItsQueue() {
    assertThat(texts(ArcConsistency.enforce(CHAIN))).contains("A < B", "After B → C", "1, 2");
    Animation.Frame third = Gallery.ALL.animation(ArcConsistency.enforce(CHAIN)).frames().apply(3);
    assertThat(Labels.texts(third.scene()))
        .containsSubsequence("B → C", "Queue: 2 arcs", "C → B", "A → B");
  }

  @Test
  void theTreeShowsItsDeadEndsAndSaysWhenItIsCutShort() {
    assertThat(texts(Backtracking.forwardChecking().solve(Queens.problem(4).asCsp())))
        .contains("Q2 = 3", "Q3 empty", "Q4 = 3");
    assertThat(texts(Backtracking.plain().solve(Queens.problem(8).asCsp())))
        .contains("Only the start of the search tree is drawn.");
  }

  @Test
  void aLongSearchEndsOnItsResult() {
    Stepper stepper = Stepper.of(Backtracking.plain().solveAll(Queens.problem(8).asCsp()));
    assertThat(stepper.step(stepper.length()).toString())
        .contains("later steps were not kept", "92 solutions");
  }

  @Test
  void minConflictsGivesItsOwnReasons() {
    assertThat(
            Stepper.of(MinConflicts.of(5).run(Queens.problem(3).asCsp(), new Random(1))).toString())
        .contains("picked at random from the variables in conflict");
  }

  @Test
  void aProblemThatOnlyClaimsABoardIsDrawnAsAGraph() {
    Csp other = Csp.builder().add("\"<b>\" in {x, y}").origin(Queens.problem(4)).build();
    assertThat(Picture.of(Backtracking.plain().solve(other)).svg())
        .contains("&lt;b&gt; = x")
        .doesNotContain("<b>");
  }

  private static List<String> texts(Object result) {
    return Labels.texts(Gallery.ALL.scene(result));
  }
}
