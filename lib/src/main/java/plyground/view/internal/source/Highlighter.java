package plyground.view.internal.source;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import plyground.view.View;
import plyground.view.internal.Html;
import plyground.view.internal.HtmlView;
import plyground.view.internal.scene.Colours;

/** Java code with its comments, strings and keywords set apart, on paper of its own. */
public final class Highlighter {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<comment>//[^\\n]*|/\\*.*?\\*/)"
              + "|(?<literal>\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])')|\\w+|.",
          Pattern.DOTALL);

  private Highlighter() {}

  public static View view(String code) {
    StringBuilder html = new StringBuilder("<pre style=\"margin:4px 0;padding:8px 12px;");
    html.append("font-size:13px;line-height:1.3;border-radius:6px;word-break:normal;");
    html.append("background-color:" + Colours.WASH + ";color:" + Colours.BLACK + "\">");
    for (Matcher token = TOKEN.matcher(code); token.find(); ) {
      String text = Html.escape(token.group());
      if (token.group("comment") != null) {
        html.append(span("font-style:italic;color:" + Colours.GREY, text));
      } else if (token.group("literal") != null) {
        html.append(span("color:" + Colours.GREEN, text));
      } else if (SourceVersion.isKeyword(token.group())) {
        html.append(span("font-weight:bold;color:" + Colours.BLUE, text));
      } else {
        html.append(text);
      }
    }
    return new HtmlView(html.append("</pre>").toString(), code);
  }

  private static String span(String style, String html) {
    return "<span style=\"" + style + "\">" + html + "</span>";
  }
}
