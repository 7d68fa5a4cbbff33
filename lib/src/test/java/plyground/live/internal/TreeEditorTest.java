package plyground.live.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.Expectiminimax;
import plyground.game.Tree;
import plyground.live.Live;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.view.View;

class TreeEditorTest {
  private static final String START =
      "max(a: B = min(3, 12) ~ 4, b: chance(1/2: 2, 1/4: X = 4, 1/4: 6))";

  private static Visitor editing(String notation) {
    return new Visitor(Live.edit(Tree.parse(notation), Tree::size));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          value 2       | −1/2      | max(a: B = min(-1/2, 12) ~ 4, b: chance(1/2: 2, 1/4: X = 4, 1/4: 6))
          value 6       | min(1, 2) | max(a: B = min(3, 12) ~ 4, b: chance(1/2: 2, 1/4: X = min(1, 2), 1/4: 6))
          probability 6 | 40%       | max(a: B = min(3, 12) ~ 4, b: chance(2/5: 2, 2/5: X = 4, 1/5: 6))
          right 1       | ''        | max(b: chance(1/2: 2, 1/4: X = 4, 1/4: 6), a: B = min(3, 12) ~ 4)
          left 6        | ''        | max(a: B = min(3, 12) ~ 4, b: chance(1/4: X = 4, 1/2: 2, 1/4: 6))
          add 1         | ''        | max(a: B = min(3, 12, 12) ~ 4, b: chance(1/2: 2, 1/4: X = 4, 1/4: 6))
          add 4         | ''        | max(a: B = min(3, 12) ~ 4, b: chance(3/8: 2, 3/16: X = 4, 3/16: 6, 1/4: 6))
          add 6         | ''        | max(a: B = min(3, 12) ~ 4, b: chance(1/2: 2, 1/4: X = min(4), 1/4: 6))
          remove 7      | ''        | max(a: B = min(3, 12) ~ 4, b: chance(2/3: 2, 1/3: X = 4))
          MAX 4         | ''        | max(a: B = min(3, 12) ~ 4, b: max(2, X = 4, 6))
          CHANCE 1      | ''        | max(a: B = chance(3, 12) ~ 4, b: chance(1/2: 2, 1/4: X = 4, 1/4: 6))
          notation      | min(1, 2) | min(1, 2)
          """)
  void anEditChangesOneThingAndCanBeUndone(String action, String text, String expected) {
    Visitor user = editing(START).act(action, text);
    assertThat(Tree.parse(user.copied(0))).isEqualTo(Tree.parse(expected));
    assertThat(user.text("result")).isEqualTo(String.valueOf(Tree.parse(expected).size()));
    assertThat(Tree.parse(user.click("Undo").copied(0))).isEqualTo(Tree.parse(START));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          value 2       | abc        | "abc" is not a number
          value 2       | ''         | is not a number
          value 2       | max(X = 1) | Two nodes are named "X"
          probability 5 | 1          | above 0 and below 1, not 1
          probability 5 | -0.5       | above 0 and below 1, not -1/2
          notation      | max(1,     | max(1,
          """)
  void badInputIsExplainedAndTheTreeStays(String action, String text, String reason) {
    Visitor user = editing(START).act(action, text);
    assertThat(user.text("error")).contains(reason);
    assertThat(Tree.parse(user.copied(0))).isEqualTo(Tree.parse(START));
    assertThat(user.text("result")).isEqualTo("8");
    assertThat(user.act("select 1").part("error")).isEmpty();
  }

  @Test
  void theSelectionFollowsAMovedNodeAndAnEmptiedParentBecomesALeaf() {
    Visitor user = editing("max(min(1, 2), min(3), 4)").act("select 1");
    user.click("Move right").click("Move right").click("Move right").click("△ MAX");
    assertThat(user.copied(0)).isEqualTo("max(min(3), 4, max(1, 2))");
    assertThat(user.act("select 2").click("Remove").copied(0)).isEqualTo("max(3, 4, max(1, 2))");
    assertThat(user.click("Start again").copied(0)).isEqualTo("max(min(1, 2), min(3), 4)");
  }

  @Test
  void theDerivationAndItsStepsFollow() {
    View control = Live.edit(Tree.parse("max(min(3, 12), min(2, 4))"), t -> AlphaBeta.solve(t));
    assertThat(control.html()).contains("<img", "ply-screen").doesNotContain("<script");
    Visitor user = new Visitor(control).act("value 5", "9");
    assertThat(user.text("note")).contains("value 4");
    assertThat(user.part("steps")).contains("plyground-stepper", "value 4");
  }

  @Test
  void aLambdaThatRefusesTheTreeLeavesItToBeMended() {
    Visitor user =
        new Visitor(Live.edit(Tree.parse("max(min(3, 12), 2)"), t -> AlphaBeta.solve(t)));
    assertThat(user.act("CHANCE 1").text("error")).contains("chance", "Press Undo");
    assertThat(user.part("steps")).isEmpty();
    assertThat(user.click("Undo").part("error")).isEmpty();
    assertThat(user.part("steps")).isNotEmpty();
  }

  @Test
  void noRunOfClicksBreaksTheTree() {
    List<String> verbs = List.of("left", "right", "add", "remove", "MAX", "MIN", "CHANCE", "undo");
    Random random = new Random(1);
    TreeEditor editor = new TreeEditor(Tree.parse(START), t -> t);
    for (int i = 0; i < 150; i++) {
      editor.act(new Control.Action("select", random.nextInt(12), ""));
      editor.act(new Control.Action(verbs.get(random.nextInt(verbs.size())), -1, ""));
      assertThat(editor.screen().board()).containsOnlyOnce("aria-pressed=\"true\"");
    }
  }

  @Test
  void labelsStayText() {
    Tree tree = Tree.max(Tree.leaf(1).withLabel("</textarea><b>").withName("\"><i>"));
    Visitor user = new Visitor(Live.edit(tree, t -> Expectiminimax.solve(t)));
    assertThat(user.part("board") + user.part("text") + user.part("note"))
        .doesNotContain("<b>", "<i>");
    assertThat(Tree.parse(user.copied(0))).isEqualTo(tree);
  }

  @Test
  void aTreeTooLargeToDrawIsRefused() {
    assertThatThrownBy(() -> Live.edit(Tree.of(TicTacTwist.plain(), 3), t -> t))
        .hasMessageContaining("at most 250 nodes, but this one has 586");
  }
}
