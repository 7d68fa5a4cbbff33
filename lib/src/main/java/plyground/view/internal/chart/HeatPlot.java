package plyground.view.internal.chart;

import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.BiFunction;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.experiment.internal.Figures;
import plyground.view.internal.HtmlView;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Grid;
import plyground.view.internal.scene.Legend;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;

/** A grid of cells, shaded by value and each with its text, so that the shade is only a help. */
public record HeatPlot(List<String> rows, List<String> columns, List<Cell> cells, boolean isRate)
    implements Plot {
  /** Light enough for black text. */
  static final String DARKEST = "#5fa8dd";

  private static final String LIGHTEST = "#f1f7fc";
  private static final int MOST_ON_A_SIDE = 50;

  /** One cell. With a value that is not finite it has no shade. */
  public record Cell(double value, String text) {}

  public static <A, B> HeatPlot of(
      List<A> rows, List<B> columns, BiFunction<A, B, Cell> cell, boolean isRate) {
    if (Math.min(rows.size(), columns.size()) < 1
        || Math.max(rows.size(), columns.size()) > MOST_ON_A_SIDE) {
      throw new BadInputException(
          Text.format(
              "A heat map has from 1 to %d rows and columns, not %,d by %,d.",
              MOST_ON_A_SIDE, rows.size(), columns.size()));
    }
    List<Cell> cells = new ArrayList<>();
    for (A row : rows) {
      for (B column : columns) {
        Interrupts.check();
        cells.add(cell.apply(row, column));
      }
    }
    return new HeatPlot(labels(rows), labels(columns), cells, isRate);
  }

  private static List<String> labels(List<?> values) {
    return values.stream().map(Figures::label).map(ChartFrame::label).toList();
  }

  @Override
  public Scene scene(ChartSettings layout) {
    List<String> upwards = new ArrayList<>(rows);
    Collections.reverse(upwards);
    Axis x = Axis.of(columns);
    Axis y = Axis.of(upwards);
    List<Scene> texts = cells.stream().map(HeatPlot::written).toList();
    double widest = texts.stream().mapToDouble(Scene::width).max().orElse(0);
    double tallest = texts.stream().mapToDouble(Scene::height).max().orElse(0);
    int width =
        fit(
            Math.max(widest, ChartFrame.widest(x)) + 8,
            (layout.width() - ChartFrame.widest(y) - 8) / columns.size(),
            110);
    int height = fit(Math.max(tallest, 18) + 4, (layout.height() - 80.0) / rows.size(), 56);
    ChartFrame frame =
        new ChartFrame(
            layout.sized(0, 0), x, y, key(), width * columns.size(), height * rows.size());
    Grid grid = Grid.of(rows.size(), columns.size(), width, height);
    DoubleSummaryStatistics range = range();
    grid.forEach(
        (row, column) -> {
          int i = (row - 1) * columns.size() + column - 1;
          if (Double.isFinite(cells.get(i).value())) {
            grid.cell(row, column, 1, 0, Pen.filled(shade(cells.get(i).value(), range)));
          }
          grid.put(row, column, texts.get(i));
        });
    return frame.around(grid, false, false);
  }

  private static int fit(double needed, double offered, int plenty) {
    return (int) Math.max(Math.ceil(needed), Math.min(offered, plenty));
  }

  private static Scene written(Cell cell) {
    return Scene.text(
        cell.text().lines().limit(3).map(ChartFrame::label).toList(), ChartFrame.LABEL);
  }

  private DoubleSummaryStatistics range() {
    return cells.stream().mapToDouble(Cell::value).filter(Double::isFinite).summaryStatistics();
  }

  /** A mixture of the lightest colour and the darkest. The halves keep huge values finite. */
  private static String shade(double value, DoubleSummaryStatistics range) {
    double span = range.getMax() / 2 - range.getMin() / 2;
    double share = span == 0 ? 0.5 : (value / 2 - range.getMin() / 2) / span;
    StringBuilder mixed = new StringBuilder("#");
    for (int digit = 1; digit < LIGHTEST.length(); digit += 2) {
      int light = Integer.parseInt(LIGHTEST, digit, digit + 2, 16);
      int dark = Integer.parseInt(DARKEST, digit, digit + 2, 16);
      mixed.append(Text.format("%02x", Math.round(light + share * (dark - light))));
    }
    return mixed.toString();
  }

  private List<Scene> key() {
    DoubleSummaryStatistics range = range();
    return range.getMin() < range.getMax()
        ? List.of(swatch(LIGHTEST, range.getMin()), swatch(DARKEST, range.getMax()))
        : List.of();
  }

  private Scene swatch(String ink, double value) {
    String figure = ChartFrame.label(Text.signed(Figures.of(value, isRate)));
    return Legend.box(Pen.filled(ink).outlined(Colours.FAINT, 1), figure);
  }

  @Override
  public String text(ChartSettings layout) {
    List<String> headings = new ArrayList<>(List.of(layout.yLabel()));
    headings.addAll(columns);
    List<List<String>> lines = new ArrayList<>();
    for (int r = 0; r < rows.size(); r++) {
      List<String> line = new ArrayList<>(List.of(rows.get(r)));
      cells
          .subList(r * columns.size(), (r + 1) * columns.size())
          .forEach(cell -> line.add(ChartFrame.label(cell.text())));
      lines.add(line);
    }
    return (layout.xLabel().isEmpty()
            ? "Heat map.\n"
            : "Heat map; across: " + layout.xLabel() + ".\n")
        + HtmlView.table(headings, lines);
  }
}
