package plyground.core.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;

/** Numbers and lists as English text, the same in every locale. */
public final class Text {
  private static final int EXCERPT = 40;
  private static final int MOST_DIGITS = 20;
  private static final int LETTERS = 26;

  private Text() {}

  @SuppressWarnings("AnnotateFormatMethod") // the annotation would be a dependency of its own
  public static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }

  /** "1 node", "1,200 nodes". */
  public static String count(long n, String noun) {
    return count(n, noun, noun + "s");
  }

  public static String count(long n, String singular, String plural) {
    return format("%,d %s", n, n == 1 ? singular : plural);
  }

  /** A result that was computed: four significant digits. */
  public static String number(double value) {
    return number(value, 4);
  }

  /** So many significant digits, or to the unit. It has an exponent only if it is very long. */
  public static String number(double value, int digits) {
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "NaN" : value > 0 ? "∞" : "-∞";
    }
    BigDecimal exact = BigDecimal.valueOf(value);
    BigDecimal rounded = exact.round(new MathContext(digits)).stripTrailingZeros();
    // Double.MIN_VALUE would have over 300 digits.
    if (rounded.scale() > MOST_DIGITS || rounded.precision() - rounded.scale() > MOST_DIGITS) {
      return rounded.toString();
    }
    boolean isLarge = Math.abs(value) >= Math.pow(10, digits - 1);
    return (isLarge ? exact.setScale(0, RoundingMode.HALF_UP) : rounded).toPlainString();
  }

  /**
   * A number that was typed, or a sum of such numbers: all its digits, without a double's error.
   */
  public static String decimal(double value) {
    return number(value, 12);
  }

  /** A share as a percentage, which reads 0% or 100% only if it is exactly that. */
  public static String percent(double share) {
    int decimals = 1;
    double margin = Math.min(share, 1 - share);
    while (margin > 0 && decimals < 6 && margin * Math.pow(10, decimals + 2) < 1) {
      decimals++;
    }
    return format("%." + decimals + "f", 100 * share).replaceFirst("\\.?0+$", "") + "%";
  }

  /** A, B, … Z, AA, AB and so on, for places from 0. */
  public static String letters(int place) {
    return (place < LETTERS ? "" : letters(place / LETTERS - 1)) + (char) ('A' + place % LETTERS);
  }

  /** A constant's name as words: "out of steps" for OUT_OF_STEPS. */
  public static String words(String constant) {
    return constant.toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** A number with a typographic minus sign, for pictures and sentences. */
  public static String signed(Object number) {
    return number.toString().replace('-', '−');
  }

  /** "a", "a and b", "a, b and c". */
  public static String and(List<?> items) {
    List<String> words = items.stream().map(String::valueOf).toList();
    int last = words.size() - 1;
    return last < 1
        ? String.join("", words)
        : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
  }

  /** Like {@link #and(List)}, ending in "and 7 more" after {@code most} items. */
  public static String and(List<?> items, int most) {
    if (items.size() <= most) {
      return and(items);
    }
    List<String> first = items.stream().limit(most).map(String::valueOf).toList();
    return String.join(", ", first) + format(" and %,d more", items.size() - most);
  }

  /** The text, ending in an ellipsis if it has more than {@code most} characters. */
  public static String shorten(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
  }

  /** A user's text in quotation marks, short enough for an error message. */
  public static String quote(String text) {
    return '"' + shorten(text, EXCERPT) + '"';
  }

  /** Whether this is white space, counting the invisible characters that pasted text brings. */
  public static boolean isSpace(char c) {
    return Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || Character.getType(c) == Character.FORMAT;
  }

  /** Pasted text with every kind of dash as "-" and every kind of space as " "; lines are kept. */
  public static String plain(String pasted) {
    char[] chars = pasted.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      char c = chars[i];
      if (c == '−' || Character.getType(c) == Character.DASH_PUNCTUATION) {
        chars[i] = '-';
      } else if (c != '\n' && isSpace(c)) {
        chars[i] = ' ';
      }
    }
    return new String(chars);
  }

  /** Two indented lines: the part of a line around a place in it, and a caret under that place. */
  public static String pointAt(String line, int place) {
    int from = Math.max(0, place - EXCERPT);
    String before = (from > 0 ? "…" : "") + line.substring(from, place);
    String shown =
        plain(before + shorten(line.substring(place), EXCERPT + EXCERPT / 2))
            .replaceAll("\\p{Cc}", "?");
    return "  " + shown + "\n  " + " ".repeat(before.codePointCount(0, before.length())) + "^";
  }
}
