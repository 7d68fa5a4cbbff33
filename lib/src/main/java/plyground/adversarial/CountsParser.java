package plyground.adversarial;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import plyground.adversarial.MonteCarlo.Counts;
import plyground.core.Fraction;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.core.internal.Tokens;
import plyground.core.internal.Tokens.Kind;
import plyground.core.internal.Tokens.Token;
import plyground.game.Player;
import plyground.game.Tree;

/**
 * Reads a search tree with its counts. Without a root, the nodes are the children of one.
 *
 * <pre>
 * nodes = node { "," node }
 * node  = [ label ":" ] total "/" visits [ "(" nodes ")" ]
 * </pre>
 */
final class CountsParser {
  private static final int MOST_CHARACTERS = 20_000;
  private static final int MOST_LEVELS = 30;
  private static final String EXAMPLE = "Expected total/visits, as in 9/4 (a: 7/2, b: 2/1).";

  /** One node as it was typed. */
  record Typed(String label, Counts counts, List<Typed> children) {
    /** The leaves have no utility in the question, so each gets 0. */
    Tree tree(Player player, UnaryOperator<Player> next) {
      Tree tree =
          children.isEmpty()
              ? Tree.leaf(0)
              : Tree.of(
                  player,
                  children.stream().map(child -> child.tree(next.apply(player), next)).toList());
      return label.isEmpty() ? tree : tree.withLabel(label);
    }

    /** In the order of {@link Tree#nodes()}. */
    Stream<Counts> all() {
      return Stream.concat(Stream.of(counts), children.stream().flatMap(Typed::all));
    }
  }

  private final Tokens tokens;

  private CountsParser(String text) {
    tokens = new Tokens(text);
  }

  static Typed parse(String text) {
    Require.shortText("The tree of counts", text, MOST_CHARACTERS, "Type a part of it.");
    CountsParser parser = new CountsParser(text);
    List<Typed> top = parser.nodes(0);
    if (!parser.tokens.atEnd()) {
      throw parser.tokens.error("This bracket closes nothing. Remove it.");
    }
    if (top.size() == 1 && !top.get(0).children.isEmpty()) {
      return top.get(0);
    }
    return new Typed(
        "", top.stream().map(Typed::counts).reduce(MonteCarlo::plus).orElseThrow(), top);
  }

  private List<Typed> nodes(int level) {
    if (level > MOST_LEVELS) {
      throw tokens.error(
          "This tree is over the limit of " + MOST_LEVELS + " levels. Type a part of it.");
    }
    List<Typed> nodes = new ArrayList<>();
    tokens.hasMore();
    do {
      nodes.add(node(level));
    } while (tokens.hasMore() && !tokens.peek().is(")"));
    if (visits(nodes) > Integer.MAX_VALUE / 2) {
      throw tokens.error("These nodes have over a billion visits. Use smaller counts.");
    }
    return nodes;
  }

  private Typed node(int level) {
    Token start = tokens.peek();
    String label = "";
    if (tokens.peek(1).is(":") || tokens.peek(1).is("=")) {
      label = tokens.next().text();
      tokens.next();
    }
    Fraction total = Fraction.parse((tokens.take("-") ? "-" : "") + number("[\\d.]{1,30}"));
    tokens.expect("/", EXAMPLE);
    int visits = Integer.parseInt(number("\\d{1,9}"));
    List<Typed> children = List.of();
    if (tokens.take("(")) {
      children = nodes(level + 1);
      tokens.expect(")", "Expected a ) to close the list of children.");
    }
    if (visits < visits(children)) {
      throw tokens.error(
          Text.format(
              "This node has %s, but its children have %,d. Write total/visits, with the visits last.",
              Text.count(visits, "visit"), visits(children)),
          start);
    }
    if (visits == 0 && !total.equals(Fraction.ZERO)) {
      throw tokens.error("A node with no visits has no total. Write 0/0.", start);
    }
    return new Typed(label, new Counts(visits, total), children);
  }

  private String number(String shape) {
    if (tokens.peek().kind() != Kind.NUMBER || !tokens.peek().text().matches(shape)) {
      throw tokens.error(EXAMPLE);
    }
    return tokens.next().text();
  }

  private static long visits(List<Typed> nodes) {
    return nodes.stream().mapToLong(node -> node.counts.visits()).sum();
  }
}
