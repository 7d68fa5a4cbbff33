package plyground.view.internal.foreign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.knowm.xchart.AnnotationImage;
import org.knowm.xchart.BoxChart;
import org.knowm.xchart.BoxChartBuilder;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.HeatMapChartBuilder;
import org.knowm.xchart.PieChart;
import org.knowm.xchart.XYChart;
import plyground.view.Picture;
import plyground.view.View;

class ForeignViewsTest {
  static List<Object> charts() {
    XYChart lines = new XYChart(400, 300);
    lines.setTitle("Cost <b>");
    lines.addSeries("climb", new double[] {3, 1, 2});
    CategoryChart bars = new CategoryChart(400, 300);
    bars.addSeries("runs", List.of("a", "b"), List.of(2, 5));
    PieChart pie = new PieChart(400, 300);
    pie.addSeries("won", 3);
    pie.addSeries("lost", 1);
    HeatMapChart heat = new HeatMapChartBuilder().width(400).height(300).build();
    heat.addSeries("heat", new int[] {1, 2}, new int[] {1, 2}, new int[][] {{1, 2}, {3, 4}});
    BoxChart box = new BoxChartBuilder().width(400).height(300).build();
    box.addSeries("steps", new double[] {1, 4, 5, 9});
    return List.of(lines, bars, pie, heat, box);
  }

  @Test
  void everyKindOfChartDrawsAndSavesAsVectors() throws Exception {
    for (Object chart : charts()) {
      assertThat(View.row(chart).html())
          .contains("<img src=\"data:image/png")
          .doesNotContain("<b>");
      var svg =
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(new ByteArrayInputStream(Picture.of(chart).svg().getBytes(UTF_8)));
      assertThat(svg.getElementsByTagName("path").getLength()).isGreaterThan(8);
    }
    assertThat(View.of(charts().get(0))).hasToString("The chart \"Cost <b>\" of climb");
  }

  @Test
  void theSvgOfAChartKeepsItsTitleItsGradientAndItsImages() {
    XYChart lines = (XYChart) charts().get(0);
    lines.setTitle("<b>\0");
    lines.addAnnotation(
        new AnnotationImage(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), 2, 2, false));

    assertThat(Picture.of(lines).svg())
        .startsWith("<svg")
        .contains("&lt;b&gt;\uFFFD", "data:image/png;base64,iVBOR")
        .doesNotContain("<b>");
    assertThat(Picture.of(charts().get(3)).svg()).contains("<linearGradient", "url(#gradient1)");
  }

  @Test
  void anImageKeepsItsPixels() throws Exception {
    BufferedImage image = new BufferedImage(3, 2, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(2, 1, 0x80123456);
    BufferedImage read = ImageIO.read(new ByteArrayInputStream(Picture.of(image).png()));
    assertThat(read.getRGB(2, 1)).isEqualTo(0x80123456);
    assertThat(View.row(image, "text").html()).contains("alt=\"An image of 3 × 2 pixels\"");
  }

  @Test
  void anArrayShowsItsContents() {
    assertThat(View.of(new double[] {1, 2.5})).hasToString("[1.0, 2.5]");
    assertThat(View.of(new int[][] {{1, 20}, null, {3}})).hasToString("[ 1, 20]\nnull\n[ 3]");
    assertThat(View.of(new String[] {"<i>", null}).html()).contains("[&lt;i&gt;, null]");
    assertThat(View.of(new int[0][])).hasToString("[]");
    assertThat(View.of(new byte[1_000_000]).toString()).endsWith("0, … and 999,000 more]");
    Object[] loop = {1, null};
    loop[1] = loop;
    assertThat(View.of(loop)).hasToString("[1, […]]");
  }
}
