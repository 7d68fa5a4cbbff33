package plyground.view;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import plyground.view.internal.Gallery;
import plyground.view.internal.Html;
import plyground.view.internal.HtmlView;

/**
 * Something to look at: a picture, a table, a stepper, or several of them together. A notebook
 * shows its HTML; its {@code toString()} says the same in plain text.
 */
public interface View {
  /** HTML that needs no network, and shows all that matters even in an untrusted notebook. */
  String html();

  /** How a result draws itself. A type that the kit does not know is shown as its text. */
  static View of(@Nullable Object result) {
    return Gallery.ALL.view(result == null ? "null" : result);
  }

  /** Several results side by side, wrapping onto further lines when they do not fit. */
  static View row(@Nullable Object... results) {
    return row(Arrays.asList(results));
  }

  /** The results of a list side by side. */
  static View row(List<?> results) {
    return HtmlView.row(results);
  }

  /** Several results, one under another. */
  static View column(@Nullable Object... results) {
    return HtmlView.column(Arrays.asList(results));
  }

  /** A result under a title. */
  static View titled(String title, @Nullable Object result) {
    return column(new HtmlView(Html.paragraph("<b>" + Html.escape(title) + "</b>"), title), result);
  }

  /** A sentence, such as one that states a computed answer. */
  static View text(String sentence) {
    return new HtmlView(Html.paragraph(Html.escape(sentence)), sentence);
  }

  /** A small table. Each row is a list with one value for each heading. */
  static View table(List<String> headings, List<? extends List<?>> rows) {
    return HtmlView.table(headings, rows);
  }
}
