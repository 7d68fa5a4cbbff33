package plyground.bench;

import aima.core.environment.tictactoe.TicTacToeGame;
import aima.core.environment.tictactoe.TicTacToeState;
import aima.core.search.adversarial.AlphaBetaSearch;
import aima.core.search.adversarial.MinimaxSearch;
import org.openjdk.jmh.annotations.Benchmark;
import plyground.adversarial.Agent;
import plyground.problems.tictactwist.TicTacTwist;

/**
 * All of tic-tac-toe; each method returns its nodes. The peer is entered at its max-value, since
 * its own root does not carry alpha from move to move, and would search more nodes than ours.
 */
public class TicTacToeBench {
  @Benchmark
  public long minimax() {
    return Agent.minimax().decide(TicTacTwist.plain()).nodes();
  }

  @Benchmark
  public long aimaMinimax() {
    var search = MinimaxSearch.createFor(new TicTacToeGame());
    search.maxValue(new TicTacToeState(), TicTacToeState.X);
    return search.getMetrics().getLong(MinimaxSearch.METRICS_NODES_EXPANDED);
  }

  @Benchmark
  public long alphaBeta() {
    return Agent.unorderedAlphaBeta().decide(TicTacTwist.plain()).nodes();
  }

  @Benchmark
  public long aimaAlphaBeta() {
    var search = AlphaBetaSearch.createFor(new TicTacToeGame());
    search.maxValue(
        new TicTacToeState(), TicTacToeState.X, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    return search.getMetrics().getLong(AlphaBetaSearch.METRICS_NODES_EXPANDED);
  }

  static void report(Jmh jmh, Report report) {
    var bench = new TicTacToeBench();
    Verify.same("Minimax's nodes", bench.minimax(), bench.aimaMinimax());
    Verify.same("Alpha-beta's nodes", bench.alphaBeta(), bench.aimaAlphaBeta());
    Class<?> type = TicTacToeBench.class;
    new Race("Tic-tac-toe, minimax", "aima-core")
        .report(jmh.measure(type, "minimax"), jmh.measure(type, "aimaMinimax"), report);
    new Race("Tic-tac-toe, alpha-beta", "aima-core")
        .report(jmh.measure(type, "alphaBeta"), jmh.measure(type, "aimaAlphaBeta"), report);
  }
}
