package plyground.exercise.internal.earthquake;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.exercise.Code;
import plyground.exercise.internal.code.Cases;
import plyground.exercise.internal.code.CodeFault;
import plyground.exercise.internal.code.Examiner;
import plyground.exercise.internal.code.Exhibits;
import plyground.exercise.internal.code.Quiz;
import plyground.exercise.internal.credit.Mistake;
import plyground.exercise.internal.earthquake.EarthquakeModel.Habits;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.earthquake.Earthquake.Move;
import plyground.view.View;

/**
 * The checks of expectiminimax. Any order of moves and any sound pruning passes, from alpha-beta
 * between the rolls to Star2. The evaluation that the check hands over sees which leaves are read.
 */
public final class EarthquakeCheck extends Quiz<EarthquakeCheck.Task, Double, Mistake> {
  private static final double TOLERANCE = 1e-6;
  private static final int GAMES = 5;
  private static final int LONGEST_GAME = 24;
  private static final int DEEPEST = 4;

  /** X is to move, nobody can win in three moves, and a quake leaves different boards apart. */
  private static final List<String> QUIET = List.of("12345671", "12345674", "76543212", "76543216");

  record Task(String history, int depth) {
    Earthquake position() {
      return Earthquake.after(history);
    }

    String call() {
      return Text.format("Earthquake.after(\"%s\") at depth %d", history, depth);
    }

    View picture() {
      return View.titled("Depth " + depth, position());
    }

    double value() {
      return EarthquakeModel.correct(EarthquakeCheck::guess).value(position(), depth);
    }

    boolean gives(List<Mistake> slips, Habits habits, double value) {
      EarthquakeModel model = new EarthquakeModel(slips, habits, EarthquakeCheck::guess);
      return Math.abs(model.value(position(), depth) - value) < TOLERANCE;
    }
  }

  private final Code.EarthquakeSearch search;

  private final boolean mustPrune;

  public EarthquakeCheck(Code.EarthquakeSearch search, boolean mustPrune) {
    super("searches", EarthquakeMistakes.MISTAKES);
    this.search = search;
    this.mustPrune = mustPrune;
  }

  /** It knows nothing of finished games, so that a missing terminal test shows. */
  private static double guess(Earthquake position) {
    return position.isOver() ? 0 : position.estimate();
  }

  @Override
  protected void judgeAsAWhole(
      Examiner examiner, List<Evidence<Task, Double>> answers, Cases cases) {
    try {
      Optional<CodeFault> overall =
          unusedEvaluation(examiner).or(() -> mustPrune ? noPruning(examiner) : Optional.empty());
      overall.ifPresent(cases::addOverall);
      if (mustPrune && overall.isEmpty()) {
        noCutAtEquality(examiner).ifPresent(cases::add);
      }
    } catch (CodeFault thrown) {
      cases.add(thrown);
    }
  }

  /** Without the check's evaluation, no pruning can be seen. */
  private Optional<CodeFault> unusedEvaluation(Examiner examiner) {
    Task first = new Task("4", 0);
    String hint =
        "Use evaluate.applyAsDouble(position), and pass evaluate on. The check brings its own"
            + " evaluations.";
    return read(examiner, first, EarthquakeCheck::guess).isEmpty()
        ? Optional.of(
            new CodeFault("At depth 0 your code does not call evaluate.", first::picture)
                .because(new Mistake("evaluate not used", hint, mustPrune)))
        : Optional.empty();
  }

  /** Positions from the start and from the end of random games, the shallowest searches first. */
  @Override
  protected List<Task> questions(Random random) {
    Set<String> histories = new HashSet<>(List.of("1212121", "121212", "17171767", "1717176"));
    for (int game = 0; game < GAMES; game++) {
      List<Move> moves = new ArrayList<>();
      Earthquake position = Earthquake.empty();
      while (!position.isOver() && moves.size() < LONGEST_GAME) {
        if (moves.size() < 4 || random.nextInt(4) == 0) {
          histories.add(Earthquake.history(moves));
        }
        boolean isRoll = position.moves().get(0).isRoll();
        Move roll = random.nextInt(6) == 0 ? Move.QUAKE : Move.CALM;
        moves.add(isRoll ? roll : Move.of(2 + random.nextInt(5)));
        position = position.play(moves.get(moves.size() - 1));
      }
    }
    List<String> shortestFirst = new ArrayList<>(histories);
    shortestFirst.sort(Comparator.comparingInt(String::length).thenComparing(history -> history));
    List<Task> tasks = new ArrayList<>();
    for (int depth = 0; depth <= DEEPEST; depth++) {
      for (int i = 0; i < shortestFirst.size(); i += depth == DEEPEST ? 6 : 1) {
        tasks.add(new Task(shortestFirst.get(i), depth));
      }
    }
    return tasks;
  }

