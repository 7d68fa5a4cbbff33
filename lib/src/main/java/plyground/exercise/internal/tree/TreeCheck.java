package plyground.exercise.internal.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.answer.Refusal;
import plyground.exercise.internal.answer.Span;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Catalogue.Known;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Item;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Markers.Finding;
import plyground.exercise.internal.credit.Verdict;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.Tree.Node;

/** Marks a tree that a student typed in, node by node. The picture is of the student's own tree. */
final class TreeCheck {
  static final Hint NO_CHANCE =
      new Hint(
          "Your tree has no chance node. Where does luck decide what happens?", "no chance node");

  private static final Pattern DECIMAL = Pattern.compile("(?<![\\w./])(?:\\d*+\\.\\d++%?|\\d++%)");

  /** A node that is wrong in itself, and how many nodes that makes wrong, missing or extra. */
  private record Slip(Node node, Hint hint, Mark mark, double nodes) {
    Slip(Node node, Hint hint, double nodes) {
      this(node, hint, Mark.WRONG, nodes);
    }
  }

  private final Tree typed;
  private final JudgedTree reading;
  private final Shapes shapes;
  private final Pairing pairing;
  private final List<Slip> slips = new ArrayList<>();
  private final Optional<Known<Scoring>> scoreSlip;

  TreeCheck(Tree typed, JudgedTree reading) {
    this.typed = typed;
    this.reading = reading;
    shapes = new Shapes(typed, reading.tree());
    pairing = new Pairing(typed, reading, shapes);
    scoreSlip = isSame(typed.root(), reading.tree().root()) ? Optional.empty() : findScoreSlip();
    for (int id = 0; id < typed.size(); id++) {
      Node mine = typed.nodes().get(id);
      pairing.partner(mine).ifPresent(right -> compare(mine, right));
    }
  }

  static Verdict run(JudgedTree reading, String answer) {
    TreeCheck check = new TreeCheck(parse(answer, reading.tree()), reading);
    MarkedTree picture = new MarkedTree(check.typed, true, check.pairing::board);
    check.slips.stream().findFirst().ifPresent(first -> picture.frame(first.node));
    return check
        .marks()
        .showing(picture.whole("Your tree of " + Text.count(check.typed.size(), "node")));
  }

  /** A decimal that rounds one of the true tree's numbers stands for it. */
  static Tree parse(String answer, Tree truth) {
    String exact =
        DECIMAL
            .matcher(inNotation(Answer.text(answer)))
            .replaceAll(
                decimal ->
                    Numbers.ANY
                        .read(Span.of(decimal.group()))
                        .map(number -> number.among(numbersIn(truth)))
                        .map(Fraction::toString)
                        .orElse(decimal.group()));
    try {
      Tree typed = Tree.parse(exact);
      NodeNames.requireSmall(typed);
      return typed;
    } catch (BadInputException e) {
      throw new Refusal("Cannot read your tree. " + e.getMessage());
    }
  }

  /** As on paper: triangles for the players, an arrow after a move, and a remark after a leaf. */
  private static String inNotation(String text) {
    return text.replaceAll("[△▲Δ∆](?= ?[(\\[{])", "max")
        .replaceAll("[▽▼∇](?= ?[(\\[{])", "min")
        .replaceAll("->|→", ":")
        .replaceAll("(?i)(?<=\\d) \\((?!(?:or|not|maybe)\\b)[a-z][a-z ]++\\)", "");
  }

  /** The leaves, and the probabilities that merged outcomes of one throw or of two can have. */
  private static List<Fraction> numbersIn(Tree tree) {
    Set<Fraction> units = new LinkedHashSet<>();
    for (Node node : tree.nodes()) {
      Fraction above = node.parent().flatMap(Node::probability).orElse(Fraction.ONE);
      node.probability().ifPresent(p -> units.addAll(List.of(p, p.times(above))));
    }
    return Stream.concat(
            tree.leaves().stream().map(Node::utility),
            units.stream()
                .flatMap(p -> Stream.iterate(p, Fraction.ONE::isGreaterThan, p::plus).limit(64)))
        .toList();
  }

