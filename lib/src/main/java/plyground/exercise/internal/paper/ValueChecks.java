package plyground.exercise.internal.paper;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import plyground.adversarial.Derivation;
import plyground.adversarial.Expectiminimax;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.exercise.internal.Verdict;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.view.View;

/** Checks of a tree's value, of every node's value, and of the best move. */
public final class ValueChecks {
  /** Each node after all that is below it, and from left to right: the order of working by hand. */
  static final Comparator<Node> UPWARDS =
      Comparator.<Node>comparingInt(node -> node.id() + node.size()).thenComparingInt(Node::size);

  private static final Pattern VALUE_THEN_NODE =
      Pattern.compile("(" + Answers.NUMBER + ")[\\s,;]+([^\\s,;/].*)", Pattern.DOTALL);
  private static final String HOW_TO_WRITE =
      "Write each node, then = and its value, with commas or new lines between the nodes.";
  private static final String ROUNDED = "That looks rounded. Give the exact value, as a fraction.";

  private ValueChecks() {}

  public static View value(Tree tree, String answer) {
    String text = Answers.oneNumber(answer);
    Fraction value = Answers.number(text);
    Fraction truth = Expectiminimax.solve(tree).value();
    if (value.equals(truth)) {
      return Verdict.pass("The value is " + Text.signed(value) + ".");
    }
    String hint =
        Answers.isRounded(text, truth) ? ROUNDED : rule(tree.root()) + " Work up from the leaves.";
    throw Verdict.fail(
        "The root is not worth " + Text.signed(Text.shorten(text, 20)) + ". " + hint,
        Replies.top(tree, tree.root(), Text.signed(text)));
  }

  public static View values(Tree question, String answer) {
    Tree tree = NodeNames.named(question);
    Map<Node, String> typed = read(NodeNames.of(tree), Answers.tidy(answer));
    Derivation truth = Expectiminimax.solve(tree);
    Map<Node, String> written = new HashMap<>();
    for (Node node : tree.nodes().stream().sorted(UPWARDS).toList()) {
      String text = typed.get(node);
      if (text == null) {
        if (node.isLeaf() && !Replies.isGame(tree)) {
          continue;
        }
        throw Verdict.fail(
            "There is no value yet for " + node + ".",
            Replies.whole(tree, written, List.of(), node));
      }
      written.put(node, Text.signed(text));
      if (!Answers.number(text).equals(valueOf(truth, node))) {
        throw Verdict.fail(
            Text.format(
                "The first wrong value is at %s, which is not worth %s. %s",
                node, Text.signed(Text.shorten(text, 20)), hint(truth, node, text)),
            Replies.whole(tree, written, List.of(), node));
      }
    }
    return Verdict.pass("Every node has its value.");
  }

  public static View bestMove(Tree question, String answer) {
    Tree tree = NodeNames.named(question);
    Node root = tree.root();
    if (root.isLeaf() || root.player() == Player.CHANCE) {
      throw new BadInputException(
          "Nobody chooses a move at the root of this tree. Check its value with Check.value.");
    }
    List<Node> moves = NodeNames.ofMoves(tree).moves(Answers.tidy(answer));
    Derivation truth = Expectiminimax.solve(tree);
    for (Node move : moves) {
      if (!truth.isBest(move)) {
        throw Verdict.fail(
            Text.format(
                "%s has a better move than %s. %s",
                root.player(), Text.quote(NodeNames.moveOf(move)), rule(root)),
            Replies.top(tree, move, ""));
      }
    }
    boolean hasNamedAll = moves.stream().distinct().count() == truth.bestMoves().size();
    return Verdict.pass(hasNamedAll ? "No other move is as good." : "Another move is as good.");
  }

  /** Reads "A = 3, B = C = 5/2": between two equals signs stands a node, or a value and a node. */
  private static Map<Node, String> read(NodeNames names, String tidy) {
    String[] parts = tidy.split("[=:]", -1);
    if (parts.length == 1) {
      throw Answers.unreadable(tidy, HOW_TO_WRITE);
    }
    Map<Node, String> values = new HashMap<>();
    List<Node> waiting = new ArrayList<>(List.of(names.node(parts[0])));
    for (int i = 1; i < parts.length - 1; i++) {
      Matcher both = VALUE_THEN_NODE.matcher(parts[i].strip());
      if (both.matches()) {
        assign(values, waiting, both.group(1));
        waiting.add(names.node(both.group(2)));
      } else {
        String part = parts[i];
        waiting.add(
            names
                .find(part)
                .filter(node -> !part.matches("(?s).*[,;\\n].*"))
                .orElseThrow(() -> Answers.unreadable(part, HOW_TO_WRITE)));
      }
    }
    assign(values, waiting, parts[parts.length - 1].strip().replaceFirst("[,;.]$", ""));
    return values;
  }

  private static void assign(Map<Node, String> values, List<Node> waiting, String text) {
    Fraction value = Answers.number(text);
    for (Node node : waiting) {
      String earlier = values.put(node, text);
      if (earlier != null && !Answers.number(earlier).equals(value)) {
        throw Verdict.fail("There are two different values for " + node + ". Keep one.");
      }
    }
    waiting.clear();
  }

  /** Names the slip that would explain a wrong value, or else recalls the rule. */
  private static String hint(Derivation truth, Node node, String text) {
    Fraction typed = Answers.number(text);
    if (Answers.isRounded(text, valueOf(truth, node))) {
      return ROUNDED;
    }
    if (node.isLeaf()) {
      return rule(node);
    }
    List<Fraction> below = node.children().stream().map(child -> valueOf(truth, child)).toList();
    Fraction sum = below.stream().reduce(Fraction.ZERO, Fraction::plus);
    boolean isChance = node.player() == Player.CHANCE;
    String slip = "";
    if (isChance && typed.equals(sum.dividedBy(Fraction.of(below.size())))) {
      slip = "These outcomes are not equally likely. ";
    } else if (isChance && below.contains(typed)) {
      slip = "Nobody chooses here. ";
    } else if (below.contains(typed)) {
      slip = "Look at who moves here. ";
    }
    return slip + rule(node);
  }

  private static String rule(Node node) {
    if (node.isLeaf()) {
      return "A leaf is worth the score of the game there.";
    }
    return switch (node.player()) {
      case MAX -> "MAX takes the greatest value among the children.";
      case MIN -> "MIN takes the least value among the children.";
      case CHANCE -> "Multiply each outcome's value by its probability, and add up.";
    };
  }

  private static Fraction valueOf(Derivation truth, Node node) {
    return truth.valueOf(node).orElseThrow().number();
  }
}
