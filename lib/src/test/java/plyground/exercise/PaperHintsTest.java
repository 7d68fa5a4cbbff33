package plyground.exercise;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static plyground.exercise.Homework.FOUR;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.Derivation;
import plyground.adversarial.Expectiminimax;
import plyground.core.Fraction;
import plyground.exercise.internal.credit.Verdict;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;
import plyground.problems.queens.Queens.Count;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.problems.yahtzee.Yahtzee;
import plyground.view.View;

/**
 * No hint is false. Many wrong answers are tried, and whatever a hint claims of one is worked out
 * again here, by other means.
 */
class PaperHintsTest {
  private static final List<Board> BOARDS =
      IntStream.range(0, 256)
          .mapToObj(i -> Queens.board(1 + i % 4, 1 + i / 4 % 4, 1 + i / 16 % 4, 1 + i / 64))
          .toList();

  private final Random random = new Random(1);
  private final Set<String> tried = new HashSet<>();
  private final Set<String> made = new HashSet<>();

  /** A claim is some words of a hint, and whether they would be true of this answer. */
  private void verify(Supplier<View> check, boolean isRight, Map<String, Boolean> claims) {
    Verdict verdict = Reply.verdict(check);
    assertThat(verdict.isRight()).as(verdict.toString()).isEqualTo(isRight);
    if (!isRight) {
      tried.addAll(claims.keySet());
      List<String> said = claims.keySet().stream().filter(verdict.message()::contains).toList();
      made.addAll(said);
      assertThat(said).as(verdict.message()).allMatch(claims::get);
      assertThat(verdict.mistake() == null || !said.isEmpty()).as("a test for " + verdict).isTrue();
    }
  }

  private void everyClaimWasMade() {
    assertThat(made).containsAll(tried);
  }

  @Test
  void aboutCounts() {
    for (Board board : someBoards()) {
      int pairs = 0;
      int inRows = 0;
      int unblocked = 0;
      for (int a = 1; a <= 4; a++) {
        Set<Integer> slopesMet = new HashSet<>();
        for (int b = a + 1; b <= 4; b++) {
          int rise = board.row(b) - board.row(a);
          if (rise == 0 || Math.abs(rise) == b - a) {
            pairs++;
            inRows += rise == 0 ? 1 : 0;
            unblocked += slopesMet.add(Integer.signum(rise)) ? 1 : 0;
          }
        }
      }
      for (int typed :
          Set.copyOf(List.of(inRows, unblocked, 2 * pairs, board.attackedQueens(), pairs + 1))) {
        boolean isAttacked = typed == board.attackedQueens();
        verify(
            () -> Check.count(board, "" + typed),
            typed == pairs,
            Map.of(
                "number of queens under attack", isAttacked && typed != 2 * pairs,
                "each pair twice", typed == 2 * pairs && !isAttacked,
                "queen between them", typed == unblocked && typed != inRows,
                "only the pairs in a row", typed == inRows && typed != unblocked));
      }
    }
    everyClaimWasMade();
  }

  private static int distance(Board one, Board other) {
    return (int) IntStream.rangeClosed(1, 4).filter(c -> one.row(c) != other.row(c)).count();
  }

  private static List<Board> bestFirst(Board board, Count count) {
    return BOARDS.stream()
        .filter(other -> distance(board, other) == 1)
        .map(other -> other.counting(count))
        .sorted(Comparator.comparingInt(Board::cost).thenComparing(Board::number))
        .toList();
  }

  private static Board next(Board board, Count count) {
    Board best = bestFirst(board, count).get(0);
    return best.cost() < board.counting(count).cost() ? best : board;
  }

