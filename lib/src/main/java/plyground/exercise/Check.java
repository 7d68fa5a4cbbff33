package plyground.exercise;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.MonteCarlo;
import plyground.exercise.internal.credit.CheckFailed;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.montecarlo.CountsCheck;
import plyground.exercise.internal.montecarlo.SelectionCheck;
import plyground.exercise.internal.queens.BeamCheck;
import plyground.exercise.internal.queens.BoardChecks;
import plyground.exercise.internal.queens.GenerationChecks;
import plyground.exercise.internal.queens.ParentsCheck;
import plyground.exercise.internal.queens.StepChecks;
import plyground.exercise.internal.tree.EarlierAnswers;
import plyground.exercise.internal.tree.MarkedTree;
import plyground.exercise.internal.tree.PruningChecks;
import plyground.game.Position;
import plyground.game.Tree;
import plyground.local.Problem;
import plyground.problems.connect.ConnectK;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.queens.Generation;
import plyground.problems.queens.Queens;
import plyground.view.Picture;
import plyground.view.View;
import plyground.view.internal.queens.QueensPictures;

/**
 * Checks of your answers and your code. A check draws your answer, and says what it earns. Unless
 * all is right, it also marks the first slip and throws an {@code AssertionError}. Pass code as a
 * lambda, as in {@code Check.sudokuErrors(grid -> numErrors(grid))}.
 */
public final class Check {
  private static final LaterCheck ALONE = new LaterCheck(EarlierAnswers.NONE);

  private Check() {}

  /** What the body of a method throws until you have written it. */
  public static AssertionError notAnswered() {
    return new CheckFailed(Verdict.blank());
  }

  /** A tree with its nodes' names and no values, to work on. Checks know its nodes by these. */
  public static Picture blank(Tree tree) {
    return MarkedTree.blank(tree);
  }

  /** A board without its attacks or its count, to work on. */
  public static Picture blank(Queens.Board board) {
    return QueensPictures.blank(board);
  }

  /**
   * The checks for a later part of a problem, as in {@code Check.after(tree, myTree).values(tree,
   * myValues)}. Each earlier answer is that tree typed in, or a list of its values.
   */
  public static LaterCheck after(Tree tree, String... earlierAnswers) {
    return new LaterCheck(new EarlierAnswers(tree, Arrays.asList(earlierAnswers)));
  }

  /** Checks the root's exact value, such as "-3", "5/2", "2.5" or "2,5". */
  public static View value(Tree tree, String answer) {
    return ALONE.value(tree, answer);
  }

  /**
   * Checks every node's value, as in "M = 3, N1 = N2 = 5/2". A node is its name, "root", or the
   * moves that lead to it, as in "A1 B2". The leaves of a typed tree may be left out.
   */
  public static View values(Tree tree, String answer) {
    return ALONE.values(tree, answer);
  }

  /** Checks the best move at the root, by its label or its node's name. Any tied move passes. */
  public static View bestMove(Tree tree, String answer) {
    return ALONE.bestMove(tree, answer);
  }

  /** Checks an order of the root's moves in which alpha-beta prunes the most nodes. */
  public static View bestOrder(Tree tree, String answer) {
    return ALONE.bestOrder(tree, answer);
  }

  /** Checks the nodes that alpha-beta skips, or "none". A node stands for all below it too. */
  public static View pruned(Tree tree, String answer) {
    return Replies.to(() -> PruningChecks.pruned(tree, answer));
  }

  /** Checks the nodes that alpha-beta skips when the root's moves are in your order. */
  public static View pruned(Tree tree, String order, String answer) {
    return ALONE.pruned(tree, order, answer);
  }

  /** Checks where alpha-beta cuts and why, as in "N2: 2 &lt;= 3, M4: v = 9 &gt;= beta = 5". */
  public static View cuts(Tree tree, String answer) {
    return Replies.to(() -> PruningChecks.cuts(tree, answer));
  }

  /** Checks where alpha-beta cuts when the root's moves are in your order. */
  public static View cuts(Tree tree, String order, String answer) {
    return ALONE.cuts(tree, order, answer);
  }

  /**
   * Checks a tree in the notation of {@link Tree#parse}. Labels are optional, and the order of
   * children is free. Equal outcomes of chance may be merged, and chance may act in several steps.
   */
  public static View tree(Tree tree, String answer) {
    return Replies.to(() -> EarlierAnswers.NONE.judgeTree(tree, answer));
  }

