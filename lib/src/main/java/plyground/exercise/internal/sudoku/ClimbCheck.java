package plyground.exercise.internal.sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import plyground.exercise.Code;
import plyground.exercise.internal.code.Cases;
import plyground.exercise.internal.code.CodeFault;
import plyground.exercise.internal.code.CodeRunner;
import plyground.exercise.internal.code.MethodCheck;
import plyground.exercise.internal.credit.Mistake;
import plyground.exercise.internal.sudoku.ClimbRules.Place;
import plyground.exercise.internal.sudoku.ClimbRun.Choices;
import plyground.view.View;

/**
 * The checks of hill climbing. They replay each run that the code returns against the rules, so it
 * does not matter how the code breaks ties or where it takes its random numbers from.
 */
public final class ClimbCheck extends MethodCheck<ClimbCheck.Question, ClimbRun, Mistake> {
  /** With this many clues or fewer, a shuffle hardly ever lands beside a given state. */
  private static final int FEW_CLUES = 5;

  /** So many telltale steps are no accident. */
  private static final int SEVERAL = 5;

  /** A task, and the seed of the random numbers that the code gets with it. */
  record Question(ClimbTask task, long seed) {}

  private final ClimbCaller caller;
  private final List<Integer> sideways;
  private final List<Integer> restarts;
  private ClimbRules rules = ClimbRules.READINGS.get(0);

  /** The tasks take their limits from the two lists in turn. */
  private ClimbCheck(
      Code.RestartingClimber climber, List<Integer> sideways, List<Integer> restarts) {
    super("runs", ClimbMistakes.MISTAKES);
    this.caller = new ClimbCaller(climber);
    this.sideways = sideways;
    this.restarts = restarts;
  }

  public static ClimbCheck plain(Code.Climber climber) {
    return new ClimbCheck(
        (puzzle, start, sideways, restarts, random) -> climber.climb(puzzle, start, random),
        List.of(0),
        List.of(0));
  }

  public static ClimbCheck sideways(Code.SidewaysClimber climber) {
    return new ClimbCheck(
        (puzzle, start, sideways, restarts, random) ->
            climber.climb(puzzle, start, sideways, random),
        List.of(1, 2, 1, 3, 0, 2, 1),
        List.of(0));
  }

  public static ClimbCheck restarts(Code.RestartingClimber climber) {
    return new ClimbCheck(climber, List.of(1, 0, 2), List.of(1, 2, 0, 1, 3));
  }

  @Override
  protected List<Question> questions(Random random) {
    return ClimbTask.draw(sideways, restarts, random).stream()
        .map(task -> new Question(task, random.nextLong()))
        .toList();
  }

  @Override
  protected ClimbRun ask(CodeRunner runner, Question question) {
    return caller.run(runner, question.task, new Random(question.seed));
  }

  /** The code must keep to one reading of the assignment. It is judged by the one it is nearest. */
  @Override
  protected void study(List<Evidence<Question, ClimbRun>> answers) {
    long fewest = Long.MAX_VALUE;
    for (int i = 0; i < ClimbRules.READINGS.size() && fewest > 0; i++) {
      ClimbRules reading = ClimbRules.READINGS.get(i);
      long breaches =
          runs(answers).stream().filter(run -> !reading.replay(run).isFinished()).count();
      rules = breaches < fewest ? reading : rules;
      fewest = Math.min(fewest, breaches);
    }
  }

  private static List<ClimbRun> runs(List<Evidence<Question, ClimbRun>> answers) {
    return answers.stream().map(Evidence::answer).toList();
  }

  @Override
  protected Optional<CodeFault> judge(Question question, ClimbRun run) {
    Place end = rules.replay(run);
    return end.isFinished()
        ? Optional.empty()
        : Optional.of(new BrokenRule(run, rules, end).fault());
  }

  /** A run is easy unless it needs what is new in this exercise. */
  @Override
  protected boolean isEasy(Question question, ClimbRun run) {
    if (restarts.size() > 1) {
      return rules.replay(run).restarts() == 0;
    }
    IntStream moves = IntStream.range(0, run.lastStep()).filter(i -> !run.isRepeated(i));
    return sideways.size() > 1
        ? moves.noneMatch(i -> run.errors(i + 1) == run.errors(i))
        : moves.count() < 2;
  }

  @Override
  protected boolean fits(List<Mistake> suspects, List<Evidence<Question, ClimbRun>> evidence) {
    List<ClimbRun> runs = runs(evidence);
    return ClimbRules.READINGS.stream()
        .map(reading -> reading.with(suspects))
        .anyMatch(
            model ->
                runs.stream().allMatch(run -> model.replay(run).isFinished())
                    && isShown(model, runs));
  }

  /**
   * Two slips allow so many runs that other code keeps to them too. They need signs of their own.
   */
  private static boolean isShown(ClimbRules rules, List<ClimbRun> runs) {
    if (rules.slips().contains(ClimbMistakes.LAST_STATE_MISSING)) {
      return runs.stream().noneMatch(run -> run.lastStep() > 0 && run.errors(run.lastStep()) == 0);
    }
    if (!rules.slips().contains(ClimbMistakes.STALE_TIES)) {
      return true;
    }
    long late = 0;
    long second = 0;
    long passedOver = 0;
    for (ClimbRun run : runs) {
      for (int step = 0; step < run.lastStep(); step++) {
        Choices choices = run.choices(step, rules.isClueSafe());
        int taken = choices.taken();
        if (taken > 0) {
          int now = run.errors(step);
          late += taken == choices.errors().size() - 1 ? 1 : 0;
          second += choices.errors().get(taken) > choices.fewest() ? 1 : 0;
          passedOver += choices.errors().subList(0, taken).stream().anyMatch(e -> e < now) ? 1 : 0;
        }
      }
    }
    // It looks as far as the last successor, misses the best, and does not take the first better.
    return late > 0 && second >= SEVERAL && passedOver >= SEVERAL;
  }

  /** Any one restart may land anywhere by chance, so they are judged together. */
  @Override
  protected void judgeAsAWhole(
      CodeRunner runner, List<Evidence<Question, ClimbRun>> answers, Cases cases) {
    List<Supplier<View>> stale = new ArrayList<>();
    int all = 0;
    for (ClimbRun run :
        runs(answers).stream().filter(r -> r.task().puzzle().clueCount() <= FEW_CLUES).toList()) {
      List<Integer> starts = rules.replay(run).starts();
      for (int i = 1; i < starts.size(); i++) {
        int fresh = starts.get(i);
        all++;
        if (run.differences(fresh - 1, fresh) <= 2
            || starts.subList(0, i).stream().anyMatch(old -> run.differences(old, fresh) == 0)) {
          stale.add(() -> restart(run, fresh));
        }
      }
    }
    if (stale.size() > SEVERAL && 2 * stale.size() > all) {
      cases.addOverall(
          new CodeFault(
                  "Most of your restarts go back to an earlier start, or hardly leave the state in"
                      + " which the search was stuck.",
                  stale.get(0))
              .because(
                  Mistake.slip(
                      "restarts from an old state",
                      "A restart needs a new initial state: call SudokuGrids.initialize each time.")));
    }
  }

  private static View restart(ClimbRun run, int fresh) {
    return View.row(
        View.titled("start", run.state(0)),
        View.titled("Stuck", run.state(fresh - 1)),
        View.titled("Your restart", run.state(fresh)));
  }
}
