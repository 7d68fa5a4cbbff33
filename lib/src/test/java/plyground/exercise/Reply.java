package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import plyground.exercise.internal.credit.CheckFailed;
import plyground.exercise.internal.credit.Verdict;
import plyground.view.Picture;
import plyground.view.View;

/** What a student sees of a check: its text, its picture and what it earned. */
public record Reply(boolean isPass, String text, List<Picture> pictures, Verdict verdict) {
  private static final Pattern LABEL = Pattern.compile("<text[^>]*>([^<]*)</text>");

  /** The verdict of a public check, whether it passes or fails. */
  public static Verdict verdict(Supplier<View> check) {
    try {
      return (Verdict) check.get();
    } catch (CheckFailed failed) {
      return failed.verdict();
    }
  }

  static Reply to(Supplier<View> check) {
    Verdict verdict = verdict(check);
    String text =
        verdict.isRight() ? verdict.headline() + " " + verdict.message() : verdict.message();
    List<Picture> pictures = verdict.picture() instanceof Picture one ? List.of(one) : List.of();
    return new Reply(verdict.isRight(), text, pictures, verdict);
  }

  static void passes(Supplier<View> check) {
    Reply reply = to(check);
    assertThat(reply.isPass).as(reply.text).isTrue();
  }

  static Reply fails(Supplier<View> check, String... words) {
    Reply reply = to(check);
    assertThat(reply.isPass).as(reply.text).isFalse();
    assertThat(reply.text).contains(words);
    return reply;
  }

  static List<String> labels(Picture picture) {
    return LABEL.matcher(picture.svg()).results().map(label -> label.group(1)).toList();
  }

  /** Every text on the one picture. */
  List<String> labels() {
    assertThat(pictures).hasSize(1);
    return labels(pictures.get(0));
  }

  /** The message, the picture's texts and its alt text. */
  String everything() {
    return text + " " + labels() + " " + pictures.get(0);
  }
}
