package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import plyground.exercise.internal.credit.Verdict;

/** A mark changes only by choice: each that differs from the release's has its reason. */
class RecordedMarksTest {
  @ParameterizedTest
  @CsvFileSource(resources = "marks.txt", delimiter = '|', quoteCharacter = '`')
  void anAnswerEarnsItsRecordedMark(
      TypedCheck check, String answer, long release, long today, @Nullable String reason) {
    Verdict verdict = check.on(answer.replace("\\n", "\n"));
    assertThat(Math.round(100 * verdict.earned())).as(verdict.message()).isEqualTo(today);
    assertThat(reason != null)
        .as("A changed mark, and no other, has a reason")
        .isEqualTo(release != today);
  }
}
