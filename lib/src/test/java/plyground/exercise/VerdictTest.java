package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import plyground.core.internal.Listener;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.tree.EarlierAnswers;
import plyground.exercise.internal.tree.ValueChecks;
import plyground.game.Tree;

class VerdictTest {
  private static final Tree TREE = Tree.max(1, 2);

  private final List<Object> shown = new ArrayList<>();
  private final Listener before = Listener.current();

  @BeforeEach
  void listen() {
    Listener.CURRENT.set(
        new Listener() {
          @Override
          public void show(Object result) {
            shown.add(result);
          }
        });
  }

  @AfterEach
  void restore() {
    Listener.CURRENT.set(before);
  }

  @Test
  void aWrongAnswerIsShownOnceAndFails() {
    Verdict verdict =
        new MarkSheet<Integer>("nodes")
            .right(1)
            .right(2)
            .add(3, Mark.WRONG, () -> new Hint("One is <wrong>.", "a slip"))
            .verdict("")
            .showing(TREE);
    assertThatThrownBy(() -> Replies.to(() -> verdict))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("One is <wrong>.", "67%");
    assertThat(shown).containsExactly(verdict);
    assertThat(verdict.html()).contains("67%", "One is &lt;wrong&gt;.", "<img");
    assertThat(verdict.data())
        .containsEntry("earned", 2.0 / 3)
        .containsEntry("status", "wrong")
        .containsEntry("message", "One is <wrong>.\nThe answer earns 2 of 3 nodes.")
        .containsEntry("items", Map.of("right", 2, "wrong", 1))
        .containsEntry("mistake", "a slip");
  }

  @Test
  void aPureCheckGivesItsVerdictWithNothingShown() {
    assertThat(Stream.of("2", "1", "", "many"))
        .map(
            typed ->
                Verdict.of(() -> ValueChecks.value(EarlierAnswers.NONE, TREE, typed))
                    .data()
                    .get("status"))
        .containsExactly("right", "wrong", "blank", "unreadable");
    assertThat(shown).isEmpty();
  }

  @Test
  void anUnwrittenMethodGivesOneVerdict() {
    assertThatThrownBy(
            () ->
                Check.sudokuErrors(
                    grid -> {
                      throw Check.notAnswered();
                    }))
        .hasMessageContaining("not answered yet");
    assertThat(shown).containsExactly(Verdict.blank());
  }

  @Test
  void onlyARightAnswerEarnsOrSeemsToEarnEverything() {
    assertThat(wrong(0.999).headline()).contains("99%");
    assertThat(wrong(0.001).headline()).contains(" 1%");
    assertThatThrownBy(() -> wrong(1)).isInstanceOf(IllegalArgumentException.class);
  }

  private static Verdict wrong(double share) {
    return new Verdict(Verdict.Status.WRONG, share, "", List.of(), List.of(), null);
  }
}
