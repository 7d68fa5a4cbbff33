package plyground.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.exercise.internal.code.CodeMarker;
import plyground.exercise.internal.code.CodeMarker.EarlierPart;
import plyground.exercise.internal.code.MethodCheck;
import plyground.exercise.internal.connect.AlphaBetaCheck;
import plyground.exercise.internal.connect.SelfPlayCheck;
import plyground.exercise.internal.connect.SuccessorsCheck;
import plyground.exercise.internal.connect.WinningDepthsCheck;
import plyground.exercise.internal.constraint.BacktrackCheck;
import plyground.exercise.internal.constraint.ReviseCheck;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.credit.Verdict.Status;
import plyground.exercise.internal.own.DescentCheck;
import plyground.exercise.internal.path.EstimateCheck;
import plyground.exercise.internal.path.SearcherCheck;
import plyground.exercise.internal.search.GameCases;
import plyground.exercise.internal.search.GameSearchCheck;
import plyground.exercise.internal.search.GameSearchCheck.Pruning;
import plyground.exercise.internal.sudoku.ClimbCheck;
import plyground.exercise.internal.sudoku.ErrorCountCheck;
import plyground.exercise.internal.sudoku.ExperimentCheck;
import plyground.game.Position;
import plyground.local.Problem;
import plyground.path.PathSearch;
import plyground.problems.connect.ConnectK;
import plyground.problems.earthquake.Earthquake;
import plyground.view.View;

/**
 * The checks of code, for a part that builds on earlier parts or has hidden cases. {@link
 * Check#after(String, Function)} and {@link Check#hiddenCases} make one.
 */
public final class CodeCheck {
  static final CodeCheck ALONE = new CodeCheck(CodeMarker.ALONE, Replies::to);

  /** Gives an earlier part's verdict, and neither shows it nor fails the cell. */
  private static final CodeCheck QUIET = new CodeCheck(CodeMarker.ALONE, Verdict::of);

  private final CodeMarker marker;
  private final Function<Supplier<Verdict>, View> replies;

  private CodeCheck(CodeMarker marker, Function<Supplier<Verdict>, View> replies) {
    this.marker = marker;
    this.replies = replies;
  }

  /** Like {@link Check#after(String, Function)}. Name the earlier parts in the notebook's order. */
  public CodeCheck after(String part, Function<CodeCheck, View> check) {
    List<EarlierPart> more = new ArrayList<>(marker.earlier());
    more.add(new EarlierPart(part, () -> verdictIn(check.apply(QUIET))));
    return new CodeCheck(new CodeMarker(List.copyOf(more), marker.hiddenSeed()), replies);
  }

  private static Verdict verdictIn(View reply) {
    if (reply instanceof Verdict verdict) {
      return verdict;
    }
    throw new BadInputException(
        "Give an earlier part as its check, such as check -> check.sudokuErrors(…).");
  }

  /** Like {@link Check#hiddenCases}. */
  public CodeCheck hiddenCases(long seed) {
    return new CodeCheck(new CodeMarker(marker.earlier(), OptionalLong.of(seed)), replies);
  }

  /** Like {@link Check#minimax}. */
  public <P extends Position<P, M>, M> View minimax(P start, Code.GameSearch<P> search) {
    GameCases<P, M> game = new GameCases<>(start);
    if (game.hasChance()) {
      throw new BadInputException("This game has chance. Use Check.expectiminimax for it.");
    }
    return marked(new GameSearchCheck<>(game, search, Pruning.NONE));
  }

  /** Like {@link Check#alphaBeta(Position, Code.GameSearch)}. */
  public <P extends Position<P, M>, M> View alphaBeta(P start, Code.GameSearch<P> search) {
    return marked(new GameSearchCheck<>(new GameCases<>(start), search, Pruning.SOME));
  }

  /** Like {@link Check#expectiminimax(Position, Code.GameSearch)}. */
  public <P extends Position<P, M>, M> View expectiminimax(P start, Code.GameSearch<P> search) {
    return marked(new GameSearchCheck<>(new GameCases<>(start), search, Pruning.NONE));
  }

  /** Like {@link Check#hillClimbing(Problem, BiFunction)}. */
  public <S> View hillClimbing(
      Problem<S, ?> problem, BiFunction<S, RandomGenerator, List<S>> climber) {
    return marked(new DescentCheck<>(problem, climber));
  }

