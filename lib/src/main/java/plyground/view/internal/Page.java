package plyground.view.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.view.View;

/** A view that is no more than its HTML and its plain text. */
public record Page(String html, String text) implements View {
  public static Page row(List<View> views) {
    return joined(views, "display:flex;flex-wrap:wrap;gap:8px 20px;align-items:flex-start");
  }

  public static Page column(List<View> views) {
    return joined(views, "display:flex;flex-direction:column;gap:4px;align-items:flex-start");
  }

  private static Page joined(List<View> views, String style) {
    return new Page(
        views.stream()
            .map(view -> "<div style=\"max-width:100%\">" + view.html() + "</div>")
            .collect(joining("", "<div style=\"" + style + "\">", "</div>")),
        views.stream().map(View::toString).collect(joining("\n\n")));
  }

  /** A table whose doubles are rounded, and whose columns of numbers align on the right. */
  public static Page table(List<String> headings, List<? extends List<?>> rows) {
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
      cells.add(row.stream().map(Page::cell).toList());
    }
    return new Page(htmlTable(cells), textTable(cells));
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
