package plyground.exercise.internal.answer;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Text;

/**
 * Where a check starts to read. One value is read with {@link #one}, several with {@link Lists},
 * and a value for each of some names with {@link Entries}.
 */
public final class Answer {
  private static final int LONGEST = 10_000;
  private static final Pattern IMPLIES = Pattern.compile("(?s)[^=<>≤≥]*+(?!=>)[=<>≤≥].*?(?:=>|⇒)");

  private Answer() {}

  public static boolean isBlank(@Nullable String typed) {
    return typed == null || Text.plain(typed).isBlank();
  }

  /** The text itself, for an answer in a notation of its own. A blank one is refused. */
  public static String text(@Nullable String typed) {
    if (typed == null || isBlank(typed)) {
      throw Refusal.ofBlank();
    }
    if (typed.length() > LONGEST) {
      throw new Refusal(
          Text.format("An answer may have %,d characters. Shorten this one.", LONGEST));
    }
    return Spellings.unwrapped(Spellings.plain(typed));
  }

  /** The tokens of an answer. A blank one is refused. */
  public static Span span(@Nullable String typed) {
    return Span.of(text(typed)).trimmed();
  }

  /** An answer that is one value. It may carry its name, working or a remark. */
  public static <T> T one(Part<T> part, @Nullable String typed) {
    return find(part, typed).orElseThrow(() -> new Refusal(part.fault(span(typed))));
  }

  /** "=>" is a sign of inequality if it can be one. After a statement, it may also mean "so". */
  static <T> Optional<T> find(Part<T> part, @Nullable String typed) {
    Matcher implies = IMPLIES.matcher(text(typed));
    return Remarks.around(part, span(typed))
        .or(
            () ->
                implies.lookingAt()
                    ? Remarks.around(part, span(text(typed).replaceAll("=>|⇒", " so ")))
                    : Optional.empty());
  }

  /** What is read from an earlier answer, unless that is refused. */
  public static <T> Optional<T> ifReadable(Supplier<T> reading) {
    try {
      return Optional.of(reading.get());
    } catch (Refusal refused) {
      return Optional.empty();
    }
  }
}