  private double run(Examiner examiner, Task task, ToDoubleFunction<Earthquake> evaluation) {
    Earthquake position = task.position();
    ToDoubleFunction<Earthquake> evaluate =
        leaf -> {
          Interrupts.check();
          return evaluation.applyAsDouble(leaf);
        };
    return examiner.call(() -> search.value(position, task.depth(), evaluate), task::picture);
  }

  @Override
  protected Double ask(Examiner examiner, Task task) {
    return run(examiner, task, EarthquakeCheck::guess);
  }

  @Override
  protected Optional<CodeFault> judge(Task task, Double value) {
    if (Habits.thatMatterFor(List.of()).stream().anyMatch(h -> task.gives(List.of(), h, value))) {
      return Optional.empty();
    }
    String right = Text.number(task.value());
    String yours = Text.number(value);
    return Optional.of(
        new CodeFault(
            Text.format("For %s, your code returns %s, not %s.", task.call(), yours, right),
            () -> View.row(task.picture(), Exhibits.comparison("value", right, yours))));
  }

  /** A constant finds these values, or else minimax does, which never rolls the die. */
  @Override
  protected boolean isEasy(Task task, Double answer) {
    double value = task.value();
    return value == Math.rint(value)
        || task.gives(List.of(EarthquakeMistakes.NO_QUAKE), Habits.USUAL, value);
  }

  @Override
  protected boolean isQuick(Task task) {
    return task.depth() < DEEPEST;
  }

  @Override
  protected boolean fits(List<Mistake> slips, List<Evidence<Task, Double>> evidence) {
    return Habits.thatMatterFor(slips).stream()
        .anyMatch(
            habits ->
                evidence.stream()
                    .allMatch(one -> one.question().gives(slips, habits, one.answer())));
  }

  /** The positions that the student's search evaluates. */
  private Set<Earthquake> read(
      Examiner examiner, Task task, ToDoubleFunction<Earthquake> evaluation) {
    Set<Earthquake> read = new HashSet<>();
    run(examiner, task, noting(read, evaluation));
    return read;
  }

  private static ToDoubleFunction<Earthquake> noting(
      Set<Earthquake> read, ToDoubleFunction<Earthquake> evaluation) {
    return leaf -> {
      read.add(leaf);
      return evaluation.applyAsDouble(leaf);
    };
  }

  /** The different positions at the depth limit, before any last roll. */
  private static Set<Earthquake> leaves(Task task) {
    Set<Earthquake> leaves = new HashSet<>();
    EarthquakeModel.correct(noting(leaves, leaf -> 0)).value(task.position(), task.depth());
    return leaves;
  }

  /** Evaluating other positions, to sort them, does not count. */
  private long leavesRead(Examiner examiner, Task task, ToDoubleFunction<Earthquake> evaluation) {
    return read(examiner, task, evaluation).stream().filter(leaves(task)::contains).count();
  }

  /** On leaves with scattered values, every order of the moves allows some cut. */
  private Optional<CodeFault> noPruning(Examiner examiner) {
    ToDoubleFunction<Earthquake> scattered =
        leaf -> leaf.board().hashCode() * 0x9E3779B9 / (Integer.MAX_VALUE + 2.0);
    List<Task> tasks = QUIET.stream().map(history -> new Task(history, 3)).toList();
    if (tasks.stream()
        .allMatch(task -> leavesRead(examiner, task, scattered) == leaves(task).size())) {
      Task task = tasks.get(0);
      int all = leaves(task).size();
      return Optional.of(
          new CodeFault(
                  Text.format(
                      "For %s, your code reads all %d leaves: nothing is pruned.",
                      task.call(), all),
                  () -> View.row(task.picture(), Exhibits.comparison("leaves", "fewer", all)))
              .because(
                  Mistake.omission(
                      "never cuts",
                      "For a cut, α must rise where X moves, be passed on, and be tested where O moves.")));
    }
    return Optional.empty();
  }

  /** If all leaves are equal, X's first move needs all of O's replies, and each other just one. */
  private Optional<CodeFault> noCutAtEquality(Examiner examiner) {
    int replies = 2 * Earthquake.SLOTS - 1;
    Task task = new Task(QUIET.get(0), 3);
    int most = replies * 2 * Earthquake.SLOTS;
    long leaves = leavesRead(examiner, task, leaf -> 0);
    // Rounding at a chance node can hide an equality, so a search that ends above it may pass too.
    long shallow = leavesRead(examiner, new Task(QUIET.get(0), 2), leaf -> 0);
    if (leaves > most && (shallow == 0 || shallow > replies)) {
      return Optional.of(
          new CodeFault(
                  Text.format(
                      "For %s, with every leaf worth 0, you read %d leaves where %d are enough.",
                      task.call(), leaves, most),
                  () ->
                      View.row(task.picture(), Exhibits.comparison("leaves", "≤ " + most, leaves)))
              .because(Mistake.slip("no cut at equality", "Cut at equality too: v ≥ β, and v ≤ α."))
              .halfIf(true));
    }
    return Optional.empty();
  }
}
