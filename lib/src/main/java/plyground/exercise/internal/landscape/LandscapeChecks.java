package plyground.exercise.internal.landscape;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.answer.Entries;
import plyground.exercise.internal.answer.Lists;
import plyground.exercise.internal.answer.Names;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.answer.Quantity;
import plyground.exercise.internal.answer.TypedEntries;
import plyground.exercise.internal.answer.TypedList;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Markers;
import plyground.exercise.internal.credit.Markers.Finding;
import plyground.exercise.internal.credit.Verdict;
import plyground.problems.landscape.Acceptance;
import plyground.problems.landscape.ClimbOdds;
import plyground.problems.landscape.GenePool;
import plyground.problems.landscape.Landscape;
import plyground.problems.landscape.Optima;
import plyground.problems.landscape.Roulette;
import plyground.view.internal.Drawing;
import plyground.view.internal.landscape.LandscapeSketch;
import plyground.view.internal.landscape.LandscapeViews;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;

/** Checks of answers about a landscape. A wrong answer is drawn, but the right one is not. */
public final class LandscapeChecks {
  private static final String PROBABILITY = "The probability";

  private LandscapeChecks() {}

  /** Each string of the pool's last step is an item. */
  public static Verdict strings(GenePool pool, @Nullable String answer) {
    List<String> truth =
        pool.strings().stream().map(string -> string.toUpperCase(Locale.ROOT)).toList();
    int length = truth.get(0).length();
    Part<String> string =
        Part.of(
            "Write each string with its "
                + length
                + " letters or digits, and put commas between the strings.",
            span ->
                Optional.of(span.toString().toUpperCase(Locale.ROOT))
                    .filter(text -> text.matches("[A-Z0-9]{" + length + "}")));
    TypedList<String> typed = Lists.of(string).read(answer);
    MarkSheet<String> sheet = new MarkSheet<String>("strings").unread(typed.faults());
    Markers.sequence(
        sheet,
        typed.values(),
        truth,
        i ->
            new Hint(
                i < typed.values().size()
                    ? "String "
                        + (i + 1)
                        + " is not "
                        + typed.values().get(i)
                        + ". In a crossover, the first child starts like the first parent."
                    : "There are " + truth.size() + " strings. Give them all."));
    return sheet.isRight() ? sheet.verdict("").showing(pool) : sheet.verdict("");
  }

  /** The local optima, as in "B, F". A global one may be listed or left out. */
  public static Verdict localOptima(Landscape landscape, @Nullable String answer) {
    Optima optima = landscape.optima();
    TypedList<String> typed = states(landscape, answer);
    List<String> given = typed.values().stream().filter(s -> !optima.global().contains(s)).toList();
    Hint missing =
        new Hint(
            given.isEmpty() && !typed.values().isEmpty()
                ? "The best state of all is the global optimum. Look for the other states that have no better neighbour."
                : "Your list misses a local optimum.");
    MarkSheet<String> sheet = new MarkSheet<String>("states").unread(typed.faults());
    Markers.set(
        sheet, given, optima.local(), state -> whyNoOptimum(landscape, state), state -> missing);
    String convention =
        given.size() < typed.values().size()
            ? " You also list a global optimum. Some books count it as a local one too, so it may be listed or left out."
            : "";
    return sheet
        .verdict("You have found every local optimum." + convention)
        .showing(sheet.isRight() ? optima : drawn(landscape, given, optima.local()));
  }

  private static Hint whyNoOptimum(Landscape landscape, String state) {
    List<String> better = List.copyOf(landscape.firstChoice().moves(state).keySet());
    return better.isEmpty()
        ? new Hint(
            state
                + " lies on a shoulder: sideways moves lead to a state that has a better neighbour.",
            "shoulder taken for an optimum")
        : new Hint(state + " has a better neighbour, " + better.get(0) + ".");
  }

