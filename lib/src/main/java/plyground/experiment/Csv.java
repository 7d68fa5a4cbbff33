package plyground.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.List;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.core.internal.UserFiles;
import plyground.experiment.internal.Tables;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/**
 * Saves tables so that they read back unchanged. Each heading names its column's type, as in {@code
 * cost:double}, and an apostrophe guards any text that a spreadsheet would take for a formula.
 */
public final class Csv {
  private Csv() {}

  /** Saves a table of numbers, booleans and text. A failure leaves an existing file intact. */
  public static Path save(Table table, Path file) {
    if (table.columnCount() == 0) {
      throw new BadInputException("This table has no columns, so there is nothing to save.");
    }
    List<String> headings = table.columns().stream().map(Csv::heading).toList();
    UserFiles.write(
        file,
        out -> {
          try {
            write(
                table,
                headings,
                new BufferedWriter(new OutputStreamWriter(out, UTF_8.newEncoder())));
          } catch (CharacterCodingException e) {
            throw new IOException("some text holds half of a character, such as a cut emoji", e);
          }
        });
    return file;
  }

  /** Reads a saved table, even after a spreadsheet has saved it again. */
  public static Table read(Path file) {
    return CsvReader.read(file);
  }

  private static void write(Table table, List<String> headings, Writer out) throws IOException {
    out.write('\uFEFF'); // without it, Excel misreads UTF-8
    CsvFields.write(headings, out);
    for (int row = 0; row < table.rowCount(); row++) {
      int index = row;
      CsvFields.write(table.columns().stream().map(c -> Tables.value(c, index)).toList(), out);
    }
    out.flush();
  }

  private static String heading(Column<?> column) {
    CsvType type =
        CsvType.of(column.type())
            .orElseThrow(
                () ->
                    new BadInputException(
                        Text.format(
                            "The column %s holds neither numbers, booleans nor text. Replace it by"
                                + " its asStringColumn().",
                            Text.quote(column.name()))));
    return column.name() + ":" + type.word();
  }
}
