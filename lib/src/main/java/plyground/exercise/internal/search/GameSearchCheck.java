package plyground.exercise.internal.search;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.adversarial.Expectiminimax;
import plyground.adversarial.Minimax;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.exercise.Code;
import plyground.exercise.internal.code.ArrayPictures;
import plyground.exercise.internal.code.Cases;
import plyground.exercise.internal.code.CodeFault;
import plyground.exercise.internal.code.CodeRunner;
import plyground.exercise.internal.code.MethodCheck;
import plyground.exercise.internal.code.Results;
import plyground.exercise.internal.credit.Mistake;
import plyground.exercise.internal.search.GameCases.Task;
import plyground.exercise.internal.search.SearchModel.Habits;
import plyground.exercise.internal.search.SearchModel.Order;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.Tree;
import plyground.view.Picture;
import plyground.view.View;

/**
 * The checks of minimax, alpha-beta and expectiminimax, on any game. Any order of moves and any
 * sound pruning passes. The evaluation that the check hands over sees which leaves are read.
 */
public final class GameSearchCheck<P extends Position<P, M>, M>
    extends MethodCheck<Task<P, M>, Double, Mistake> {
  private static final double TOLERANCE = 1e-6;
  private static final int MOST_NODES_DRAWN = 25;
  private static final int TREES_OF_A_DEPTH = 6;
  private static final int EVALUATIONS = 8;

  /** So many searches must allow a cut, in each order, before code is blamed for making none. */
  private static final int CHANCES_TO_CUT = 3;

  private static final Mistake NEVER_CUTS =
      Mistake.omission(
          "never cuts",
          "For a cut, α must rise where MAX moves, be passed on, and be tested where MIN moves.");
  private static final Mistake STRICT =
      Mistake.slip("no cut at equality", "Cut at equality too: v ≥ β, and v ≤ α.");

  /** What pruning the question asks for. */
  public enum Pruning {
    NONE,
    SOME,
    AT_EQUALITY_TOO
  }

  /** A search with an evaluation that is made to show pruning. */
  private record Probe<P, M>(Task<P, M> task, ToDoubleFunction<P> evaluation) {}

  private final GameCases<P, M> game;
  private final Code.GameSearch<P> search;
  private final Pruning pruning;
  private final IdentityHashMap<Task<P, M>, Double> truths = new IdentityHashMap<>();
  private double commonest;

  public GameSearchCheck(GameCases<P, M> game, Code.GameSearch<P> search, Pruning pruning) {
    super("searches", SearchMistakes.MISTAKES);
    this.game = game;
    this.search = search;
    this.pruning = pruning;
  }

  @Override
  protected List<Task<P, M>> questions(Random random) {
    List<Task<P, M>> tasks = game.draw(random);
    commonest = Results.commonest(tasks.stream().map(this::truth).toList());
    return tasks;
  }

  private double truth(Task<P, M> task) {
    return truths.computeIfAbsent(task, first -> valueWith(List.of(), Habits.USUAL, task));
  }

  private double valueWith(List<Mistake> slips, Habits habits, Task<P, M> task) {
    return new SearchModel<P, M>(slips, habits, game::guess).value(task.position(), task.depth());
  }

  private static boolean isClose(double one, double other) {
    return Math.abs(one - other) < TOLERANCE;
  }

  @Override
  protected Double ask(CodeRunner runner, Task<P, M> task) {
    return run(runner, task, game::guess);
  }

  private double run(CodeRunner runner, Task<P, M> task, ToDoubleFunction<P> evaluation) {
    ToDoubleFunction<P> evaluate =
        leaf -> {
          Interrupts.check();
          return evaluation.applyAsDouble(leaf);
        };
    return runner.call(
        () -> search.value(task.position(), task.depth(), evaluate), () -> picture(task));
  }

  @Override
  protected Optional<CodeFault> judge(Task<P, M> task, Double value) {
    if (isClose(truth(task), value) || isClose(valueWith(List.of(), Habits.ROLLING, task), value)) {
      return Optional.empty();
    }
    String right = Text.number(truth(task));
    String yours = Text.number(value);
    return Optional.of(
        new CodeFault(
            Text.format("For %s, your code returns %s, not %s.", game.nameOf(task), yours, right),
            () -> View.row(picture(task), ArrayPictures.comparison("value", right, yours))));
  }

  /** A small case is drawn with its whole tree. */
  private View picture(Task<P, M> task) {
    View position = View.titled("Depth " + task.depth(), task.position());
    if (task.nodes() == 1 || task.nodes() > MOST_NODES_DRAWN) {
      return position;
    }
    Tree tree = Tree.of(task.position(), task.depth(), game::guess);
    return View.row(
        position, Picture.of(game.hasChance() ? Expectiminimax.solve(tree) : Minimax.solve(tree)));
  }

  /** Code finds these values if it returns a constant, only evaluates, or leaves chance out. */
  @Override
  protected boolean isEasy(Task<P, M> task, Double answer) {
    double value = truth(task);
    return value == commonest
        || task.nodes() == 1
        || isClose(value, game.guess(task.position()))
        || (game.hasChance()
            && isClose(
                value, valueWith(List.of(SearchMistakes.LIKELIEST_ONLY), Habits.USUAL, task)));
  }

  @Override
  protected boolean isQuick(Task<P, M> task) {
    return task.nodes() <= GameCases.QUICK_NODES;
  }

  @Override
  protected boolean fits(List<Mistake> slips, List<Evidence<Task<P, M>, Double>> evidence) {
    return Habits.thatMatterFor(slips).stream()
        .anyMatch(
            habits ->
                evidence.stream()
                    .allMatch(
                        one -> isClose(valueWith(slips, habits, one.question()), one.answer())));
  }

  @Override
  protected void judgeAsAWhole(
      CodeRunner runner, List<Evidence<Task<P, M>, Double>> answers, Cases cases) {
    List<Task<P, M>> tasks =
        answers.stream().map(Evidence::question).filter(this::isQuick).toList();
    try {
      Optional<CodeFault> overall =
          unusedEvaluation(runner, tasks)
              .or(() -> pruning == Pruning.NONE ? Optional.empty() : noPruning(runner, tasks));
      overall.ifPresent(cases::addOverall);
      if (pruning == Pruning.AT_EQUALITY_TOO && overall.isEmpty()) {
        noCutAtEquality(runner, tasks).ifPresent(cases::add);
      }
    } catch (CodeFault thrown) {
      cases.add(thrown);
    }
  }

  /** Without the check's evaluation, no pruning can be seen. */
  private Optional<CodeFault> unusedEvaluation(CodeRunner runner, List<Task<P, M>> tasks) {
    String hint =
        "Use evaluate.applyAsDouble(position), and pass evaluate on. The check brings its own"
            + " evaluations.";
    return tasks.stream()
        .filter(
            task ->
                task.depth() == 0 && !task.hasEnds() && task.position().toMove() != Player.CHANCE)
        .findFirst()
        .filter(task -> read(game::guess, evaluate -> run(runner, task, evaluate)).isEmpty())
        .map(
            task ->
                new CodeFault("At depth 0 your code does not call evaluate.", () -> picture(task))
                    .because(new Mistake("evaluate not used", hint, pruning != Pruning.NONE)));
  }

  /** On leaves with scattered values, every order of the moves allows some cut. */
  private Optional<CodeFault> noPruning(CodeRunner runner, List<Task<P, M>> tasks) {
    List<Probe<P, M>> probes = new ArrayList<>();
    for (int salt : IntStream.range(0, EVALUATIONS).toArray()) {
      largest(tasks)
          .forEach(task -> probes.add(new Probe<>(task, leaf -> game.scattered(leaf, salt))));
    }
    return neverCut(runner, probes)
        .map(task -> everyLeaf(task, "nothing is pruned").because(NEVER_CUTS));
  }

  /** If all leaves are equal, only a cut at equality can skip any. */
  private Optional<CodeFault> noCutAtEquality(CodeRunner runner, List<Task<P, M>> tasks) {
    List<Probe<P, M>> probes =
        largest(tasks.stream().filter(task -> !task.hasEnds()).toList()).stream()
            .map(task -> new Probe<>(task, leaf -> game.middle()))
            .toList();
    return neverCut(runner, probes)
        .map(
            task ->
                everyLeaf(task, "with equal leaves, fewer are enough")
                    .because(STRICT)
                    .halfIf(true));
  }

  private List<Task<P, M>> largest(List<Task<P, M>> smallestFirst) {
    return smallestFirst.stream()
        .filter(task -> task.depth() > 1)
        .collect(Collectors.groupingBy(Task::depth, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .flatMap(same -> same.stream().skip(Math.max(0, same.size() - TREES_OF_A_DEPTH)))
        .toList();
  }

  /** A search that allows a cut, if the code skips no leaf in any probe although it could. */
  private Optional<Task<P, M>> neverCut(CodeRunner runner, List<Probe<P, M>> probes) {
    if (probes.stream()
        .anyMatch(probe -> skips(probe, evaluate -> run(runner, probe.task, evaluate)))) {
      return Optional.empty();
    }
    List<Probe<P, M>> cut = List.of();
    for (Order order : List.of(Order.BEST_FIRST, Order.REVERSED, Order.AS_LISTED)) {
      Habits habits = new Habits(false, true, false, order);
      cut =
          probes.stream()
              .filter(probe -> skips(probe, model(probe.task, habits)))
              .limit(CHANCES_TO_CUT)
              .toList();
      if (cut.size() < CHANCES_TO_CUT) {
        throw new BadInputException(
            "This game is too small to show whether a search prunes. Give the check a starting position with more moves ahead.");
      }
    }
    return Optional.of(cut.get(0).task);
  }

  /** Evaluating other positions, to sort them, changes nothing here. */
  private boolean skips(Probe<P, M> probe, Consumer<ToDoubleFunction<P>> searcher) {
    Set<String> read = read(probe.evaluation, searcher);
    return Stream.of(Habits.USUAL, Habits.ROLLING)
        .noneMatch(habits -> read.containsAll(read(leaf -> 0, model(probe.task, habits))));
  }

  private Consumer<ToDoubleFunction<P>> model(Task<P, M> task, Habits habits) {
    return evaluate ->
        new SearchModel<P, M>(List.of(), habits, evaluate).value(task.position(), task.depth());
  }

  /** The different positions that a search evaluates. */
  private Set<String> read(ToDoubleFunction<P> evaluation, Consumer<ToDoubleFunction<P>> searcher) {
    Set<String> read = new HashSet<>();
    searcher.accept(
        leaf -> {
          read.add(Results.of(leaf).toString());
          return evaluation.applyAsDouble(leaf);
        });
    return read;
  }

  private CodeFault everyLeaf(Task<P, M> task, String meaning) {
    return new CodeFault(
        Text.format(
            "Your code reads every leaf in each search that was tried: %s. One such search is of %s.",
            meaning, game.nameOf(task)),
        () -> View.titled("Depth " + task.depth(), task.position()));
  }
}
