package plyground.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.GraphicsEnvironment;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import plyground.core.Trial;
import plyground.experiment.Batch;
import plyground.experiment.Sweep;
import plyground.local.HillClimbing;
import plyground.local.Run;
import plyground.problems.queens.Queens;
import plyground.view.internal.Gallery;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;

class ChartTest {
  private static final Sweep<Run<?>> SWEEP =
      Sweep.over("restarts", 0, 1, 2, 100)
          .and(
              "search",
              Map.of(
                  "steepest", HillClimbing.steepest(), "first choice", HillClimbing.firstChoice()))
          .run(10, 1, (k, search, r) -> search.restarts(k).run(Queens.problem(6), r));

  private static List<Chart> everyKind() {
    Table table =
        Table.create(
            IntColumn.create("depth", 1, 2, 3), IntColumn.create("nodes", 7, 4900, 1_234_567));
    return List.of(
        Chart.lines(SWEEP),
        Chart.lines(SWEEP, "evaluations").logY(),
        Chart.heatMap(SWEEP, "cost"),
        Chart.bars(SWEEP).title("A title that is far too long for one line of a narrow chart"),
        Chart.bars(table, "depth", "nodes").logX(),
        Chart.lines(table, "nodes", "depth", "nodes"),
        Chart.curves(SWEEP.batch(2, "steepest").first(10)).logX(),
        Chart.median(SWEEP, 5).byEvaluations().logX());
  }

  private static void assertLabelsAreApartAndInside(Chart chart) {
    Scene scene = Gallery.ALL.scene(chart);
    Rectangle2D paper = new Rectangle2D.Double(-10, -10, scene.width() + 20, scene.height() + 20);
    List<Rectangle2D> taken = new ArrayList<>();
    for (Shape.Label label : shapes(chart, Shape.Label.class)) {
      double width = label.type().widthOf(label.text());
      double size = label.type().size();
      Rectangle2D box =
          new Rectangle2D.Double(label.left(width), label.y() - size / 2, width, size);
      assertThat(paper.contains(box)).as("%s is on the paper of %s", label, chart).isTrue();
      assertThat(taken).as("%s in %s", label, chart).noneMatch(box::intersects);
      taken.add(box);
    }
  }

