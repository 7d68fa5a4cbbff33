package plyground.experiment;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.core.internal.UserFiles;
import plyground.experiment.internal.Tables;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Reads what {@link Csv} saves, and what spreadsheets and editors make of that. */
final class CsvReader {
  private static final int MOST_MEGABYTES = 200;

  /** A file up to this size may have any encoding; a larger one is streamed, as UTF-8. */
  private static final int SMALL_MEGABYTES = 16;

  private static final int START_LENGTH = 1 << 16;
  private static final int MOST_TITLE_LINES = 20;

  /** What follows the first typed heading separates the fields. */
  private static final Pattern SEPARATOR =
      Pattern.compile("(?i):(?:boolean|short|int|long|float|double|text) *\"? *([,;\t|\r\n])");

  /** In a file with decimal commas this is 1234 or 1.234, depending on who wrote it. */
  private static final Pattern AMBIGUOUS = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");

  private final CsvRecords records;
  private final char separator;
  private final Table table = Table.create();
  private final List<CsvType> types = new ArrayList<>();
  private boolean hasDecimalPoint;
  private boolean hasDecimalComma;

  private CsvReader(CsvRecords records, char separator) {
    this.records = records;
    this.separator = separator;
  }

  static Table read(Path file) {
    try (BufferedReader in = open(file)) {
      char separator = separator(in);
      Table table = new CsvReader(new CsvRecords(file, in, separator), separator).table(file);
      return table.setName(String.valueOf(file.getFileName()));
    } catch (CharacterCodingException e) {
      throw new BadInputException(
          Text.format("%s is over %d MB, so it must be saved as UTF-8.", file, SMALL_MEGABYTES));
    } catch (IOException e) {
      throw new BadInputException("Cannot read " + file + ": " + e.getMessage() + ".");
    }
  }

  private static BufferedReader open(Path file) throws IOException {
    long bytes = Files.isRegularFile(file) ? Files.size(file) : 0;
    if (bytes > (long) MOST_MEGABYTES << 20) {
      throw new BadInputException(
          file + " is over the limit of " + MOST_MEGABYTES + " MB. Split it into smaller files.");
    }
    return bytes > (long) SMALL_MEGABYTES << 20
        ? Files.newBufferedReader(file)
        : new BufferedReader(new StringReader(UserFiles.read(file, SMALL_MEGABYTES)));
  }

  private static char separator(BufferedReader in) throws IOException {
    char[] start = new char[START_LENGTH];
    in.mark(START_LENGTH);
    String text = new String(start, 0, Math.max(0, in.read(start)));
    in.reset();
    // Within a quoted name, anything may look like a type; but there its quotes are doubled.
    Matcher quoted = Pattern.compile("\uFEFF?\"(?:[^\"]++|\"\")*+\"[,\n]").matcher(text);
    Matcher after = SEPARATOR.matcher(text);
    if (quoted.lookingAt() && SEPARATOR.matcher(quoted.group()).find()) {
      return ',';
    }
    return after.find() && !"\r\n".contains(after.group(1)) ? after.group(1).charAt(0) : ',';
  }

  private Table table(Path file) throws IOException {
    readHeadings(file);
    long rows = 0;
    for (List<String> fields = records.next(); fields != null; fields = records.next()) {
      Tables.requireRoom(++rows, types.size());
      if (fields.size() < types.size() || withoutBlankEnd(fields).size() > types.size()) {
        throw records.problem(
            Text.format(
                "there are %s, but this row has %s. Is it cut short, or not a row of the table?",
                Text.count(types.size(), "heading"), Text.count(fields.size(), "value")));
      }
      for (int c = 0; c < types.size(); c++) {
        append(table.column(c), types.get(c), Csv.unguarded(fields.get(c)));
      }
    }
    return table;
  }

  /** The headings are the first line that names a type; any title above them is passed over. */
  private void readHeadings(Path file) throws IOException {
    for (int i = 0; i < MOST_TITLE_LINES; i++) {
      List<String> fields = records.next();
      if (fields != null && fields.stream().anyMatch(field -> typeOf(field).isPresent())) {
        Tables.requireRoom(0, withoutBlankEnd(fields).size());
        withoutBlankEnd(fields).forEach(this::addColumn);
        return;
      }
    }
    throw new BadInputException(
        file
            + " has no headings with types, such as cost:double, so Csv.save did not write it."
            + " Add the types, or let tablesaw guess them with Table.read().csv(name).");
  }

  private void addColumn(String heading) {
    // A column that someone has added, such as for remarks, is kept as the text that it is.
    Optional<CsvType> named = typeOf(heading);
    CsvType type = named.orElse(CsvType.TEXT);
    int end = named.isPresent() ? heading.lastIndexOf(':') : heading.length();
    String name = Csv.unguarded(heading.substring(0, end)).trim();
    if (table.containsColumn(name)) {
      throw records.problem("two columns are called " + Text.quote(name) + ". Rename one.");
    }
    types.add(type);
    table.addColumns(type.columnType().create(name));
  }

  private static Optional<CsvType> typeOf(String heading) {
    int colon = heading.lastIndexOf(':');
    return colon < 0 ? Optional.empty() : CsvType.named(heading.substring(colon + 1));
  }

  private static List<String> withoutBlankEnd(List<String> fields) {
    int end = fields.size();
    while (end > 0 && fields.get(end - 1).isBlank()) {
      end--;
    }
    return fields.subList(0, end);
  }

  private void append(Column<?> column, CsvType type, String field) {
    String text = type == CsvType.TEXT ? field : Text.plain(field).strip();
    if (text.isEmpty()) {
      column.appendMissing();
      return;
    }
    boolean isDecimal = type == CsvType.DOUBLE || type == CsvType.FLOAT;
    column.appendObj(
        type.parse(isDecimal ? withDecimalPoint(text) : text)
            .orElseThrow(
                () ->
                    records.problem(
                        Text.format(
                            "%s in the column %s is not %s. Correct it, or leave it empty.",
                            Text.quote(field), Text.quote(column.name()), type.expected()))));
  }

  /** Spreadsheets that write decimal commas separate fields by something else. */
  private String withDecimalPoint(String number) {
    if (separator == ',') {
      return number;
    }
    boolean isComma = number.indexOf(',') >= 0;
    boolean isUnclear = isComma && separator != ';' && !hasDecimalComma;
    hasDecimalComma |= isComma;
    hasDecimalPoint |= number.indexOf('.') >= 0;
    if ((hasDecimalComma && hasDecimalPoint)
        || (isUnclear && AMBIGUOUS.matcher(number).matches())) {
      throw records.problem(
          Text.quote(number)
              + " may have a decimal mark or a thousands separator. Write all numbers like 1234.5.");
    }
    return number.replace(',', '.');
  }
}
