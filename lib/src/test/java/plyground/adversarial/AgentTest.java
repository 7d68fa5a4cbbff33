package plyground.adversarial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import plyground.adversarial.ToyGames.Arbitrary;
import plyground.adversarial.ToyGames.Gamble;
import plyground.adversarial.ToyGames.Nim;
import plyground.adversarial.ToyGames.Uniform;
import plyground.adversarial.internal.search.DeepeningSearch;
import plyground.adversarial.internal.search.Horizon;
import plyground.adversarial.internal.search.SearchResult;
import plyground.core.BadInputException;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.Tree;
import plyground.problems.connect.ConnectK;

class AgentTest {
  private static final List<Agent<Position<?, ?>>> SEARCHERS =
      List.of(
          Agent.minimax(), Agent.alphaBeta(), Agent.unorderedAlphaBeta(), Agent.deepening(5000));

  @Property(seed = "3", tries = 200)
  void searchesOnPositionsDoWhatThoseOnTreesDo(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 6) int depth) {
    Arbitrary game = new Arbitrary(seed, 5);
    Tree tree = Tree.of(game, depth);
    assertSame(Agent.minimax(depth).decide(game), Minimax.solve(tree));
    assertSame(Agent.unorderedAlphaBeta(depth).decide(game), AlphaBeta.solve(tree));
    assertSame(Agent.alphaBeta(depth).decide(game), AlphaBeta.solve(sortedTree(game, depth)));

    Decision deepened = Agent.deepening(depth).decide(game);
    assertThat(deepened.value()).isEqualTo(Minimax.solve(tree).value().doubleValue());
    assertThat(Minimax.solve(tree).bestMoves()).contains(deepened.move().toString());
  }

  private static void assertSame(Decision decision, Derivation derivation) {
    assertThat(decision.value()).isEqualTo(derivation.value().doubleValue());
    assertThat(decision.move()).hasToString(derivation.bestMoves().get(0));
    assertThat(decision.nodes()).isEqualTo(derivation.nodesVisited());
    assertThat(decision.leaves()).isEqualTo(derivation.leavesVisited());
  }

  private static Tree sortedTree(Arbitrary game, int depth) {
    if (game.isOver() || depth == 0) {
      return Tree.leaf(glance(game));
    }
    Comparator<Integer> rising = Comparator.comparingDouble(move -> glance(game.play(move)));
    return Tree.of(
        game.toMove(),
        game.moves().stream()
            .sorted(game.toMove() == Player.MAX ? rising.reversed() : rising)
            .map(move -> sortedTree(game.play(move), depth - 1).withLabel(move.toString()))
            .toList());
  }

  private static double glance(Arbitrary game) {
    return game.isOver() ? game.utility() : game.estimate();
  }

  @Test
  void perfectOrderingMeetsTheKnuthMooreBoundAndTheWorstPrunesNothing() {
    for (int b = 2; b <= 4; b++) {
      for (int d = 1; d <= 6; d++) {
        Uniform game = new Uniform(b, 0, 0);
        assertThat(Agent.alphaBeta(d).decide(game).leaves())
            .isEqualTo(power(b, (d + 1) / 2) + power(b, d / 2) - 1);
        assertThat(Agent.unorderedAlphaBeta(d).decide(game).leaves()).isEqualTo(power(b, d));
      }
    }
  }

  private static long power(int base, int exponent) {
    return Math.round(Math.pow(base, exponent));
  }

  @Test
  void everySearcherSolvesNimFromEitherSeat() {
    for (Agent<Position<?, ?>> agent : SEARCHERS) {
      assertThat(agent.move(new Nim(10))).isEqualTo(2);
      assertThat(agent.play(new Nim(11, 3, Player.MIN))).isEqualTo(new Nim(8));
      assertThat(agent.decide(new Nim(8)).value()).isEqualTo(-1);
    }
  }

  @Test
  void yourOwnEvaluationGuidesTheSearch() {
    ConnectK empty = ConnectK.empty(6, 7, 4);
    assertThat(Agent.alphaBeta(1, (ConnectK board) -> board.height(7) / 2.0).decide(empty))
        .isEqualTo(new Decision(7, 0.5, 8, 7))
        .hasToString("move 7, value 0.5, 8 nodes, 7 leaves");
    assertThatThrownBy(() -> Agent.alphaBeta(2, (ConnectK board) -> Double.NaN).decide(empty))
        .hasMessageContaining("The evaluation of")
        .hasMessageContaining("NaN");
  }

  @Test
  void deepeningWinsAsFastAndLosesAsSlowlyAsPossibleWhereAlphaBetaDawdles() {
    Random random = new Random(5);
    int dawdles = 0;
    for (int game = 0; game < 40; game++) {
      ConnectK start = ConnectK.empty(3, 4, 3);
      for (ConnectK board : Match.play(start, Agent.random(), Agent.random(), random).positions()) {
        if (!board.isOver() && IntStream.rangeClosed(1, 4).map(board::height).sum() >= 4) {
          assertThat(hasty(Agent.deepening(12).play(board), 1)).isEqualTo(hasty(board, 0));
          dawdles += hasty(Agent.alphaBeta().play(board), 1) == hasty(board, 0) ? 0 : 1;
        }
      }
    }
    assertThat(dawdles).isPositive();
  }

  /** The minimax value when an earlier win is worth more. */
  private static int hasty(ConnectK board, int depth) {
    if (board.isOver()) {
      return (int) board.utility() * (100 - depth);
    }
    IntStream values = board.successors().stream().mapToInt(next -> hasty(next, depth + 1));
    return (board.toMove() == Player.MAX ? values.max() : values.min()).orElseThrow();
  }

  @Test
  void whenTimeIsUpTheLastFinishedRoundDecides() {
    ConnectK board = ConnectK.empty(6, 7, 4).after("443");
    Decision third = Agent.deepening(3).decide(board);
    AtomicInteger clock = new AtomicInteger();
    SearchResult hurried =
        DeepeningSearch.decide(
            board,
            Horizon.at(40, ConnectK::estimate),
            () -> clock.incrementAndGet() > third.nodes());
    assertThat(hurried.move()).isEqualTo(third.move());
    assertThat(hurried.value()).isEqualTo(third.value());
    assertThat(hurried.nodes()).isGreaterThan(third.nodes());
  }

  @Test
  void aTinyBudgetStillGivesAMoveAndAHugeOneIsNotSpentOnASolvedGame() {
    ConnectK board = ConnectK.empty(6, 7, 4).after("717171");
    assertThat(Agent.deepening(Duration.ofNanos(1)).move(board)).isEqualTo(7);
    assertThat(Agent.deepening(Duration.ofHours(1)).move(new Nim(7))).isEqualTo(3);
  }

  @Test
  void aSearchReachesTheLastCellOfTheLargestBoardAndAnInterruptStopsItThere()
      throws InterruptedException {
    Thread caller = Thread.currentThread();
    AtomicReference<Thread> searcher = new AtomicReference<>(caller);
    Agent<ConnectK> agent =
        Agent.alphaBeta(
            2000,
            board -> {
              if (board.height(32) == 31 && board.moves().size() == 1) {
                if (searcher.compareAndSet(caller, Thread.currentThread())) {
                  caller.interrupt();
                }
              }
              return 0;
            });
    try {
      assertThatThrownBy(() -> agent.decide(ConnectK.empty(32, 32, 33)))
          .isInstanceOf(CancellationException.class);
    } finally {
      Thread.interrupted();
    }
    Thread thread = Objects.requireNonNull(searcher.get());
    thread.join();
    assertThat(thread).isNotSameAs(caller);
  }

  @Test
  void anInterruptStopsAShallowSearchToo() {
    Agent<Uniform> agent =
        Agent.minimax(
            50,
            game -> {
              Thread.currentThread().interrupt();
              return 0;
            });
    try {
      assertThatThrownBy(() -> agent.decide(new Uniform(2, 0, 0)))
          .isInstanceOf(CancellationException.class);
    } finally {
      Thread.interrupted();
    }
  }

  @Test
  void theLongestLineFitsTheStackAndAnEndlessGameIsExplained() {
    for (Agent<Position<?, ?>> agent : SEARCHERS.subList(0, 3)) {
      assertThat(agent.decide(new Nim(10_000, 1, Player.MAX)).nodes()).isEqualTo(10_001);
      assertThatThrownBy(() -> agent.decide(new Uniform(2, 0, 0)))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("limit of 10,000 moves");
    }
  }

  /** A game that changes its array in place. */
  @SuppressWarnings("ArrayRecordComponent") // the mistake under test
  private record Leaky(int[] left) implements Position<Leaky, Integer> {
    @Override
    public Player toMove() {
      return Player.MAX;
    }

    @Override
    public boolean isOver() {
      return left[0] <= 0;
    }

    @Override
    public List<Integer> moves() {
      return List.of(1);
    }

    @Override
    public Leaky play(Integer move) {
      left[0] -= move;
      return new Leaky(left);
    }

    @Override
    public double utility() {
      return 0;
    }
  }

  @Test
  void theMistakesOfAHomeMadeGameAreNamed() {
    for (Agent<Position<?, ?>> agent : SEARCHERS) {
      assertThatThrownBy(() -> agent.decide(new Leaky(new int[] {5})))
          .hasMessageContaining("changed the position");
      assertThatThrownBy(() -> agent.decide(new Nim(-1))).hasMessageContaining("has no moves");
      assertThatThrownBy(() -> agent.decide(new Nim(0))).hasMessageContaining("game is over");
      assertThatThrownBy(() -> agent.decide(Gamble.START)).hasMessageContaining("expectiminimax");
      assertThatThrownBy(() -> agent.decide(Gamble.START.play("toss")))
          .hasMessageContaining("chance's turn");
    }
  }

  @Test
  void depthsAndBudgetsAreChecked() {
    assertThatThrownBy(() -> Agent.alphaBeta(-1))
        .hasMessage("The depth must be at least 1, not -1.");
    assertThatThrownBy(() -> Agent.minimax(0)).isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> Agent.deepening(Duration.ZERO)).hasMessageContaining("more than 0");
    assertThatThrownBy(() -> Agent.deepening(Duration.ofSeconds(Long.MAX_VALUE)))
        .hasMessageContaining("at most a day");
  }
}
