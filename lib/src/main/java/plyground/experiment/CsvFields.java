package plyground.experiment;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** How values are spelled in a file. An apostrophe guards text that looks like a formula. */
final class CsvFields {
  /** Text and missing values are in quotes, so that a row of them differs from an empty line. */
  static final CSVFormat TEXT =
      CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.ALL_NON_NULL).get();

  private static final Pattern FORMULA = Pattern.compile("['\\t\\r\\n]|[\\s\\p{Z}]*+[-=+@＝＋－＠]");

  private CsvFields() {}

  static void write(List<?> row, Writer out) throws IOException {
    for (int c = 0; c < row.size(); c++) {
      String text = Objects.toString(row.get(c), "");
      if (row.get(c) instanceof String || text.isEmpty() || text.equals("-Infinity")) {
        TEXT.print(FORMULA.matcher(text).lookingAt() ? "'" + text : text, out, c == 0);
      } else {
        CSVFormat.RFC4180.print(text, out, c == 0);
      }
    }
    out.write('\n');
  }

  /** A field without the apostrophe that {@link #write} put before it, if it did. */
  static String unguarded(String field) {
    return field.startsWith("'") && FORMULA.matcher(field.substring(1)).lookingAt()
        ? field.substring(1)
        : field;
  }
}