  /** Like {@link Check#cases}. */
  public <I> TestCases<I> cases(int count, Function<RandomGenerator, I> inputs) {
    return new TestCases<>(this::marked, count, inputs);
  }

  /** Like {@link Check#sudokuErrors}. */
  public View sudokuErrors(ToIntFunction<int[][]> numErrors) {
    return marked(new ErrorCountCheck(numErrors));
  }

  /** Like {@link Check#hillClimbing}. */
  public View hillClimbing(Code.Climber climber) {
    return marked(ClimbCheck.plain(climber));
  }

  /** Like {@link Check#sudokuExperiment}. */
  public View sudokuExperiment(
      @Nullable List<Climb> climbs,
      int order,
      int clues,
      int runs,
      double successRate,
      double meanErrors) {
    var puzzles = new ExperimentCheck.Puzzles(order, clues);
    Verdict own = ExperimentCheck.run(climbs, puzzles, runs, successRate, meanErrors);
    return reply(
        () ->
            CodeMarker.mendFirst(
                own.status() == Status.WRONG ? marker.failedParts() : List.of(), own));
  }

  /** Like {@link Check#sidewaysMoves}. */
  public View sidewaysMoves(Code.SidewaysClimber climber) {
    return marked(ClimbCheck.sideways(climber));
  }

  /** Like {@link Check#restarts}. */
  public View restarts(Code.RestartingClimber climber) {
    return marked(ClimbCheck.restarts(climber));
  }

  /** Like {@link Check#connectSuccessors}. */
  public View connectSuccessors(BiFunction<int[][], Integer, List<int[][]>> successors) {
    return marked(new SuccessorsCheck(successors));
  }

  /** Like {@link Check#alphaBeta}. */
  public View alphaBeta(Code.ConnectSearch maxValue, Code.ConnectSearch minValue) {
    return marked(new AlphaBetaCheck(maxValue, minValue));
  }

  /** Like {@link Check#selfPlay}. */
  public View selfPlay(Code.SelfPlay selfPlay) {
    return marked(new SelfPlayCheck(selfPlay));
  }

  /** Like {@link Check#winningDepths}. */
  public View winningDepths(Code.SelfPlay selfPlay, ConnectK empty, String xWins, String oWins) {
    return reply(() -> WinningDepthsCheck.run(marker, selfPlay, empty, xWins, oWins));
  }

  /** Like {@link Check#expectiminimax}. */
  public View expectiminimax(Code.GameSearch<Earthquake> search) {
    return marked(new GameSearchCheck<>(earthquake(), search, Pruning.NONE));
  }

  /** Like {@link Check#prunedExpectiminimax}. */
  public View prunedExpectiminimax(Code.GameSearch<Earthquake> search) {
    return marked(new GameSearchCheck<>(earthquake(), search, Pruning.AT_EQUALITY_TOO));
  }

  private static GameCases<Earthquake, Earthquake.Move> earthquake() {
    return new GameCases<>(
        Earthquake.empty(), moves -> "Earthquake.after(\"" + Earthquake.history(moves) + "\")");
  }

  /** Like {@link ConstraintCheck#revise}. */
  public View revise(Code.Reviser code) {
    return marked(new ReviseCheck(code));
  }

  /** Like {@link ConstraintCheck#backtracking}. */
  public View backtracking(Code.Backtracker code) {
    return marked(new BacktrackCheck(code));
  }

  /** Like {@link PathCheck#breadthFirstSearch}. */
  public View breadthFirstSearch(Code.Searcher code) {
    return marked(new SearcherCheck(PathSearch.breadthFirst(), code));
  }

  /** Like {@link PathCheck#aStarSearch}. */
  public View aStarSearch(Code.Searcher code) {
    return marked(new SearcherCheck(PathSearch.aStar(), code));
  }

  /** Like {@link PathCheck#puzzleHeuristic}. */
  public View puzzleHeuristic(ToDoubleFunction<int[][]> code) {
    return marked(new EstimateCheck(code));
  }

  private View marked(MethodCheck<?, ?, ?> quiz) {
    return reply(() -> marker.mark(quiz));
  }

  private View reply(Supplier<Verdict> check) {
    return replies.apply(check);
  }
}