  @Test
  void aboutSteps() {
    for (Board board : someBoards()) {
      List<Board> successors = bestFirst(board, Count.PAIRS);
      Board next = next(board, Count.PAIRS);
      Board otherwise = next(board, Count.ATTACKED_QUEENS);
      Board flipped = Queens.board(IntStream.of(next.rows()).map(row -> 5 - row).toArray());
      int lowest = successors.get(0).cost();
      for (Board any :
          List.of(board, otherwise, flipped, successors.get(1), pick(successors), pick(BOARDS))) {
        Board typed = any.counting(Count.PAIRS);
        verify(
            () -> Check.climb(board, typed.toString()),
            typed.equals(next),
            Map.of(
                "queens move",
                distance(board, typed) > 1,
                "upside down",
                typed.equals(flipped),
                "has a better successor",
                lowest < board.cost(),
                "It is the step if you count attacked",
                typed.equals(otherwise),
                "is no better",
                typed.cost() >= board.cost(),
                "Another successor",
                lowest < typed.cost(),
                "but so has another",
                typed.cost() == lowest && next.compareTo(typed) < 0));
      }
    }
    everyClaimWasMade();
  }

  @Test
  void aboutLocalMinima() {
    for (Board board : BOARDS) {
      int lowest = bestFirst(board, Count.PAIRS).get(0).cost();
      Board otherwise = next(board, Count.ATTACKED_QUEENS);
      verify(
          () -> Check.localMinimum(FOUR, board.toString()),
          lowest >= board.cost() && board.cost() > 0,
          Map.of(
              "is a solution",
              board.cost() == 0,
              "lowers its count",
              lowest < board.cost(),
              "It is one if you count attacked",
              otherwise.equals(board)));
    }
    everyClaimWasMade();
  }

  @Test
  void aboutARoundOfBeamSearch() {
    for (int i = 0; i < 60; i++) {
      List<Board> beam = List.of(pick(BOARDS), pick(BOARDS));
      List<Board> right =
          beam.stream().flatMap(b -> bestFirst(b, Count.PAIRS).stream().limit(2)).toList();
      List<Board> best =
          right.stream()
              .distinct()
              .sorted(Comparator.comparingInt(Board::cost).thenComparing(Board::number))
              .limit(2)
              .toList();
      Board extra =
          i % 5 == 0
              ? pick(BOARDS)
              : bestFirst(beam.get(0), Count.PAIRS).get(2 + random.nextInt(4));
      List<Board> listed = new ArrayList<>(right);
      listed.add(extra);
      verify(
          () -> Check.beamRounds(beam, 2, listed.toString(), best.toString()),
          right.contains(extra),
          Map.of(
              "is no successor",
              beam.stream().allMatch(b -> distance(b, extra) != 1),
              "It ties with another",
              right.stream().anyMatch(b -> b.cost() == extra.cost() && b.compareTo(extra) < 0),
              "Others have lower",
              right.stream().filter(b -> b.cost() < extra.cost()).count() >= 2,
              "if you count attacked",
              false));
      Board circled = pick(right);
      verify(
          () -> Check.beamRounds(beam, 2, right.toString(), best.get(0) + " " + circled),
          circled.equals(best.get(1)),
          Map.of(
              "Circle 2 different",
              circled.equals(best.get(0)),
              "have lower counts",
              best.get(1).cost() < circled.cost(),
              "ties with another board",
              best.get(1).cost() == circled.cost(),
              "best successor of each board",
              Set.copyOf(List.of(right.get(0), right.get(2)))
                  .equals(Set.copyOf(List.of(best.get(0), circled)))));
    }
    tried.remove("if you count attacked");
    everyClaimWasMade();
  }

  @Test
  void aboutOneWrongValue() {
    for (int seed = 0; seed < 4; seed++) {
      Tree tree = seed % 2 == 0 ? Practice.tree(seed) : Practice.chanceTree(seed);
      Derivation truth = Expectiminimax.solve(tree);
      for (Node node : tree.nodes().stream().filter(n -> !n.isLeaf()).toList()) {
        List<Fraction> below = node.children().stream().map(c -> value(truth, c)).toList();
        Fraction sum = below.stream().reduce(Fraction.ZERO, Fraction::plus);
        Fraction mean = sum.dividedBy(Fraction.of(below.size()));
        boolean isChance = node.player() == Player.CHANCE;
        for (Fraction typed :
            List.of(below.get(0), below.get(below.size() - 1), sum, mean, sum.plus(Fraction.ONE))) {
          String answer =
              tree.nodes().stream()
                  .map(n -> n + " = " + (n.equals(node) ? typed : value(truth, n)))
                  .collect(joining(", "));
          boolean isLeast = typed.equals(Collections.min(below));
          boolean isGreatest = typed.equals(Collections.max(below));
          verify(
              () -> Check.values(tree, answer),
              typed.equals(value(truth, node)),
              Map.of(
                  "That is the least", isLeast && node.player() == Player.MAX,
                  "That is the greatest", isGreatest && node.player() == Player.MIN,
                  "That is the average", typed.equals(mean) && !isChance,
                  "equally likely", typed.equals(mean) && isChance,
                  "sum of the outcomes", typed.equals(sum) && isChance,
                  "MAX could choose", isGreatest && isChance,
                  "MIN could choose", isLeast && isChance));
        }
      }
    }
    everyClaimWasMade();
  }

