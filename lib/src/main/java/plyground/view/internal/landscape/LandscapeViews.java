package plyground.view.internal.landscape;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.problems.landscape.Acceptance;
import plyground.problems.landscape.ClimbOdds;
import plyground.problems.landscape.GenePool;
import plyground.problems.landscape.Landscape;
import plyground.problems.landscape.Optima;
import plyground.problems.landscape.Roulette;
import plyground.view.View;
import plyground.view.internal.Drawing;
import plyground.view.internal.Gallery;
import plyground.view.internal.TopicViews;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** A landscape as a question, with its optima, and with the odds of climbing it. */
public final class LandscapeViews implements TopicViews {
  private static final Pen GLOBAL = Pen.filled(Colours.GREEN_WASH).outlined(Colours.GREEN, 3);
  private static final Pen LOCAL = Pen.filled(Colours.ORANGE_WASH).outlined(Colours.ORANGE, 2.2);
  private static final TextStyle TEXT = TextStyle.of(14).start();
  private static final int MOST_LINES = 10;

  @Override
  public void register(Gallery gallery) {
    gallery.addScene(Landscape.class, LandscapeViews::question);
    gallery.addScene(
        Landscape.State.class,
        state ->
            new LandscapeSketch(state.landscape())
                .box(state.name(), Pen.filled(Colours.HIGHLIGHT).outlined(Colours.BLACK, 3))
                .scene());
    gallery.addScene(Optima.class, LandscapeViews::optima);
    gallery.addScene(ClimbOdds.class, odds -> odds(odds, odds.summary()));
    gallery.addScene(Acceptance.class, ChanceScenes::acceptance);
    gallery.addScene(Roulette.class, ChanceScenes::roulette);
    gallery.addView(GenePool.class, LandscapeViews::pool);
  }

  private static Scene question(Landscape landscape) {
    String goal = landscape.isMinimising() ? "Lower is better." : "Higher is better.";
    return over(new LandscapeSketch(landscape).scene(), goal + " A line joins two neighbours.");
  }

  private static Scene optima(Optima optima) {
    Landscape landscape = optima.landscape();
    LandscapeSketch sketch = marked(new LandscapeSketch(landscape), optima);
    for (List<String> plateau : optima.plateaus()) {
      for (String state : plateau) {
        landscape.neighbours(state).stream()
            .filter(plateau::contains)
            .forEach(next -> sketch.join(state, next, Pen.line(Colours.BLACK, 5), false));
      }
    }
    String key =
        key(optima)
            + (optima.plateaus().isEmpty() ? "" : " A thick line joins the states of a plateau.");
    return over(keyed(sketch.scene(), key), firstLines(optima.toString().lines().toList()));
  }

  /** The odds from each start, without the overall odds and the number of restarts. */
  public static Drawing byStart(ClimbOdds odds) {
    return new Drawing(odds(odds, ""), "The probability of success from each start");
  }

  private static Scene odds(ClimbOdds odds, String summary) {
    Landscape landscape = odds.landscape();
    Optima optima = landscape.optima();
    Map<String, Fraction> success = odds.chancesOfEnding(optima.global());
    LandscapeSketch sketch =
        new LandscapeSketch(
            landscape, start -> labelled(success.getOrDefault(start, Fraction.ZERO)));
    for (String start : landscape.states()) {
      odds.moves(start)
          .forEach(
              (next, chance) ->
                  sketch.join(
                      start,
                      next,
                      chance.equals(Fraction.ONE)
                          ? Pen.line(Colours.BLACK, 2)
                          : Pen.line(Colours.PURPLE, 1.6).dashed(),
                      true));
    }
    String key =
        "p is the probability of success from that start. An arrow is a move, and a dashed arrow depends on chance. "
            + key(optima);
    List<String> ends = List.copyOf(odds.ends().keySet());
    Map<String, Map<String, Fraction>> basins = new LinkedHashMap<>();
    ends.stream()
        .limit(MOST_LINES)
        .forEach(end -> basins.put(end, odds.chancesOfEnding(List.of(end))));
    boolean hasForks =
        basins.values().stream()
            .flatMap(starts -> starts.values().stream())
            .anyMatch(chance -> !chance.equals(Fraction.ONE));
    String method =
        odds.method()
            + (hasForks
                ? ". A probability in brackets means that a start only sometimes ends there."
                : ".");
    return over(
        keyed(marked(sketch, optima).scene(), key),
        String.join(
                "\n",
                method,
                firstLines(
                    ends.stream()
                        .map(end -> basin(end, basins.getOrDefault(end, Map.of())))
                        .toList()),
                summary)
            .strip());
  }

  /** The starts that lead to one end. */
  private static String basin(String end, Map<String, Fraction> chances) {
    List<String> starts = new ArrayList<>();
    chances.forEach(
        (start, chance) ->
            starts.add(
                start
                    + (chance.equals(Fraction.ONE)
                        ? ""
                        : " (" + ChanceScenes.brief(chance) + ")")));
    return "Starts that end on " + end + ": " + Text.and(starts, 14) + ".";
  }

  /** A column for each step, and a numbered row for each string. */
  private static View pool(GenePool pool) {
    List<String> headings = new ArrayList<>(List.of("No."));
    pool.steps().forEach(step -> headings.add(step.name()));
    int count = pool.steps().stream().mapToInt(step -> step.strings().size()).max().orElse(0);
    List<List<String>> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      List<String> row = new ArrayList<>(List.of(String.valueOf(i + 1)));
      for (GenePool.Step step : pool.steps()) {
        row.add(i < step.strings().size() ? withFitness(pool, step.strings().get(i)) : "");
      }
      rows.add(row);
    }
    return View.column(
        View.table(headings, rows), View.text("Each string has its fitness in brackets."));
  }

  private static String withFitness(GenePool pool, String string) {
    return string + " (" + Text.signed(pool.fitness(string)) + ")";
  }

  private static LandscapeSketch marked(LandscapeSketch sketch, Optima optima) {
    optima.global().forEach(state -> sketch.box(state, GLOBAL).badge(state, "★"));
    optima.local().forEach(state -> sketch.box(state, LOCAL).badge(state, "L"));
    return sketch;
  }

  private static String key(Optima optima) {
    String optimum = optima.landscape().isMinimising() ? "minimum" : "maximum";
    return "★ marks a global "
        + optimum
        + (optima.local().isEmpty() ? "." : ", and L a local one.");
  }

  private static String firstLines(List<String> lines) {
    String first = String.join("\n", lines.subList(0, Math.min(lines.size(), MOST_LINES)));
    return lines.size() <= MOST_LINES
        ? first
        : first + "\n… and " + (lines.size() - MOST_LINES) + " more.";
  }

  private static String labelled(Fraction chance) {
    String text = ChanceScenes.brief(chance).replace(" ", "");
    return (Character.isDigit(text.charAt(0)) ? "p=" : "p") + text;
  }

  private static Scene keyed(Scene picture, String key) {
    TextStyle small = TextStyle.of(12).in(Colours.GREY);
    return Scene.column(
        8, List.of(picture, Scene.text(small.wrap(key, textWidth(picture)), small)));
  }

  private static double textWidth(Scene picture) {
    return Math.min(900, Math.max(picture.width(), 560));
  }

  /** A picture over lines of text. */
  public static Scene over(Scene picture, String text) {
    return Scene.column(
        10, List.of(picture, Scene.text(TEXT.wrap(text, textWidth(picture)), TEXT)));
  }
}