  private static <T> List<T> shapes(Chart chart, Class<T> type) {
    return Gallery.ALL.scene(chart).shapes().stream()
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  private static Shape.Label label(Chart chart, String text) {
    return shapes(chart, Shape.Label.class).stream()
        .filter(l -> l.text().equals(text))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void noLabelOverlapsAnotherAtAnySize() {
    for (Chart chart : everyKind()) {
      assertLabelsAreApartAndInside(chart);
      assertLabelsAreApartAndInside(chart.size(200, 120));
      assertThat(chart.svg().length()).isLessThan(40_000);
    }
  }

  @Provide
  Arbitrary<List<Double>> values() {
    return Arbitraries.of(
            0.0,
            1.0,
            1 + 1e-7,
            -3.5,
            1e-12,
            1e-305,
            0.3,
            12345678.0,
            -1e200,
            Double.NaN,
            Double.POSITIVE_INFINITY)
        .list()
        .ofMinSize(1)
        .ofMaxSize(4);
  }

  @Property(tries = 40, seed = "1")
  void anyValuesCanBeDrawn(@ForAll("values") List<Double> values) {
    double[] y = values.stream().mapToDouble(v -> v).toArray();
    assertLabelsAreApartAndInside(Chart.line("y", y, y));
    assertLabelsAreApartAndInside(Chart.bars(values, values));
    assertLabelsAreApartAndInside(Chart.heatMap(values, List.of("a"), (v, a) -> v));
  }

  @Test
  void pointsLieAtTheirTicks() {
    Chart chart =
        Chart.line("nodes", new double[] {2, 4, 6}, new double[] {10, 100, 10_000}).logY();
    List<Shape.Circle> points = shapes(chart, Shape.Circle.class);
    assertThat(points).hasSize(3);
    for (int i = 0; i < 3; i++) {
      assertThat(points.get(i).x()).isCloseTo(label(chart, "" + (2 * i + 2)).x(), within(0.6));
      assertThat(points.get(i).y())
          .isCloseTo(label(chart, List.of("10", "100", "10,000").get(i)).y(), within(0.6));
    }
  }

  @Test
  void aCurveThatMoreThanHalvesIsDrawnAboveZero() {
    Chart stuck = Chart.line("errors", new double[] {1, 2, 3}, new double[] {17, 10, 7});
    assertThat(shapes(stuck, Shape.Circle.class).get(2).y()).isLessThan(label(stuck, "0").y() - 50);
  }

  @Test
  void theDarkestCellLiesUnderTheLargestValue() {
    Chart chart =
        Chart.heatMap(List.of(1, 2), List.of(5, 4, 3), (a, b) -> a * b, (a, b) -> a + "×" + b);
    Shape.Label largest = label(chart, "2×5");
    assertThat(shapes(chart, Shape.Box.class))
        .filteredOn(
            b ->
                new Rectangle2D.Double(b.x(), b.y(), b.width(), b.height())
                    .contains(largest.x(), largest.y()))
        .map(box -> box.pen().fill())
        .containsExactly("#5fa8dd");
  }

  @Test
  void aLineBreaksAtAGapAndHasNoCornerOnTheLevel() {
    Chart chart = Chart.line("y", new double[] {5, 3, 3, 3, Double.NaN, 2, Double.NaN, 1, 1});

    assertThat(shapes(chart, Shape.Path.class))
        .filteredOn(path -> path.pen().stroke().equals(Colours.BLUE))
        .map(path -> path.points().size())
        .containsExactly(3, 2);
    assertThat(shapes(chart, Shape.Circle.class)).hasSize(7);
  }

  @Test
  void aLongLineIsThinnedButKeepsItsPeak() {
    double[] y = DoubleStream.generate(new Random(1)::nextDouble).limit(50_000).toArray();
    y[12_347] = 10;
    Chart chart = Chart.line("noise", y);
    double peak = label(chart, "10").y();
    assertThat(chart.svg().length()).isLessThan(20_000);
    assertThat(shapes(chart, Shape.Path.class))
        .filteredOn(path -> path.pen().stroke().equals(Colours.BLUE))
        .flatMap(Shape.Path::points)
        .anyMatch(point -> Math.abs(point.y() - peak) < 0.6);
  }

  @Test
  void theMedianCarriesOnTheFinalCostOfARunThatEnded() {
    var runs = Batch.run(5, 2, r -> HillClimbing.steepest().run(Queens.problem(8), r)).first(5);
    int longest = runs.stream().mapToInt(Run::length).max().orElseThrow();
    int median = (int) runs.stream().mapToDouble(Run::cost).sorted().toArray()[2];
    assertThat(Chart.median(runs).toString()).endsWith(median + " at " + longest);
  }

  @Test
  void theTextGivesTheFigures() {
    var sweep = Sweep.over("n", 2, 1).run(4, 1, (n, r) -> Trial.of(n > 1, n / 4.0));
    assertThat(Chart.lines(sweep, "cost").toString()).endsWith("0.25 at 1; 0.5 at 2");
    assertThat(Chart.bars(sweep).toString()).contains("n 2: 100% (51% to 100%)");
    assertThat(Chart.lines(SWEEP).svg()).contains("restarts (not to scale)");
  }

  @Test
  void aChartNeedsNoDisplayAndNoParticularLocale() throws IOException {
    Chart chart = Chart.line("x", new double[] {0.25, 1.5}, new double[] {1234.5, 3000});
    assertThat(ImageIO.read(new ByteArrayInputStream(chart.png())).getWidth()).isGreaterThan(640);
    assertThat(GraphicsEnvironment.isHeadless()).isTrue();
    String svg = chart.svg();
    Locale before = Locale.getDefault();
    try {
      Locale.setDefault(Locale.GERMANY);
      assertThat(chart.svg()).isEqualTo(svg);
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void aUsersTextStaysText() {
    String markup = "\"><script>";
    Chart chart = Chart.bars(List.of(markup), List.of(1)).title(markup).axes(markup, markup);
    assertThat(chart.svg() + chart.html()).doesNotContain("<script").contains("&lt;script&gt;");
  }

  @Test
  void mistakesAreNamed() {
    double[] y = {0, 1};
    assertThatThrownBy(() -> Chart.line("a", y).logY()).hasMessageContaining("cannot show 0");
    assertThatThrownBy(() -> Chart.line("a", new double[1], y)).hasMessageContaining("as many");
    assertThatThrownBy(() -> Chart.curves(List.of())).hasMessageContaining("no runs");
    assertThatThrownBy(() -> Chart.lines(SWEEP, "costs")).hasMessageContaining("no column");
    assertThatThrownBy(() -> Chart.bars(List.of("a"), List.of(1, 2)))
        .hasMessageContaining("1 label");
    List<Integer> many = IntStream.range(0, 51).boxed().toList();
    assertThatThrownBy(() -> Chart.heatMap(many, many, (a, b) -> 0))
        .hasMessageContaining("1 to 50");
  }
}