  /** The verdict, with no picture. */
  Verdict marks() {
    if (lacksChance()) {
      return NO_CHANCE.wrong();
    }
    MarkSheet<Node> sheet = new MarkSheet<>("nodes");
    double right = reading.tree().size();
    for (Slip slip : slips) {
      sheet.add(
          new Item<>(slip.node, slip.mark, slip.nodes),
          () ->
              slip.hint.after(
                  "Your tree first goes wrong at "
                      + Text.shorten(slip.node.toString(), 80)
                      + ". "));
      right -= slip.mark == Mark.EXTRA ? 0 : slip.nodes;
    }
    return sheet
        .add(new Item<>(typed.root(), Mark.RIGHT, Math.max(0, right)), Finding.RIGHT.hint())
        .verdict("This is your tree.");
  }

  private boolean lacksChance() {
    return reading.tree().nodes().stream().anyMatch(Pairing::isChance)
        && typed.nodes().stream().noneMatch(Pairing::isChance);
  }

  /**
   * The student's tree with the question's moves in their order, if it is good enough to follow.
   */
  Optional<JudgedTree> ownReading() {
    if (slips.isEmpty()) {
      return Optional.of(new JudgedTree(reading.question(), reading.tree(), true));
    }
    boolean isOneSlip =
        scoreSlip.isPresent() && slips.stream().allMatch(slip -> slip.node.isLeaf());
    boolean hasDifferentLeaves = typed.leaves().stream().map(Node::utility).distinct().count() > 1;
    return hasDifferentLeaves && (marks().isWorthFollowing() || isOneSlip)
        ? Optional.of(new JudgedTree(reading.question(), relabelled(typed.root()), true))
        : Optional.empty();
  }

  private Tree relabelled(Node mine) {
    List<Tree> children = new ArrayList<>();
    for (Node child :
        mine.children().stream().sorted(Comparator.comparingInt(this::placeOf)).toList()) {
      Tree below = relabelled(child);
      Tree labelled =
          pairing.partner(child).orElse(child).label().map(below::withLabel).orElse(below);
      children.add(child.probability().map(labelled::withProbability).orElse(labelled));
    }
    Tree tree = mine.isLeaf() ? Tree.leaf(mine.utility()) : Tree.of(mine.player(), children);
    return pairing.partner(mine).flatMap(Node::name).map(tree::withName).orElse(tree);
  }

  private int placeOf(Node mine) {
    return pairing.partner(mine).map(Node::id).orElse(Integer.MAX_VALUE);
  }

  /** The one wrong way of scoring that gives the whole tree, or else all its wrong leaves. */
  private Optional<Known<Scoring>> findScoreSlip() {
    return wholeTreeSlip().or(() -> Scoring.behind(typed.leaves(), pairing::board, Node::utility));
  }

  private Optional<Known<Scoring>> wholeTreeSlip() {
    return Scoring.MISTAKES.theOne(
        way -> reading.isGame() && Shapes.areSame(typed, way.rescore(reading.question())));
  }

  private boolean isSame(Node mine, Node right) {
    return shapes.of(mine) == shapes.of(right);
  }

  /** Notes what is wrong with a node itself. Its children have their own turn. */
  private void compare(Node mine, Node right) {
    Optional<Hint> move = wrongCell(mine, right);
    int before = slips.size();
    move.ifPresent(hint -> slips.add(new Slip(mine, hint, 1)));
    if (isInsideRightSubtree(mine)) {
      return;
    }
    if (!isSame(mine, right)) {
      compareKinds(mine, right);
    }
    boolean isAsLikely =
        mine.probability().isEmpty()
            || right.probability().isEmpty()
            || mine.probability().equals(right.probability());
    if (slips.size() == before && !isAsLikely) {
      String given = mine.probability().orElseThrow().toString();
      slips.add(
          new Slip(mine, new Hint("Its probability is not " + Text.shorten(given, 30) + "."), 1));
    }
  }

  /** Inside a right subtree, outcomes may be grouped in any way. A cell must still fit its move. */
  private boolean isInsideRightSubtree(Node mine) {
    for (Node at = mine;
        at.parent().isPresent() && pairing.cell(at).isEmpty();
        at = at.parent().get()) {
      Node above = at.parent().get();
      if (pairing.partner(above).filter(right -> isSame(above, right)).isPresent()) {
        return true;
      }
    }
    return false;
  }