  private static Fraction value(Derivation truth, Node node) {
    return truth.valueOf(node).orElseThrow().number();
  }

  @Test
  void aboutOneWrongScore() {
    for (int seed = 0; seed < 4; seed++) {
      for (Tree tree :
          List.of(Tree.of(Practice.ticTacTwist(seed)), Tree.of(Practice.yahtzee(seed)))) {
        for (Node leaf : tree.leaves()) {
          int score = (int) leaf.utility().doubleValue();
          int typed =
              pick(List.of(score - 3, score + 3, score - 6, score + 6, -score, score - 1, 10, 7));
          String answer = tree.withLeaf(leaf, Fraction.of(typed)).notation();
          verify(() -> Check.tree(tree, answer), typed == score, claimsAbout(leaf, typed));
        }
      }
    }
    assertThat(made).hasSizeGreaterThanOrEqualTo(4);
  }

  private static Map<String, Boolean> claimsAbout(Node leaf, int typed) {
    if (leaf.position().orElseThrow() instanceof TicTacTwist end) {
      int bonus = end.winningLine().isEmpty() ? 0 : end.mark() == 'O' ? 3 : -3;
      return Map.of(
          "without the 3 points", typed == end.score() - bonus,
          "to the wrong player", typed == end.score() - 2 * bonus,
          "O's score minus", typed == -end.score());
    }
    List<Integer> dice =
        ((Yahtzee) leaf.position().orElseThrow()).dice().stream().sorted().toList();
    int sum = dice.get(0) + dice.get(1) + dice.get(2);
    int faces = Set.copyOf(dice).size();
    Map<String, Boolean> claims = new HashMap<>();
    claims.put("without the 7 points", dice.equals(List.of(1, 2, 3)) && typed == sum);
    claims.put("without the 15 points", faces == 1 && typed == Math.max(10, sum));
    claims.put("without the 10 points", faces == 2 && typed == sum);
    claims.put("only the sum", typed == sum);
    claims.put("sum of the dice is larger", sum > typed && typed == (faces == 2 ? 10 : 7));
    return claims;
  }

  @Test
  void aboutPrunedNodes() {
    Pattern blamed = Pattern.compile("(?:does visit|pruned below) (\\w+)");
    for (int seed = 0; seed < 6; seed++) {
      Tree tree = Practice.tree(seed);
      Derivation search = AlphaBeta.solve(tree);
      for (int i = 0; i < 10; i++) {
        List<Node> listed = new ArrayList<>(search.pruned());
        Node toggled = pick(tree.nodes());
        if (!listed.remove(toggled)) {
          listed.add(toggled);
        }
        Verdict verdict =
            Reply.verdict(
                () ->
                    Check.pruned(
                        tree,
                        listed.isEmpty()
                            ? "none"
                            : listed.stream().map(Node::toString).collect(joining(", "))));
        boolean isCovered =
            toggled.parent().filter(listed::contains).isPresent() && !search.isVisited(toggled);
        assertThat(verdict.isRight()).isEqualTo(isCovered);
        if (!isCovered) {
          Matcher claim = blamed.matcher(verdict.message());
          assertThat(claim.find()).isTrue();
          assertThat(tree.node(claim.group(1)))
              .isEqualTo(search.isVisited(toggled) ? toggled : toggled.parent().orElseThrow());
        }
      }
    }
  }

  private static List<Board> someBoards() {
    return IntStream.range(0, BOARDS.size()).filter(i -> i % 3 == 0).mapToObj(BOARDS::get).toList();
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
