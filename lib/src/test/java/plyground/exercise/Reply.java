package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import plyground.core.internal.Listener;
import plyground.view.Picture;
import plyground.view.View;

/** What a student sees of a check: its text, and the pictures of a failure. */
record Reply(boolean isPass, String text, List<Picture> pictures) {
  private static final Pattern LABEL = Pattern.compile("<text[^>]*>([^<]*)</text>");

  static Reply to(Supplier<View> check) {
    List<Picture> pictures = new ArrayList<>();
    Listener before =
        Listener.CURRENT.getAndSet(
            new Listener() {
              @Override
              public void show(Object result) {
                pictures.add((Picture) result);
              }
            });
    try {
      return new Reply(true, check.get().toString(), pictures);
    } catch (AssertionError failure) {
      return new Reply(false, String.valueOf(failure.getMessage()), pictures);
    } finally {
      Listener.CURRENT.set(before);
    }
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
