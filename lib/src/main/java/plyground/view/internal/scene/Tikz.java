package plyground.view.internal.scene;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import plyground.core.BadInputException;
import plyground.core.internal.Text;

/** Writes scenes as TikZ. A figure needs no other package, and is never wider than its line. */
public final class Tikz {
  private static final double POINTS_PER_PIXEL = 0.75;

  /** TeX refuses lengths over 16,383 points. */
  private static final double MOST_POINTS = 8_000;

  /** Each sign, followed by what TeX calls it in a formula. */
  private static final Map<Character, String> SIGNS =
      signs(
          """
          α\\alpha β\\beta γ\\gamma δ\\delta ε\\varepsilon θ\\theta λ\\lambda μ\\mu π\\pi σ\\sigma
          Δ\\Delta ∆\\Delta Σ\\Sigma −- ×\\times ÷\\div ±\\pm ·\\cdot ⁄/ √\\surd ∞\\infty ²^2 ³^3
          ₁_1 ₂_2 ′' << >> ≤\\leq ≥\\geq ≠\\neq ≈\\approx ∈\\in ∉\\notin ∅\\emptyset ∪\\cup ∩\\cap
          →\\rightarrow ←\\leftarrow ↔\\leftrightarrow ↑\\uparrow ↓\\downarrow ⇒\\Rightarrow
          △\\bigtriangleup ▲\\bigtriangleup ▽\\bigtriangledown ▼\\bigtriangledown ○\\bigcirc
          ●\\bullet •\\bullet ★\\star ✓\\surd ✗\\times ⟨\\langle ⟩\\rangle |\\vert \\\\backslash
          {\\lbrace }\\rbrace $\\mathdollar ~\\sim ^\\hat{} "''
          """);

  private final Map<String, String> colours = new TreeMap<>();
  private final double unit;

  private Tikz(Scene scene) {
    unit = Math.min(POINTS_PER_PIXEL, MOST_POINTS / Math.max(scene.width(), scene.height()));
  }

  private static Map<Character, String> signs(String table) {
    Map<Character, String> signs = new HashMap<>();
    for (String entry : table.strip().split("\\s+", -1)) {
      signs.put(entry.charAt(0), entry.substring(1));
    }
    return signs;
  }

  public static String of(Scene scene) {
    Tikz tikz = new Tikz(scene);
    String shapes = scene.shapes().stream().map(tikz::command).collect(joining("\n"));
    return Text.format(
        """
        %% Load \\usepackage{tikz}, and \\input this file.
        %% A label in a script other than Latin needs LuaLaTeX or XeLaTeX, and a font that has it.
        \\noindent\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%%
        \\begin{tikzpicture}[x=%1$.4fpt, y=-%1$.4fpt, line cap=round, line join=round,
          every node/.style={inner sep=0pt, font=\\normalfont\\fontsize{10}{12}\\sffamily}]
        %2$s\\useasboundingbox (-4,-4) rectangle %3$s;
        %4$s
        \\end{tikzpicture}}%%
        """,
        tikz.unit,
        String.join("", tikz.colours.values()),
        at(scene.width() + 4, scene.height() + 4),
        shapes);
  }

  private String command(Shape shape) {
    if (shape instanceof Shape.Path path) {
      String way = path.points().stream().map(p -> at(p.x(), p.y())).collect(joining(" -- "));
      return draw(path.pen(), "", way + (path.isClosed() ? " -- cycle" : ""));
    }
    if (shape instanceof Shape.Box box) {
      double radius = Math.min(box.radius(), Math.min(box.width(), box.height()) / 2);
      return draw(
          box.pen(),
          radius > 0 ? ", rounded corners=" + points(radius) : "",
          at(box.x(), box.y()) + " rectangle " + at(box.x() + box.width(), box.y() + box.height()));
    }
    if (shape instanceof Shape.Circle c) {
      return draw(c.pen(), "", at(c.x(), c.y()) + " circle[radius=" + points(c.radius()) + "]");
    }
    if (shape instanceof Shape.Label label) {
      return node(label);
    }
    throw new BadInputException(
        "This picture holds an SVG drawing of your own, which TikZ cannot show."
            + " Save it as .png or .svg, or draw your game with a BoardPicture.");
  }

  private String draw(Pen pen, String options, String way) {
    String dash = points(Svg.dash(pen));
    return ("\\path[fill=" + colour(pen.fill()) + ", draw=" + colour(pen.stroke()))
        + (", line width=" + points(pen.width()))
        + (pen.isDashed() ? ", dash pattern=on " + dash + " off " + dash : "")
        + (options + "] " + way + ";");
  }

  /** The text is set at 10 points and then scaled, since TeX's fonts come in only a few sizes. */
  private String node(Shape.Label label) {
    TextStyle type = label.type();
    return Text.format(
        "\\node[anchor=%s, scale=%.3f, text=%s] at %s {%s%s%s};",
        switch (type.anchor()) {
          case START -> "base west";
          case MIDDLE -> "base";
          case END -> "base east";
        },
        type.size() * unit / 10,
        colour(type.colour()),
        at(label.x(), label.baseline()),
        type.isMono() ? "\\ttfamily " : "",
        type.isBold() && !type.isMono() ? "\\bfseries " : "",
        label.text().codePoints().mapToObj(Tikz::escape).collect(joining()));
  }

  /** A user's text stays text, and no two characters join to make a third. */
  private static String escape(int c) {
    if (Character.isBmpCodePoint(c) && SIGNS.containsKey((char) c)) {
      return "${" + SIGNS.get((char) c) + "}$";
    }
    return switch (c) {
      case '#', '%', '&', '_' -> "\\" + (char) c;
      case '-', '`', '\'' -> "{}" + (char) c + "{}";
      default -> c == ' ' || Character.isISOControl(c) ? "\\ " : Character.toString(c);
    };
  }

  private String colour(String ink) {
    if (ink.equals(Colours.NONE)) {
      return "none";
    }
    String hex = ink.substring(1).toUpperCase(Locale.ROOT);
    colours.put(hex, "\\definecolor{ink" + hex + "}{HTML}{" + hex + "}\n");
    return "ink" + hex;
  }

  private String points(double pixels) {
    return Text.format("%.2fpt", pixels * unit);
  }

  private static String at(double x, double y) {
    return Text.format("(%.1f,%.1f)", x, y);
  }
}