  /** The starts from which a climb can end on a state, as in "C, D, E". The end is one of them. */
  public static Verdict basin(ClimbOdds odds, String end, @Nullable String answer) {
    Landscape landscape = odds.landscape();
    String name = landscape.state(end).name();
    List<String> basin = odds.basin(name);
    TypedList<String> typed = states(landscape, answer);
    Hint missing =
        basin.contains(name) && !typed.values().contains(name)
            ? new Hint(
                "A climb that starts on " + name + " also ends there.", "end left out of its basin")
            : new Hint("Your list misses a start that leads to " + name + ".");
    MarkSheet<String> sheet = new MarkSheet<String>("states").unread(typed.faults());
    Markers.set(
        sheet, typed.values(), basin, state -> whyNoStart(odds, state, name), state -> missing);
    // The picture of the odds would answer the questions that usually come next.
    return sheet
        .verdict("You have found every start that leads to " + name + ".")
        .showing(drawn(landscape, typed.values(), basin));
  }

  private static Hint whyNoStart(ClimbOdds odds, String state, String end) {
    List<String> next = List.copyOf(odds.moves(state).keySet());
    return new Hint(
            next.isEmpty()
                ? "On " + state + " the climber stops at once."
                : "From " + state + " the climber goes to " + String.join(" or ", next) + ".")
        .after("No climb from " + state + " ends on " + end + ". ");
  }

  /** The probability that a climb from one start succeeds. */
  public static Verdict success(ClimbOdds odds, String start, @Nullable String answer) {
    Landscape landscape = odds.landscape();
    Fraction truth = odds.success(start);
    Catalogue<Fraction> mistakes = Catalogue.empty();
    if (odds.method().equals(landscape.stochastic().method())) {
      mistakes =
          mistakes.with(
              "better neighbours taken as equally likely",
              "That would be right if every better neighbour were equally likely. Here, one that is better by twice as much is twice as likely.",
              landscape.firstChoice().success(start));
    }
    String advice =
        "Follow each possible move from "
            + start
            + ". Multiply the probabilities along a path, and add up the paths that end on a global optimum.";
    // The picture of the odds would give away the other starts.
    return Markers.number(PROBABILITY, number(answer), truth, mistakes, advice).showing(landscape);
  }

  /** The probability that a climb from a random start succeeds. */
  public static Verdict success(ClimbOdds odds, @Nullable String answer) {
    Landscape landscape = odds.landscape();
    int states = landscape.states().size();
    Catalogue<Fraction> mistakes =
        Catalogue.<Fraction>empty()
            .with(
                "optimum not counted as a start",
                "That is what you get without the starts that are already a global optimum. They succeed too.",
                odds.success().minus(Fraction.of(landscape.optima().global().size(), states)));
    String advice =
        "Add up the probability of success from each start, and divide by the "
            + states
            + " starts.";
    Verdict verdict = Markers.number(PROBABILITY, number(answer), odds.success(), mistakes, advice);
    return verdict.showing(verdict.isRight() ? LandscapeViews.byStart(odds) : landscape);
  }

  /** The expected number of restarts until a climb succeeds. */
  public static Verdict restarts(ClimbOdds odds, @Nullable String answer) {
    Fraction truth = odds.expectedRestarts();
    Catalogue<Fraction> mistakes =
        Catalogue.<Fraction>empty()
            .with(
                "first climb counted as a restart",
                "That is the expected number of climbs. The first climb is not a restart.",
                truth.plus(Fraction.ONE))
            .with(
                "probability given for restarts",
                "That is the probability p of success. It takes 1/p climbs on average.",
                odds.success());
    String advice =
        "First find the probability p that one climb from a random start succeeds. It takes 1/p climbs on average.";
    Verdict verdict =
        Markers.number("The expected number of restarts", number(answer), truth, mistakes, advice);
    return verdict.showing(verdict.isRight() ? odds : odds.landscape());
  }

