package plyground.experiment;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.ProxyReader;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;

/**
 * The records of a CSV file, with their lines. Tablesaw's reader will not do: it trims text,
 * rewrites line ends inside it, and accepts a file that is cut short within quotation marks.
 */
final class CsvRecords {
  private static final int LONGEST_RECORD = 10_000_000;

  private final Path file;
  private final CSVParser parser;
  private final Iterator<CSVRecord> records;
  private long line;
  private int length;

  CsvRecords(Path file, Reader in, CSVFormat format) throws IOException {
    this.file = file;
    parser =
        format.parse(
            new ProxyReader(in) {
              @Override
              protected void afterRead(int count) {
                requireShort(count);
              }
            });
    records = parser.iterator();
  }

  /** The fields of the next record that holds anything, if only "", or null at the end. */
  @Nullable List<String> next() throws IOException {
    try {
      while (true) {
        Interrupts.check();
        line = parser.getCurrentLineNumber() + 1;
        length = 0;
        if (!records.hasNext()) {
          return null;
        }
        CSVRecord fields = records.next();
        if (fields.stream().anyMatch(Objects::nonNull)) {
          return fields.stream().map(field -> Objects.toString(field, "")).toList();
        }
      }
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CSVException) {
        throw problem(
            "a quotation mark is never closed, or text follows it. Is the file cut short? Within"
                + " quotes, write \" as \"\".");
      }
      throw Objects.requireNonNull(e.getCause());
    }
  }

  private void requireShort(int more) {
    length += more;
    if (length > LONGEST_RECORD) {
      throw problem(
          Text.format(
              "a row is over the limit of %,d characters. Shorten its text.", LONGEST_RECORD));
    }
  }

  /** A refusal that names the line on which the last record began. */
  BadInputException problem(String cause) {
    return problem(line, cause);
  }

  BadInputException problem(long number, String cause) {
    return new BadInputException(Text.format("%s, line %d: %s", file, number, cause));
  }

  /** The line on which the last record began. */
  long line() {
    return line;
  }
}