  /**
   * Checks a description of a tree, one line for each level, as in "max: 5 children; chance: 6
   * children, 1/6 each". The whole tree, as {@link #tree} takes it, passes too.
   */
  public static View shape(Tree tree, String answer) {
    return ALONE.shape(tree, answer);
  }

  /**
   * Checks which child UCB1 selects, from each child's wins and visits, as in "a: 60/79, b: 1/10".
   * The wins are those of the player who chooses.
   */
  public static View selection(String counts, double exploration, String answer) {
    return Replies.to(() -> SelectionCheck.run(counts, exploration, answer));
  }

  /** Checks which move the next playout of a Monte Carlo search selects at the root. */
  public static View selection(MonteCarlo search, String answer) {
    return selection(search, "the root", answer);
  }

  /** Checks which child the next playout selects at a node, if it comes there. */
  public static View selection(MonteCarlo search, String node, String answer) {
    return Replies.to(() -> SelectionCheck.run(search, node, answer));
  }

  /** Checks total/visits of each node that a playout changes, as in "root: 35/7, a: 23/4". */
  public static View counts(MonteCarlo search, int playout, String answer) {
    return Replies.to(() -> CountsCheck.run(search, playout, answer));
  }

  /** Checks a board's count of attacks, in the board's way of counting. */
  public static View count(Queens.Board board, String answer) {
    return Replies.to(() -> BoardChecks.count(board, answer));
  }

  /** Checks the board after each step of hill climbing. With no better successor, a board stays. */
  public static View climb(Queens.Board start, String... answers) {
    return Replies.to(() -> StepChecks.climb(start, Arrays.asList(answers)));
  }

  /** Like {@link #climb}, but marks only the last board. It goes on from your board before it. */
  public static View lastStep(Queens.Board start, String... answers) {
    return Replies.to(() -> StepChecks.lastStep(start, Arrays.asList(answers)));
  }

  /** Checks a board that is no solution and has no better successor. Any such board passes. */
  public static View localMinimum(Queens problem, String answer) {
    return Replies.to(() -> BoardChecks.localMinimum(problem, answer));
  }

  /** Checks two answers a round: the k best successors of each board, then the k to be circled. */
  public static View beamRounds(List<Queens.Board> beam, int k, String... answers) {
    return Replies.to(() -> BeamCheck.rounds(beam, k, Arrays.asList(answers)));
  }

  /**
   * Checks beam search from a board and a local minimum of your choice. It takes two answers a
   * round, as {@link #beamRounds} does, but marks only the last round. That goes on from your
   * circled boards.
   */
  public static View lastRound(Queens.Board start, String minimum, int k, String... answers) {
    return Replies.to(() -> BeamCheck.lastRound(start, minimum, k, Arrays.asList(answers)));
  }

  /** Checks the two boards that were rolled, and three numbers: their counts and Total. */
  public static View parents(Generation generation, String boards, String counts) {
    return Replies.to(() -> ParentsCheck.run(generation, boards, counts));
  }

  /** Checks the six children, crossover by crossover. The two of a pair may come in any order. */
  public static View children(Generation generation, String answer) {
    return children(generation, "", "", answer);
  }

  /** Checks the six children, which may follow from your answers to {@link #parents}. */
  public static View children(Generation generation, String boards, String counts, String answer) {
    return Replies.to(() -> GenerationChecks.children(generation, boards, counts, answer));
  }

  /** Checks the two children of a crossover that leaves so many columns to the left of the cut. */
  public static View children(Queens.Board first, Queens.Board second, int cut, String answer) {
    return Replies.to(() -> GenerationChecks.crossover(first, second, cut, answer));
  }

  /** Checks the best two different children, which may be the best of your own six. */
  public static View bestTwo(Generation generation, String children, String answer) {
    return Replies.to(() -> GenerationChecks.bestTwo(generation, children, answer));
  }

  /**
   * The checks of code for a later part, as in {@code Check.after("a", check ->
   * check.sudokuErrors(…)).hillClimbing(…)}. If the later part fails, the earlier one is checked
   * too. A mistake that both have then costs once, and no hint blames the later code for it.
   */
  public static CodeCheck after(String part, Function<CodeCheck, View> check) {
    return CodeCheck.ALONE.after(part, check);
  }

