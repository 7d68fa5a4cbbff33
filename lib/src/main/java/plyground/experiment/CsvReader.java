package plyground.experiment;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.IOUtils;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.core.internal.UserFiles;
import plyground.experiment.internal.Tables;
import tech.tablesaw.api.ColumnType;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Reads what {@link Csv} saves, and what spreadsheets and editors make of that. */
final class CsvReader {
  private static final int MOST_MEGABYTES = 200;

  private static final int START_LENGTH = 1 << 16;
  private static final int MOST_TITLE_LINES = 20;

  /** What follows the first typed heading separates the fields. */
  private static final Pattern SEPARATOR =
      Pattern.compile("(?i):(?:boolean|short|int|long|float|double|text) *\"? *([,;\t|\r\n])( ?)");

  private static final Pattern ROW_NUMBERS = Pattern.compile(" *|Unnamed: [\\d.]+|index|level_0");

  /** How pandas, R and spreadsheets write a missing number. */
  private static final Set<String> MISSING =
      Set.of("NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "null", "NULL", "None");

  private final CsvRecords records;
  private final CsvNumbers numbers;
  private final Table table = Table.create();
  private final List<CsvType> types = new ArrayList<>();
  private List<String> headings = List.of();

  private CsvReader(Path file, BufferedReader in) throws IOException {
    CSVFormat format = formatOf(in);
    records = new CsvRecords(file, in, format);
    numbers = new CsvNumbers(format.getDelimiterString().charAt(0), records::problem);
  }

  static Table read(Path file) {
    return UserFiles.read(file, MOST_MEGABYTES, in -> new CsvReader(file, in).table(file))
        .setName(String.valueOf(file.getFileName()));
  }

  /** A space after the headings' separator is layout, and then no part of any text. */
  private static CSVFormat formatOf(BufferedReader in) throws IOException {
    char[] start = new char[START_LENGTH];
    in.mark(START_LENGTH);
    String text = new String(start, 0, IOUtils.read(in, start));
    in.reset();
    CSVFormat.Builder format = CsvFields.TEXT.builder();
    // Within a quoted name, anything may look like a type; but there its quotes are doubled.
    Matcher quoted = Pattern.compile("\"(?:[^\"]++|\"\")*+\"(,(?! )|\n)").matcher(text);
    boolean isAsSaved = quoted.lookingAt() && SEPARATOR.matcher(quoted.group()).find();
    Matcher after = SEPARATOR.matcher(text);
    if (!isAsSaved && after.find() && !"\r\n".contains(after.group(1))) {
      format.setDelimiter(after.group(1)).setIgnoreSurroundingSpaces(!after.group(2).isEmpty());
    }
    return format.get();
  }

  private Table table(Path file) throws IOException {
    readHeadings(file);
    long rows = 0;
    for (List<String> fields = records.next(); fields != null; fields = records.next()) {
      if (repeatsHeadings(fields) || isFiller(fields)) {
        continue;
      }
      Tables.requireRoom(++rows, types.size());
      if (fields.size() < types.size() || withoutBlankEnd(fields).size() > types.size()) {
        throw records.problem(
            Text.format(
                "there are %s, but this row has %s. Is it cut short, or not a row of the table?",
                Text.count(types.size(), "heading"), Text.count(fields.size(), "value")));
      }
      for (int c = 0; c < types.size(); c++) {
        append(table.column(c), types.get(c), CsvFields.unguarded(fields.get(c)));
      }
    }
    numbers.finish();
    dropRowNumbers();
    return table;
  }

  /**
   * Files that were joined end to end have their byte-order mark and headings in the middle too.
   */
  private boolean repeatsHeadings(List<String> fields) {
    return fields.size() >= headings.size()
        && IntStream.range(0, headings.size()).allMatch(c -> isHeading(fields.get(c), c))
        && types.stream().anyMatch(type -> type != CsvType.TEXT);
  }

  private boolean isHeading(String field, int column) {
    return List.of(unmarked(field), field.replace("\uFEFF", "")).contains(headings.get(column));
  }

  /** A byte-order mark in the middle of a file hides the quotes of the heading after it. */
  private static String unmarked(String heading) {
    return heading.replaceFirst("^\uFEFF\"(.*)\"$", "$1");
  }

  /** A line of spaces, or the fence that ends a table which was copied from a chat or a README. */
  private boolean isFiller(List<String> fields) {
    return types.size() > 1 && fields.size() == 1 && fields.get(0).matches("\\s*|```");
  }

  /** Whether most of a line's fields fit the columns of numbers and booleans. */
  private boolean isLikeARow(List<String> fields) {
    int[] typed =
        IntStream.range(0, types.size()).filter(c -> types.get(c) != CsvType.TEXT).toArray();
    long fitting =
        IntStream.of(typed)
            .filter(c -> c < fields.size())
            .filter(c -> types.get(c).parse(fields.get(c).strip().replace(',', '.')).isPresent())
            .count();
    return 2 * fitting > typed.length;
  }

  /** The headings are the first line that names a type; any title above them is passed over. */
  private void readHeadings(Path file) throws IOException {
    Map<Long, List<String>> titles = new LinkedHashMap<>();
    for (List<String> fields = records.next();
        fields != null && titles.size() < MOST_TITLE_LINES;
        fields = records.next()) {
      if (fields.stream().anyMatch(field -> typeOf(unmarked(field)).isPresent())) {
        Tables.requireRoom(0, withoutBlankEnd(fields).size());
        headings = withoutBlankEnd(fields).stream().map(CsvReader::unmarked).toList();
        headings.forEach(this::addColumn);
        titles.forEach(this::requireTitle);
        return;
      }
      titles.put(records.line(), fields);
    }
    throw new BadInputException(
        file
            + " has no headings with types, such as cost:double, so Csv.save did not write it."
            + " Add the types, or let tablesaw guess them with Table.read().csv(name).");
  }

  private void requireTitle(long line, List<String> fields) {
    if (isLikeARow(fields)) {
      throw records.problem(
          line,
          Text.format(
              "this row stands above the headings, which are in line %d. Were they sorted with the"
                  + " rows? Move them to the top.",
              records.line()));
    }
  }

  private void addColumn(String heading) {
    // A column that someone has added, such as for remarks, is kept as the text that it is.
    Optional<CsvType> named = typeOf(heading);
    CsvType type = named.orElse(CsvType.TEXT);
    int end = named.isPresent() ? heading.lastIndexOf(':') : heading.length();
    String name = CsvFields.unguarded(heading.substring(0, end)).trim();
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
    boolean isLostSeed = isSeed(column) && CsvNumbers.isRounded(text);
    if (text.isEmpty() || isLostSeed || (type != CsvType.TEXT && MISSING.contains(text))) {
      column.appendMissing();
      return;
    }
    String plain =
        switch (type) {
          case FLOAT, DOUBLE -> numbers.decimal(text);
          case SHORT, INT, LONG -> numbers.whole(text);
          case BOOLEAN, TEXT -> text;
        };
    column.appendObj(
        type.parse(plain)
            .orElseThrow(
                () ->
                    records.problem(
                        Text.format(
                            "%s in the column %s is not %s. Correct it, or leave it empty.",
                            Text.quote(field), Text.quote(column.name()), type.expected()))));
  }

  /** Spreadsheets round the seeds of a batch. Its other columns are still worth having. */
  private boolean isSeed(Column<?> column) {
    return column.name().equalsIgnoreCase(Experiment.SEED)
        && column.type().equals(ColumnType.LONG)
        && table.containsColumn(Experiment.RUN);
  }

  /** Pandas and R put the rows' numbers in front of a table that they save. */
  private void dropRowNumbers() {
    for (String heading : headings) {
      if (!ROW_NUMBERS.matcher(heading).matches()) {
        return;
      }
      if (table.column(heading.trim()).asList().stream()
          .allMatch(v -> v.toString().matches("\\d+"))) {
        table.removeColumns(heading.trim());
      }
    }
  }
}