  /** Annealing's probability of accepting a move: a decimal, or a power such as "e^(-2/5)". */
  public static Verdict acceptance(Acceptance move, @Nullable String answer) {
    double exponent = move.exponent().doubleValue();
    Quantity typed =
        Answer.one(
            Numbers.ANY.advising("Write a number such as 0.25, or a power such as e^(-1/2)."),
            answer);
    if (exponent == 0) {
      return Markers.number(
          PROBABILITY, typed, Fraction.ONE, Catalogue.empty(), "Is this move worse at all?");
    }
    Catalogue<Fraction> mistakes =
        Catalogue.<Fraction>empty()
            .with(
                "exponent without its minus",
                "A probability is at most 1, so the exponent must be negative.",
                exp(-exponent))
            .with(
                "temperature divided by loss",
                "Divide the loss by the temperature, not the temperature by the loss.",
                exp(1 / exponent));
    String advice = "A move that is worse by d is accepted with probability e^(−d/T).";
    Verdict verdict = Markers.number(PROBABILITY, typed, exp(exponent), mistakes, advice);
    // No fraction is exact here, so the verdict shows the power.
    return verdict.isRight() ? verdict.saying("").showing(move) : verdict;
  }

  private static Fraction exp(double exponent) {
    double power = StrictMath.exp(exponent);
    return Double.isFinite(power) ? Fraction.of(power) : Fraction.INFINITY;
  }

  /** Each individual's probability, as in "A = 1/4, B = 3/4" or just "1/4, 3/4". */
  public static Verdict roulette(Roulette wheel, @Nullable String answer) {
    List<String> all = wheel.individuals();
    Names<String> names =
        Names.of(all, "The individuals are " + Text.and(all) + ".")
            .also(name -> Stream.of("P(" + name + ")"));
    TypedEntries<String, Quantity> typed =
        Entries.of(Lists.of(names.one(), names), Numbers.ANY).orInOrder(all).read(answer);
    boolean isCumulative =
        all.stream()
            .allMatch(
                name -> typed.get(name).filter(p -> p.is(wheel.cumulative(name))).isPresent());
    MarkSheet<String> sheet = new MarkSheet<>("probabilities");
    Markers.each(
        sheet,
        typed,
        all,
        (name, p) -> slice(name, p, wheel.probability(name), isCumulative),
        name -> new Hint("There is no probability yet for " + name + "."));
    Verdict verdict = sheet.verdict("");
    return verdict.isRight() ? verdict.showing(wheel) : verdict;
  }

  private static Finding slice(String name, Quantity typed, Fraction truth, boolean isCumulative) {
    Hint hint =
        isCumulative
            ? new Hint(
                "You gave the running totals. Give the size of each slice on its own.",
                "running totals given")
            : new Hint(
                "Divide each fitness by the sum of all the fitnesses."
                    + typed.roundingAdvice(truth));
    return typed.is(truth)
        ? Finding.RIGHT
        : Finding.wrong(hint.after("The probability of " + name + " is not " + typed + ". "));
  }

  private static Quantity number(@Nullable String answer) {
    return Answer.one(Numbers.ANY, answer);
  }

  private static TypedList<String> states(Landscape landscape, @Nullable String answer) {
    List<String> all = landscape.states();
    Names<String> names =
        Names.of(all, "List states by their names (" + Text.and(all, 10) + "), or write none.");
    return Lists.of(names.one(), names).ofWords().read(answer);
  }

  private static Drawing drawn(Landscape landscape, List<String> given, List<String> truth) {
    List<String> extra = given.stream().filter(state -> !truth.contains(state)).toList();
    LandscapeSketch sketch = new LandscapeSketch(landscape);
    given.forEach(
        state -> sketch.box(state, Pen.filled(Colours.BLUE_WASH).outlined(Colours.BLUE, 2.4)));
    extra.forEach(
        state ->
            sketch
                .box(state, Pen.filled(Colours.RED_WASH).outlined(Colours.RED, 2.4).dashed())
                .badge(state, "×"));
    String caption =
        "Your answer has the thick outlines."
            + (extra.isEmpty() ? "" : " × marks a state that does not belong.");
    return new Drawing(LandscapeViews.over(sketch.scene(), caption), caption);
  }
}