  /**
   * The checks of code with further cases, drawn from this seed. It is for the hidden tests of an
   * instructor's key. They cost points only if the code fits just the visible cases.
   */
  public static CodeCheck hiddenCases(long seed) {
    return CodeCheck.ALONE.hiddenCases(seed);
  }

  /** Checks depth-limited minimax on any game, with cases from random play after {@code start}. */
  public static <P extends Position<P, M>, M> View minimax(P start, Code.GameSearch<P> search) {
    return CodeCheck.ALONE.minimax(start, search);
  }

  /** The same for alpha-beta, which must also prune. It may try the moves in any order. */
  public static <P extends Position<P, M>, M> View alphaBeta(P start, Code.GameSearch<P> search) {
    return CodeCheck.ALONE.alphaBeta(start, search);
  }

  /** The same for expectiminimax. An outcome of chance uses up no depth. */
  public static <P extends Position<P, M>, M> View expectiminimax(
      P start, Code.GameSearch<P> search) {
    return CodeCheck.ALONE.expectiminimax(start, search);
  }

  /** Checks steepest descent on any problem. It returns every state of a climb, the start first. */
  public static <S> View hillClimbing(
      Problem<S, ?> problem, BiFunction<S, RandomGenerator, List<S>> climber) {
    return CodeCheck.ALONE.hillClimbing(problem, climber);
  }

  /** Starts a check of any method, on so many random inputs. */
  public static <I> TestCases<I> cases(int count, Function<RandomGenerator, I> inputs) {
    return CodeCheck.ALONE.cases(count, inputs);
  }

  /** Checks a count of the digits missing from a full grid's rows, columns and boxes. */
  public static View sudokuErrors(ToIntFunction<int[][]> numErrors) {
    return CodeCheck.ALONE.sudokuErrors(numErrors);
  }

  /** Checks steepest descent on sudokus, with clue-safe swaps or with any swap. */
  public static View hillClimbing(Code.Climber climber) {
    return CodeCheck.ALONE.hillClimbing(climber);
  }

  /**
   * Checks so many runs of steepest descent on puzzles of this order and with so many clues, and
   * the two figures that you computed from them.
   */
  public static View sudokuExperiment(
      @Nullable List<Climb> climbs,
      int order,
      int clues,
      int runs,
      double successRate,
      double meanErrors) {
    return CodeCheck.ALONE.sudokuExperiment(climbs, order, clues, runs, successRate, meanErrors);
  }

  /** Checks hill climbing with sideways moves. After the last one it may stop or go on down. */
  public static View sidewaysMoves(Code.SidewaysClimber climber) {
    return CodeCheck.ALONE.sidewaysMoves(climber);
  }

  /** Checks hill climbing with sideways moves and restarts. */
  public static View restarts(Code.RestartingClimber climber) {
    return CodeCheck.ALONE.restarts(climber);
  }

  /** Checks the successors of a Connect k board for a player, who is 1 for X or -1 for O. */
  public static View connectSuccessors(BiFunction<int[][], Integer, List<int[][]>> successors) {
    return CodeCheck.ALONE.connectSuccessors(successors);
  }

  /** Checks depth-limited alpha-beta on Connect k: its values, its moves and what it prunes. */
  public static View alphaBeta(Code.ConnectSearch maxValue, Code.ConnectSearch minValue) {
    return CodeCheck.ALONE.alphaBeta(maxValue, minValue);
  }

  /** Checks the final boards of games of Connect k that your alpha-beta plays against itself. */
  public static View selfPlay(Code.SelfPlay selfPlay) {
    return CodeCheck.ALONE.selfPlay(selfPlay);
  }

  /**
   * Checks depths at which X wins your self-play on this board, and depths at which O wins. Each
   * answer is X's depth and then O's, as in "2, 4".
   */
  public static View winningDepths(
      Code.SelfPlay selfPlay, ConnectK empty, String xWins, String oWins) {
    return CodeCheck.ALONE.winningDepths(selfPlay, empty, xWins, oWins);
  }

  /** Checks the values that expectiminimax finds in Connect Earthquake. */
  public static View expectiminimax(Code.GameSearch<Earthquake> search) {
    return CodeCheck.ALONE.expectiminimax(search);
  }

  /** Checks that pruned expectiminimax finds the same values, and that it really prunes. */
  public static View prunedExpectiminimax(Code.GameSearch<Earthquake> search) {
    return CodeCheck.ALONE.prunedExpectiminimax(search);
  }
}
