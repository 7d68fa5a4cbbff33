package plyground.exercise.internal.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import plyground.exercise.Check;
import plyground.exercise.CodeCheck;
import plyground.exercise.Reply;
import plyground.exercise.internal.credit.Verdict;
import plyground.view.View;

/** What the tests of code checks share. */
abstract class CodeTest {
  /**
   * The checks with no hidden cases, after a part that is not written yet and so changes nothing.
   */
  static final CodeCheck ALONE = Check.after("0", check -> Verdict.blank());

  /** Whether a description such as "strict+unsorted" names a trait. */
  static boolean names(String traits, String trait) {
    return List.of(traits.split("\\+", -1)).contains(trait);
  }

  static Verdict passes(Supplier<View> check) {
    Verdict verdict = Reply.verdict(check);
    assertThat(verdict.isRight()).as(verdict.message()).isTrue();
    return verdict;
  }

  /** The check fails, draws a case, and names this mistake, or no cause at all if it is null. */
  static Verdict fails(Supplier<View> check, String mistake, String words) {
    Verdict verdict = Reply.verdict(check);
    assertThat(verdict.status())
        .as(verdict.message())
        .isIn(Verdict.Status.WRONG, Verdict.Status.TIMED_OUT);
    assertThat(verdict.mistake()).as(verdict.message()).isEqualTo(mistake);
    assertThat(verdict.message()).contains(words).doesNotContainPattern("[a-z]\\?");
    assertThat(verdict.picture()).isNotNull();
    if (mistake == null) {
      assertThat(verdict.message()).doesNotContain("mistake");
    }
    return verdict;
  }
}
