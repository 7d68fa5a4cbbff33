package plyground.bench;

import org.openjdk.jmh.annotations.Benchmark;
import plyground.adversarial.Agent;
import plyground.adversarial.Match;
import plyground.problems.connect.ConnectK;

/** The game of two depth-6 agents. The search is the same; only the board differs. */
public class ConnectBench {
  private static final int DEPTH = 6;

  @Benchmark
  public Match<?, Integer> game() {
    return Match.play(ConnectK.empty(6, 7, 4), Agent.alphaBeta(DEPTH), Agent.alphaBeta(DEPTH));
  }

  @Benchmark
  public Match<?, Integer> plainGame() {
    return Match.play(new PlainConnect(), Agent.alphaBeta(DEPTH), Agent.alphaBeta(DEPTH));
  }

  static void report(Jmh jmh, Report report) {
    var bench = new ConnectBench();
    Verify.same("The moves, values and nodes", bench.game().turns(), bench.plainGame().turns());
    Class<?> type = ConnectBench.class;
    new Race("Connect Four, the depth-6 game", "copy and rescan")
        .report(jmh.measure(type, "game"), jmh.measure(type, "plainGame"), report);
  }
}
