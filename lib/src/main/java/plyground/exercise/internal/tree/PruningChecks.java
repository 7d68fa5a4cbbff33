package plyground.exercise.internal.tree;

import java.util.HashSet;
import java.util.List;
import java.util.function.BiFunction;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.Derivation;
import plyground.adversarial.MoveOrders;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.answer.Refusal;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.tree.EarlierAnswers.Uses;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.game.internal.MoveNames;

/** Checks of alpha-beta by hand: the order of the moves, the pruned nodes, and the cuts. */
public final class PruningChecks {
  private PruningChecks() {}

  public static Verdict bestOrder(EarlierAnswers earlier, Tree tree, String answer) {
    return earlier.judge(
        tree, Uses.LEAVES, PruningChecks::hasWorseOrder, reading -> bestOrder(reading, answer));
  }

  /** Checks the nodes that alpha-beta skips in a tree as it stands. */
  public static Verdict pruned(Tree tree, String answer) {
    JudgedTree reading = JudgedTree.of(tree);
    return pruned(reading, AlphaBeta.solve(reading.tree()), answer);
  }

  public static Verdict pruned(EarlierAnswers earlier, Tree tree, String order, String answer) {
    return inOrder(earlier, tree, order, answer, (r, search) -> pruned(r, search, answer));
  }

  private static Verdict pruned(JudgedTree reading, Derivation search, String answer) {
    return PrunedNodes.mark(reading, search, NodeNames.of(search.tree()).read(answer));
  }

  /** Checks the cuts that alpha-beta makes in a tree as it stands. */
  public static Verdict cuts(Tree tree, String answer) {
    JudgedTree reading = JudgedTree.of(tree);
    return Cuts.mark(reading, AlphaBeta.solve(reading.tree()), answer);
  }

  public static Verdict cuts(EarlierAnswers earlier, Tree tree, String order, String answer) {
    return inOrder(earlier, tree, order, answer, (r, search) -> Cuts.mark(r, search, answer));
  }

  private static Verdict bestOrder(JudgedTree reading, String answer) {
    List<Node> order = order(reading, answer);
    JudgedTree reordered = reordered(reading, order);
    MarkedTree sheet = new MarkedTree(reordered);
    String description = "The root's moves in your order";
    List<String> moves = order.stream().map(Node::move).toList();
    List<String> named = order.stream().map(MoveNames::of).toList();
    List<MoveOrders.Order> best = MoveOrders.of(reading.tree()).best();
    for (int length = 1; length <= order.size(); length++) {
      List<String> start = moves.subList(0, length);
      if (best.stream().noneMatch(one -> one.moves().subList(0, start.size()).equals(start))) {
        String message =
            Text.format(
                "An order that starts with %s does not prune most. Try each order, and count the"
                    + " nodes that it skips.",
                String.join(", ", named.subList(0, length)));
        sheet.frame(reordered.tree().root().children().get(length - 1));
        return new Hint(message).wrong().showing(ValueChecks.draw(reordered, sheet, description));
      }
    }
    return Verdict.right("No order prunes more nodes than " + String.join(", ", named) + ".")
        .showing(ValueChecks.draw(reordered, sheet, description));
  }

  /** Judges an answer in the student's own order. An order that prunes nothing leaves no work. */
  private static Verdict inOrder(
      EarlierAnswers earlier,
      Tree tree,
      String order,
      String answer,
      BiFunction<JudgedTree, Derivation, Verdict> check) {
    return earlier.judge(
        tree,
        Uses.LEAVES,
        reading -> mostPruned(reading) > 0,
        reading -> {
          Answer.text(answer);
          if (Answer.isBlank(order)) {
            return new Hint("This part builds on your order of the moves. Give that first.")
                .wrong();
          }
          JudgedTree reordered = reordered(reading, order(reading, order));
          Derivation search = AlphaBeta.solve(reordered.tree());
          if (search.pruned().isEmpty() && mostPruned(reading) > 0) {
            return new Hint(
                    "Your order does not prune most. It prunes nothing, so it leaves nothing to"
                        + " answer here. Find a better order first.")
                .wrong()
                .showing(new MarkedTree(reordered).top("The root's moves in your order"));
          }
          Verdict verdict = check.apply(reordered, search);
          return verdict.isRight() && search.pruned().size() < mostPruned(reading)
              ? verdict.saying("This is right for your order, though another order prunes more.")
              : verdict;
        });
  }

  private static List<Node> order(JudgedTree reading, String answer) {
    List<Node> order = ValueChecks.moves(reading, answer);
    int count = reading.tree().root().children().size();
    if (order.size() != count || new HashSet<>(order).size() != count) {
      throw new Refusal(
          "An order holds each move once. The moves are "
              + NodeNames.movesOf(reading.tree().root())
              + ".");
    }
    return order;
  }

  private static JudgedTree reordered(JudgedTree reading, List<Node> order) {
    return reading.with(reading.tree().withOrder(node -> node.id() == 0 ? order : node.children()));
  }

  private static int mostPruned(JudgedTree reading) {
    return MoveOrders.of(reading.tree()).best().get(0).pruned().size();
  }

  private static boolean hasWorseOrder(JudgedTree reading) {
    MoveOrders orders = MoveOrders.of(reading.tree());
    return orders.best().size() < orders.all().size();
  }
}
