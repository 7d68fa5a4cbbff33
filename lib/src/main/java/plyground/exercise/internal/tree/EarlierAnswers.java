package plyground.exercise.internal.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.credit.Verdict;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.Tree.Node;

/**
 * What a student answered earlier about a tree: the tree itself, or its values. A later answer is
 * judged on the true tree and on the student's own, and the better verdict stands. So one slip
 * costs once. An earlier answer that earns less than half is not followed.
 */
public final class EarlierAnswers {
  /** No earlier answer. */
  public static final EarlierAnswers NONE = new EarlierAnswers(Tree.leaf(0), List.of());

  /** Which of the student's earlier numbers a later question builds on. */
  enum Uses {
    LEAVES,
    ALL_VALUES
  }

  private final JudgedTree asked;
  private final List<String> answers;

  public EarlierAnswers(Tree tree, List<? extends @Nullable String> answers) {
    this.asked = JudgedTree.of(tree);
    this.answers = answers.stream().filter(a -> !Answer.isBlank(a)).map(String::valueOf).toList();
  }

  /** The verdict on a typed tree. */
  public Verdict judgeTree(Tree tree, String answer) {
    NodeNames.requireSmall(tree);
    return judge(tree, Uses.LEAVES, any -> true, reading -> TreeCheck.run(reading, answer));
  }

  /**
   * The best verdict that a check gives on any reading of a question.
   *
   * @param leavesWork whether a reading still leaves the student the work that the question asks
   */
  Verdict judge(
      Tree question,
      Uses uses,
      Predicate<JudgedTree> leavesWork,
      Function<JudgedTree, Verdict> check) {
    JudgedTree truth = JudgedTree.of(question);
    Verdict plain = Verdict.of(() -> check.apply(truth));
    Verdict best = plain;
    for (JudgedTree own : readings(truth, uses)) {
      boolean isTrue = own.tree().equals(truth.tree());
      Optional<Verdict> verdict = attempt(own, isTrue ? any -> true : leavesWork, check);
      if (verdict.isPresent() && verdict.get().earned() >= best.earned()) {
        // A right answer keeps the words that hold for the true tree, on the student's picture.
        Verdict told = plain.isRight() ? verdict.get().saying(plain.message()) : verdict.get();
        best = isTrue || plain.isRight() ? told : told.carried();
      }
    }
    return best;
  }

  /** The student's own tree may not suit the question, or lack a node that the answer names. */
  private static Optional<Verdict> attempt(
      JudgedTree own, Predicate<JudgedTree> leavesWork, Function<JudgedTree, Verdict> check) {
    try {
      return Optional.of(own)
          .filter(leavesWork)
          .map(reading -> Verdict.of(() -> check.apply(reading)))
          .filter(verdict -> verdict.picture() != null);
    } catch (BadInputException unsuitable) {
      return Optional.empty();
    }
  }

  /**
   * The question as the student may have it. Of two readings that earn the same, the later wins.
   */
  private List<JudgedTree> readings(JudgedTree truth, Uses uses) {
    List<JudgedTree> readings = new ArrayList<>();
    JudgedTree drawn = asked;
    for (String answer : answers) {
      Optional<Tree> typed = Answer.ifReadable(() -> TreeCheck.parse(answer, truth.question()));
      if (typed.isEmpty()) {
        Stream.of(drawn, asked)
            .flatMap(tree -> Answer.ifReadable(() -> new NodeValues(tree, answer)).stream())
            .max(Comparator.comparingDouble(values -> values.marks().earned()))
            .filter(values -> values.marks().isWorthFollowing() || values.scoring().isPresent())
            .ifPresent(working -> readings.addAll(withValues(working, truth, uses)));
        continue;
      }
      TreeCheck ofEarlier = new TreeCheck(typed.get(), asked);
      TreeCheck ofThis = new TreeCheck(typed.get(), truth);
      if (ofThis.marks().earned() > ofEarlier.marks().earned()) {
        ofThis.ownReading().ifPresent(readings::add);
      } else if (ofEarlier.ownReading().isPresent()) {
        drawn = ofEarlier.ownReading().get();
        carried(drawn, truth).ifPresent(readings::add);
      }
    }
    return readings;
  }

  /**
   * A reading of the earlier tree, if this question has that tree, perhaps with a random player.
   */
  private Optional<JudgedTree> carried(JudgedTree own, JudgedTree truth) {
    Tree earlier = asked.question();
    Optional<Tree> tree =
        earlier.equals(truth.question())
            ? Optional.of(own.tree())
            : Stream.of(Player.MAX, Player.MIN)
                .filter(player -> earlier.withRandom(player).equals(truth.question()))
                .findFirst()
                .map(own.tree()::withRandom);
    return tree.map(same -> new JudgedTree(truth.question(), same, own.isKnown()));
  }

  /** The question with the student's slips at all nodes, at all below the root, and at leaves. */
  private List<JudgedTree> withValues(NodeValues working, JudgedTree truth, Uses uses) {
    JudgedTree worked = working.reading();
    Optional<JudgedTree> carried = carried(worked, truth);
    JudgedTree base =
        carried
            .map(
                same ->
                    new JudgedTree(
                        same.question(), same.tree(), same.isKnown() || working.hasEveryLeaf()))
            .orElse(truth);
    Shapes shapes = new Shapes(worked.tree(), base.tree());
    Map<Node, Fraction> slips = new HashMap<>();
    working
        .ownValues()
        .forEach(
            (node, value) ->
                (carried.isPresent()
                        ? JudgedTree.samePlace(node, base.tree()).stream()
                        : base.tree().nodes().stream()
                            .filter(n -> step(base, n).equals(step(worked, node))))
                    .filter(same -> shapes.of(same) == shapes.of(node))
                    .forEach(same -> slips.put(same, value)));
    List<JudgedTree> readings = new ArrayList<>();
    if (carried.isEmpty()) {
      working.scoring().ifPresent(slip -> readings.add(truth.with(slip.rescore(truth.tree()))));
    }
    if (uses == Uses.ALL_VALUES) {
      readings.add(base.with(replaced(base.tree(), slips, node -> true)));
      readings.add(base.with(replaced(base.tree(), slips, node -> node.id() > 0)));
    }
    readings.add(base.with(replaced(base.tree(), slips, Node::isLeaf)));
    return readings;
  }

  /** Tells the same place in two trees of one game: by its board and the board before. */
  private static Object step(JudgedTree reading, Node node) {
    Optional<String> before = node.parent().flatMap(reading::board).map(Object::toString);
    return reading.board(node).<Object>map(board -> List.of(before, board.toString())).orElse(node);
  }

  /** Puts a leaf with the student's value in the place of some nodes. */
  private static Tree replaced(Tree tree, Map<Node, Fraction> values, Predicate<Node> which) {
    Tree changed = tree;
    for (int id = tree.size() - 1; id >= 0; id--) { // backwards, so that the ids to come stay put
      Node node = tree.nodes().get(id);
      Fraction value = values.get(node);
      if (value != null && which.test(node)) {
        changed = changed.withLeaf(changed.nodes().get(id), value);
      }
    }
    return changed;
  }
}
