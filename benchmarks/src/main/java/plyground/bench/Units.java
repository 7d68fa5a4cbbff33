package plyground.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.NumberFormat;
import java.util.Locale;

/** Measurements to three significant digits. */
final class Units {
  private Units() {}

  static String time(double seconds) {
    if (seconds >= 1) {
      return rounded(seconds) + " s";
    }
    return seconds >= 1e-3 ? rounded(seconds * 1e3) + " ms" : rounded(seconds * 1e6) + " µs";
  }

  static String bytes(double bytes) {
    if (bytes >= 1e9) {
      return rounded(bytes / 1e9) + " GB";
    }
    return bytes >= 1e6 ? rounded(bytes / 1e6) + " MB" : rounded(bytes / 1e3) + " kB";
  }

  static String times(double ratio) {
    return rounded(ratio) + "×";
  }

  static String rounded(double value) {
    return NumberFormat.getInstance(Locale.US).format(round(value));
  }

  static double round(double value) {
    return new BigDecimal(value).round(new MathContext(3)).doubleValue();
  }
}
