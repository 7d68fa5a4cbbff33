package plyground.view.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.view.View;

/** A view that is no more than its HTML and its plain text. */
public record HtmlView(String html, String text) implements View {
  private static final int MOST_VALUES = 100_000;
  private static final int MOST_PARTS = 1_000;

  public static HtmlView row(List<?> results) {
    return joined(results, "display:flex;flex-wrap:wrap;gap:8px 20px;align-items:flex-start");
  }

  public static HtmlView column(List<?> results) {
    return joined(results, "display:flex;flex-direction:column;gap:4px;align-items:flex-start");
  }

  private static HtmlView joined(List<?> results, String style) {
    if (results.size() > MOST_PARTS) {
      throw new BadInputException(
          Text.format(
              "%,d results are over the limit of %,d in one view. Show a part, as in results.subList(0, 20).",
              results.size(), MOST_PARTS));
    }
    List<View> views = results.stream().map(View::of).toList();
    return new HtmlView(
        views.stream()
            .map(view -> "<div style=\"max-width:100%\">" + view.html() + "</div>")
            .collect(joining("", "<div style=\"" + style + "\">", "</div>")),
        views.stream().map(View::toString).collect(joining("\n\n")));
  }

  /** A table whose doubles are rounded, and whose columns of numbers align on the right. */
  public static HtmlView table(List<String> headings, List<? extends List<?>> rows) {
    if ((long) rows.size() * headings.size() > MOST_VALUES) {
      throw new BadInputException(
          Text.format(
              "This table is over the limit of %,d values. Show a part, as in rows.subList(0, 20).",
              MOST_VALUES));
    }
    List<List<String>> cells = new ArrayList<>(List.of(headings));
    for (List<?> row : rows) {
      if (row.size() != headings.size()) {
        throw new BadInputException(
            Text.format(
                "Row %d has %s, but the table has %s.",
                cells.size(),
                Text.count(row.size(), "value"),
                Text.count(headings.size(), "heading")));
      }
      cells.add(row.stream().map(HtmlView::cell).toList());
    }
    return new HtmlView(htmlTable(cells), textTable(cells));
  }

  private static String cell(Object value) {
    return value instanceof Double number ? Text.number(number) : String.valueOf(value);
  }

  private static String htmlTable(List<List<String>> cells) {
    List<String> styles =
        IntStream.range(0, cells.get(0).size())
            .mapToObj(c -> isNumeric(cells, c) ? "right" : "left")
            .map(side -> " style=\"text-align:" + side + "\">")
            .toList();
    StringBuilder html = new StringBuilder("<table class=\"" + Html.NO_MATH + "\"");
    html.append(" style=\"margin:4px 0;font-size:14px\"><thead>");
    for (int r = 0; r < cells.size(); r++) {
      String tag = r == 0 ? "th" : "td";
      html.append("<tr>");
      for (int c = 0; c < styles.size(); c++) {
        html.append('<').append(tag).append(styles.get(c));
        html.append(Html.escape(cells.get(r).get(c))).append("</").append(tag).append('>');
      }
      html.append(r == 0 ? "</tr></thead><tbody>" : "</tr>");
    }
    return html.append("</tbody></table>").toString();
  }

  private static boolean isNumeric(List<List<String>> cells, int column) {
    return cells.stream().skip(1).allMatch(row -> row.get(column).matches("[-−≤≥ \\d.,/%]*"));
  }

  private static String textTable(List<List<String>> cells) {
    int[] widths = new int[cells.get(0).size()];
    for (List<String> row : cells) {
      for (int c = 0; c < widths.length; c++) {
        widths[c] = Math.max(widths[c], row.get(c).length());
      }
    }
    return cells.stream()
        .map(
            row ->
                IntStream.range(0, widths.length)
                    .mapToObj(c -> row.get(c) + " ".repeat(widths[c] - row.get(c).length()))
                    .collect(joining("  "))
                    .stripTrailing())
        .collect(joining("\n"));
  }

  @Override
  public String toString() {
    return text;
  }
}
