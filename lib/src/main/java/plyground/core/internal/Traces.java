package plyground.core.internal;

import java.util.Arrays;
import java.util.List;

/** Shortens stack traces to the lines that a student wrote. */
public final class Traces {
  private static final List<String> NOT_THE_CALLER =
      List.of("plyground.", "java.", "jdk.", "sun.", "io.github.spencerpark.");
  private static final int MOST_FRAMES = 4;

  private Traces() {}

  public static <T extends Throwable> T keepCallersOnly(T thrown) {
    thrown.setStackTrace(
        Arrays.stream(thrown.getStackTrace())
            .filter(frame -> NOT_THE_CALLER.stream().noneMatch(frame.getClassName()::startsWith))
            .limit(MOST_FRAMES)
            .toArray(StackTraceElement[]::new));
    return thrown;
  }
}
