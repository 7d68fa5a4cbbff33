package plyground.bench;

import static java.util.stream.Collectors.joining;

import java.util.Random;
import java.util.stream.Stream;
import javax.management.JMException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import plyground.adversarial.Derivation;
import plyground.adversarial.Minimax;
import plyground.core.internal.Text;
import plyground.game.Tree;

/**
 * Parses a tree and solves it with every step recorded. The larger has ten times the root moves.
 */
@State(Scope.Benchmark)
public class TreeBench {
  private static final int LEVELS = 5;
  private static final int BRANCHING = 5;

  private final String smallerTree = notation(LEVELS, 10, new Random(1));
  private final String largerTree = notation(LEVELS, 100, new Random(1));

  @Benchmark
  public Derivation smaller() {
    return Minimax.solve(Tree.parse(smallerTree));
  }

  @Benchmark
  public Derivation larger() {
    return Minimax.solve(Tree.parse(largerTree));
  }

  private static String notation(int levels, int children, Random random) {
    if (levels == 0) {
      return String.valueOf(random.nextInt(100));
    }
    return Stream.generate(() -> notation(levels - 1, BRANCHING, random))
        .limit(children)
        .collect(joining(", ", levels % 2 == 0 ? "min(" : "max(", ")"));
  }

  static void report(Jmh jmh, Report report) throws JMException {
    var bench = new TreeBench();
    int nodes = Tree.parse(bench.smallerTree).size();
    Verify.same(
        "The nodes under the root", Tree.parse(bench.largerTree).size() - 1, 10 * (nodes - 1));
    var growth = new Growth("A tree of " + Text.count(nodes, "node"), report);
    growth.time(jmh.measure(TreeBench.class, "smaller"), jmh.measure(TreeBench.class, "larger"));
    growth.memory(bench::smaller, bench::larger);
  }
}
