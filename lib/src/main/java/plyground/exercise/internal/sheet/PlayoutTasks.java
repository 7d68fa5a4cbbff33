package plyground.exercise.internal.sheet;

import java.util.ArrayList;
import java.util.List;
import plyground.adversarial.MonteCarlo;
import plyground.core.internal.Text;
import plyground.exercise.internal.sheet.Task.Part;
import plyground.game.Tree;
import plyground.view.internal.montecarlo.CountTrees;

/** The question on one playout of Monte Carlo tree search. */
public final class PlayoutTasks {
  private static final int RESULT = 4;

  private PlayoutTasks() {}

  public static Task playout(MonteCarlo before) {
    MonteCarlo after = before.withPlayout(RESULT);
    List<Tree.Node> path = after.playout(1).path();
    List<String> sums = new ArrayList<>();
    path.subList(0, path.size() - 1)
        .forEach(
            node -> before.ucb1Working(node).forEach((child, sum) -> sums.add(child + ": " + sum)));
    return new Task(
        "Monte Carlo tree search",
        Text.format(
            "One player wants a high total. N is a node's visits, and U is their total. UCB1 is U/N + %s × √(ln(the parent's N) / N). Of tied children, take the leftmost.",
            Text.number(before.exploration())),
        CountTrees.of(before).scene(),
        List.of(CountTrees.of(before).scene()),
        List.of(
            Part.of(
                "Which path does the next playout select? Give the UCB1 sums that decide it.",
                4,
                before.selected(),
                sums),
            Part.of(
                "That playout is worth "
                    + RESULT
                    + ", and adds no node. Give U/N for each node that changes.",
                2,
                Working.list(
                    path.stream()
                        .map(
                            node ->
                                node
                                    + ": "
                                    + Text.signed(
                                        Text.number(after.counts(node).total().doubleValue()))
                                    + "/"
                                    + after.counts(node).visits())
                        .toList()),
                List.of())));
  }
}
