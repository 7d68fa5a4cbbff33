package plyground.exercise.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.answer.Quantity;
import plyground.exercise.internal.answer.Span;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Item;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Markers.Finding;
import plyground.exercise.internal.credit.Verdict;
import plyground.game.Player;
import plyground.game.Tree;

/**
 * Marks a short description of a tree, level by level: the kind of node and the number of children.
 * A level with a wrong probability, or a wrong number of nodes, keeps half.
 */
public final class DescriptionCheck {
  private static final Pattern WHOLE_TREE =
      Pattern.compile("(?is)(?:[^\\s=]+ ?= ?)?(?:max|min|chance)\\s*[(\\[{](?!.*(?:child|node)).*");

  private DescriptionCheck() {}

  /** Takes a description, or the whole tree. */
  public static Verdict run(EarlierAnswers earlier, Tree tree, String answer) {
    Span span = Answer.span(answer);
    if (WHOLE_TREE.matcher(span.toString()).matches()) {
      return earlier.judgeTree(tree, answer);
    }
    NodeNames.requireSmall(tree);
    List<Level> typed = Level.read(span);
    if (isChange(span, typed)) {
      Player player = typed.get(0).kind();
      List<Level> changed = levelsTakenFrom(player, tree);
      return changed.isEmpty()
          ? new Hint("Chance does not take the place of " + player + " in this tree.")
              .wrong()
              .showing(LevelSketch.of(typed, 0))
          : mark(typed.subList(1, 2), changed);
    }
    List<Level> levels = Level.of(tree);
    return mark(
        typed,
        groupings(levels).stream()
            .filter(other -> haveSameThrows(other, typed))
            .findFirst()
            .orElse(levels));
  }

  /** Whether the answer only says that a player's nodes become chance nodes. */
  private static boolean isChange(Span span, List<Level> typed) {
    return typed.size() == 2
        && typed.get(0).children().isEmpty()
        && span.find("become", "becomes", "into", "now", "replaced") >= 0;
  }

  private static boolean haveSameThrows(List<Level> one, List<Level> other) {
    return outcomes(one).equals(outcomes(other));
  }

  private static List<Integer> outcomes(List<Level> levels) {
    return levels.stream().filter(Level::isChance).map(Level::branching).toList();
  }

  /** The levels on which chance moves in a player's place. "MAX becomes chance" is about these. */
  private static List<Level> levelsTakenFrom(Player player, Tree tree) {
    List<Level> levels = Level.of(tree);
    return IntStream.range(0, levels.size())
        .filter(depth -> levels.get(depth).isChance())
        .filter(
            depth ->
                Level.innerNodes(tree, depth)
                    .get(0)
                    .position()
                    .filter(p -> p.toMove() == player)
                    .isPresent())
        .mapToObj(levels::get)
        .toList();
  }

  /**
   * The levels, and the other ways to tell the last throws: two in one step, two in the other
   * order, or a throw of two equal dice in two steps.
   */
  private static List<List<Level>> groupings(List<Level> levels) {
    List<List<Level>> all = new ArrayList<>(List.of(levels));
    int last = levels.size() - 1;
    if (last < 0 || !levels.get(last).isChance()) {
      return all;
    }
    int outcomes = levels.get(last).branching();
    int sides = (int) Math.round(Math.sqrt(outcomes));
    if (last > 0 && levels.get(last - 1).isChance()) {
      int before = levels.get(last - 1).branching();
      all.add(endingIn(levels, last - 1, before * outcomes));
      all.add(endingIn(levels, last - 1, outcomes, before));
    } else if (sides > 1 && sides * sides == outcomes) {
      all.add(endingIn(levels, last, sides, sides));
    }
    return all;
  }

  /** The first levels, and then throws with so many outcomes each. */
  private static List<Level> endingIn(List<Level> levels, int kept, int... outcomes) {
    List<Level> regrouped = new ArrayList<>(levels.subList(0, kept));
    int nodes = levels.get(kept).nodes().orElseThrow();
    for (int count : outcomes) {
      regrouped.add(
          new Level(
              Player.CHANCE,
              Optional.of(nodes),
              Optional.of(count),
              Optional.of(Quantity.exactly(Fraction.of(1, count)))));
      nodes *= count;
    }
    return regrouped;
  }

  private static Verdict mark(List<Level> typed, List<Level> truth) {
    MarkSheet<Integer> sheet = new MarkSheet<>("levels");
    for (int i = 0; i < Math.max(typed.size(), truth.size()); i++) {
      String start =
          "Look at level " + (Math.min(i, typed.size() - 1) + 1) + " of your description. ";
      Finding finding;
      if (i >= truth.size()) {
        finding = Finding.extra(new Hint("There are only leaves here, so leave this line out."));
      } else if (i >= typed.size()) {
        Hint hint = new Hint("The tree goes on below this level. Add a line for the next one.");
        finding = new Finding(Mark.MISSING, () -> hint);
      } else {
        finding = compare(typed.get(i), truth.get(i), sheet.isRight());
      }
      // A forced move may be left out, and so it earns nothing.
      boolean isForced = i < truth.size() && truth.get(i).branching() == 1 && i > 0;
      if (!isForced || finding.mark() == Mark.WRONG) {
        sheet.add(
            Math.min(i, typed.size() - 1), finding.mark(), () -> finding.hint().get().after(start));
      }
    }
    boolean lacksChance =
        truth.stream().anyMatch(Level::isChance) && typed.stream().noneMatch(Level::isChance);
    return (lacksChance
            ? TreeCheck.NO_CHANCE.wrong()
            : sheet.verdict("This is the tree that you describe."))
        .showing(LevelSketch.of(typed, sheet.firstSlip().map(Item::subject).orElse(-1)));
  }

  /** After a slip higher up, the number of nodes is wrong too, and that is no new slip. */
  private static Finding compare(Level mine, Level right, boolean isRightSoFar) {
    if (mine.kind() != right.kind()) {
      return Finding.wrong(
          new Hint("These are not " + mine.kindName() + " nodes. Who or what decides there?"));
    }
    if (mine.branching() != right.branching()) {
      return Finding.wrong(
          new Hint(
              mine.children()
                  .map(n -> "A node here does not have " + Text.count(n, "child", "children") + ".")
                  .orElse("Say how many children each node has.")));
    }
    for (Fraction exact : right.probability().map(Quantity::value).stream().toList()) {
      if (mine.probability().filter(p -> p.is(exact)).isEmpty()) {
        return Finding.half(
            new Hint(
                mine.probability()
                    .map(
                        p ->
                            "The probability of each child is not "
                                + p
                                + "."
                                + p.roundingAdvice(exact))
                    .orElse("Say how likely each child is.")));
      }
    }
    return mine.nodes()
        .filter(nodes -> isRightSoFar && !mine.nodes().equals(right.nodes()))
        .map(
            n ->
                Finding.half(
                    new Hint("This level does not have " + Text.count(n, "inner node") + ".")))
        .orElse(Finding.RIGHT);
  }
}