  private Optional<Hint> wrongCell(Node mine, Node right) {
    return pairing
        .cell(mine)
        .filter(cell -> right.parent().isPresent() && !cell.equals(right.move()))
        .map(
            cell ->
                right.parent().orElseThrow().children().stream()
                        .anyMatch(n -> n.move().equals(cell))
                    ? new Hint("The move " + cell + " stands there twice.", "move listed twice")
                    : new Hint(
                        cell + " is not a free cell there.", "move to a cell that is not free"));
  }

  private void compareKinds(Node mine, Node right) {
    if (mine.isLeaf()) {
      slips.add(wrongLeaf(mine, right));
    } else if (right.isLeaf()) {
      Hint hint =
          new Hint("The game is over there, so it must be a leaf.", "play goes on after the end");
      slips.add(new Slip(mine, hint, 1));
    } else if (Pairing.isRegrouped(mine, right)) {
      double kept = Math.max(0, 2 * pairing.overlap(mine, right) - 1);
      slips.add(wrongOutcomes(mine, right, Math.max(1, (right.size() - 1) * (1 - kept))));
    } else {
      if (mine.player() != right.player()) {
        String kind = mine.player() == Player.CHANCE ? "chance" : mine.player().toString();
        slips.add(
            new Slip(
                mine, new Hint("It is not a " + kind + " node. Who or what decides there?"), 1));
      }
      compareCounts(mine, right);
    }
  }

  private void compareCounts(Node mine, Node right) {
    List<Node> paired = mine.children().stream().flatMap(c -> pairing.partner(c).stream()).toList();
    int missing =
        right.children().stream().filter(c -> !paired.contains(c)).mapToInt(Node::size).sum();
    int extra =
        mine.children().stream()
            .filter(c -> pairing.partner(c).isEmpty())
            .mapToInt(Node::size)
            .sum();
    if (missing + extra > 0) {
      Hint hint = new Hint(extra > 0 ? "It has too many moves." : "It has too few moves.");
      slips.add(new Slip(mine, hint, extra > 0 ? Mark.EXTRA : Mark.MISSING, missing + extra));
    }
  }

  private Slip wrongLeaf(Node mine, Node right) {
    Node end = Pairing.forcedEnd(right);
    boolean hasScore = end.isLeaf() && end.utility().equals(mine.utility());
    if (right.isLeaf()) {
      return new Slip(mine, explained("The score there is not " + score(mine) + ".", scoreSlip), 1);
    }
    Hint hint =
        right.children().size() == 1
            ? new Hint(
                "The game goes on from there. A move needs its node even if it is the only one.",
                hasScore ? "forced move left out" : null)
            : new Hint("The game goes on from there, so it is not a leaf.");
    return new Slip(mine, hint, right.size() - (hasScore ? 1 : 0));
  }

  private static String score(Node leaf) {
    return Text.signed(Text.shorten(leaf.utility().toString(), 20));
  }

  /** Merged or split outcomes: marks a score that cannot happen, or else one that is too likely. */
  private Slip wrongOutcomes(Node mine, Node right, double lost) {
    Map<Integer, Fraction> own = shapes.outcomes(mine);
    Map<Integer, Fraction> truly = shapes.outcomes(right);
    List<Node> scores =
        typed.nodes().subList(mine.id(), mine.id() + mine.size()).stream()
            .filter(node -> node.isLeaf() && own.containsKey(shapes.of(node)))
            .toList();
    Optional<Known<Scoring>> proved = wholeTreeSlip();
    for (Node leaf : scores) {
      if (!truly.containsKey(shapes.of(leaf))) {
        String fact = "No outcome there is a leaf with the score " + score(leaf) + ".";
        return new Slip(leaf, explained(fact, proved), lost);
      }
    }
    for (Node leaf : scores) {
      Fraction likely = own.getOrDefault(shapes.of(leaf), Fraction.ZERO);
      if (likely.isGreaterThan(truly.getOrDefault(shapes.of(leaf), Fraction.ZERO))) {
        String fact =
            Text.format(
                "By your tree the score %s has probability %s there. It is less likely than that.",
                score(leaf), Text.shorten(likely.toString(), 30));
        return new Slip(mine, explained(fact, proved), lost);
      }
    }
    return new Slip(
        mine, new Hint("Its outcomes, or how likely they are, do not fit the game."), lost);
  }

  private static Hint explained(String fact, Optional<Known<Scoring>> cause) {
    return Catalogue.hintOf(cause, "").after(cause.isPresent() ? fact + " " : fact);
  }
}
