package plyground.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.game.NotationScanner.Word;

/**
 * Reads the tree notation by recursive descent. {@link VectorParser} changes its leaves and
 * players.
 *
 * <pre>
 * child = [ [label] [probability] ":" ] node
 * node  = [ name "=" ] ( number | player "(" child { "," child } [ "," ] ")" [ "~" number ] )
 * </pre>
 *
 * <p>A tilde is a sign only after a closing bracket. In a label or a name it is a letter.
 */
sealed class NotationParser permits VectorParser {
  static final String OPENING = "([{";
  static final String CLOSING = ")]}";
  private static final String TILDES = "~∼˜～";

  final NotationScanner in;
  private final String example;
  private final Set<String> names = new HashSet<>();
  private final Map<String, Fraction> numbers = new HashMap<>();
  private final Map<String, Branch> leaves = new HashMap<>();
  private int nodes;

  NotationParser(String text, String example) {
    this.example = example;
    in = new NotationScanner(text);
  }

  static Branch parse(String text) {
    return new NotationParser(text, "max(min(3, 12), 5)").tree();
  }

  Branch tree() {
    if (in.atEnd()) {
      throw in.error("There is no tree here. Write one such as " + example + ".", 0);
    }
    Branch root = child(null, 0);
    in.take(',');
    if (!in.atEnd()) {
      throw in.error(
          CLOSING.indexOf(in.peek()) >= 0
              ? "This bracket closes nothing. Remove it."
              : "The tree has ended before this. Put all of it under one root, as in "
                  + example
                  + ".",
          in.offset());
    }
    return root;
  }

  private Branch child(@Nullable Player parent, int level) {
    List<Word> words = in.words();
    int colon = in.offset();
    if (!in.take(':')) {
      return node(words, level);
    }
    if (parent == null) {
      throw in.error("No move leads to the root. To name it, write A = " + example + ".", colon);
    }
    if (words.isEmpty()) {
      throw in.error("A move or a probability is missing before this colon.", colon);
    }
    Fraction probability = null;
    Word last = words.get(words.size() - 1);
    if (parent == Player.CHANCE && last.looksNumeric()) {
      int from = startOfNumber(words);
      Fraction p = number(words.subList(from, words.size()));
      probability = at(words.get(from).offset(), () -> Branch.requireProbability(p));
      words = words.subList(0, from);
    } else if (words.size() == 1 && last.looksLikeProbability()) {
      throw in.error(
          "Only the children of chance(…) have probabilities. If this is a move, put it in quotes.",
          last.offset());
    }
    String label = words.isEmpty() ? null : joined(words);
    return node(in.words(), level).withMove(label).withProbability(probability);
  }

  /** A label may stand before a probability, and the probability may be spaced out as 1 / 2. */
  private static int startOfNumber(List<Word> words) {
    int from = words.size() - 1;
    while (from > 0 && words.get(from).continues(words.get(from - 1))) {
      from--;
    }
    return from;
  }

  /** Each level of a tree takes three calls: this, children and child. More would overflow. */
  private Branch node(List<Word> first, int level) {
    String name = name(first);
    List<Word> words = name == null ? first : in.words();
    int start = words.isEmpty() ? in.offset() : words.get(0).offset();
    count(level, start);
    Branch branch = leafIfAny(words, start);
    if (branch == null) {
      Player player = player(words);
      branch = inner(player, children(player, OPENING.indexOf(in.peek()), level), start);
    }
    return name == null ? branch : branch.withName(name);
  }

  /** The words as a name, if an equals sign follows them. */
  private @Nullable String name(List<Word> words) {
    int equals = in.offset();
    if (!in.take('=')) {
      return null;
    }
    String name = joined(words);
    if (name.isBlank()) {
      throw in.error("A name is missing before this equals sign.", equals);
    }
    if (!names.add(name)) {
      throw in.error(Tree.nameTaken(name), words.get(0).offset());
    }
    return name;
  }

  private void count(int level, int start) {
    Interrupts.check();
    nodes++;
    try {
      Branch.requireWithinLimits(nodes, level);
    } catch (BadInputException e) {
      throw in.error(String.valueOf(e.getMessage()), start);
    }
  }

  /** Reads the leaf that starts with these words, unless a player and a bracket stand here. */
  @Nullable Branch leafIfAny(List<Word> words, int start) {
    boolean opens = OPENING.indexOf(in.peek()) >= 0;
    if (words.isEmpty()) {
      throw in.error(
          opens
              ? "Say who moves here: write max, min or chance before this bracket. For leaves such"
                  + " as (1, 2, 6), use VectorTree."
              : "Expected a number, max(…), min(…) or chance(…) here.",
          start);
    }
    return opens ? null : leaf(words);
  }

  private Branch inner(Player player, List<Branch> children, int start) {
    Branch branch = at(start, () -> Branch.of(player, children));
    Fraction estimate = estimate();
    return estimate == null ? branch : branch.withValue(estimate);
  }

  @Nullable Fraction estimate() {
    int tilde = in.offset();
    if (!isTilde(in.peek())) {
      return null;
    }
    in.take(in.peek());
    List<Word> words = in.words();
    if (words.isEmpty()) {
      throw in.error("A static value is missing after this ~, as in min(3, 12) ~ 4.", tilde);
    }
    return oneNumber(words, "A node has only one static value.");
  }

  static boolean isTilde(int c) {
    return TILDES.indexOf(c) >= 0;
  }

  private List<Branch> children(Player player, int bracket, int level) {
    int opened = in.offset();
    char closing = CLOSING.charAt(bracket);
    in.take(OPENING.charAt(bracket));
    List<Branch> children = new ArrayList<>();
    boolean separated = true;
    int thousands = -1;
    boolean isDoubtful = false;
    while (!in.take(closing)) {
      if (in.atEnd()) {
        throw in.error("This bracket is never closed. Add a " + closing + " for it.", opened);
      }
      if (!separated) {
        throw in.error("Expected a comma or " + closing + " here.", in.offset());
      }
      children.add(child(player, level + 1));
      boolean isTight = in.isAtThousands();
      thousands = thousands < 0 && isTight ? in.offset() : thousands;
      // 1,500 is two leaves, unless other commas have a space or the second starts with 0.
      isDoubtful |= in.peek() == ',' && in.peek(1) == (isTight ? '0' : ' ');
      separated = in.take(',');
    }
    if (thousands >= 0 && isDoubtful) {
      throw in.error(
          "Is this comma part of a number? Write 2500 for 2,500. Between two leaves, put a space after the comma.",
          thousands);
    }
    return children;
  }

  /** Equal leaves share one branch, which spares a large tree most of its objects. */
  private Branch leaf(List<Word> words) {
    return words.size() == 1 && !words.get(0).quoted()
        ? leaves.computeIfAbsent(words.get(0).text(), text -> newLeaf(words))
        : newLeaf(words);
  }

  private Branch newLeaf(List<Word> words) {
    if (playerNamed(words.get(0)) != null) {
      throw in.error("The children go in brackets, as in max(3, 5).", words.get(0).offset());
    }
    Word first = words.get(0);
    if (words.size() == 1 && first.text().matches("\\p{L}\\d?|\\?")) {
      throw in.error(
          Text.format(
              "%s is not a number. For an unknown leaf, write a name and any value, as in %s = 0."
                  + " Then call WhatIf.leaf(tree, \"%2$s\").",
              Text.quote(first.text()), first.text().replace('?', 'X')),
          first.offset());
    }
    return Branch.leaf(oneNumber(words, Branch.NO_ESTIMATE_AT_A_LEAF));
  }

  Fraction oneNumber(List<Word> words, String ifTilde) {
    for (int i = 0; i < words.size(); i++) {
      Word word = words.get(i);
      if (!word.looksNumeric() && word.text().chars().anyMatch(NotationParser::isTilde)) {
        throw in.error(ifTilde, word.offset());
      }
      if (i > 0 && words.get(0).looksNumeric() && !word.continues(words.get(i - 1))) {
        throw in.error("A comma is missing before this.", word.offset());
      }
    }
    return number(words);
  }

  Player player(List<Word> words) {
    Word last = words.get(words.size() - 1);
    Player player = playerNamed(last);
    if (player != null && words.size() == 1) {
      return player;
    }
    if (words.stream().anyMatch(word -> word.text().chars().anyMatch(NotationParser::isTilde))) {
      throw in.error(
          "A static value goes after the closing bracket, as in min(3, 12) ~ 4.",
          words.get(0).offset());
    }
    if (player == null) {
      throw in.error(
          Text.quote(last.text())
              + " is not a kind of node. Write max, min or chance."
              + (last.text().matches("[pP]\\d+") ? " For more players, use VectorTree." : ""),
          last.offset());
    }
    throw in.error(
        "Something is missing before this: a comma, a colon after a move, or = after a name.",
        last.offset());
  }

  private static @Nullable Player playerNamed(Word word) {
    return switch (word.text().toLowerCase(Locale.ROOT)) {
      case "max" -> Player.MAX;
      case "min" -> Player.MIN;
      case "chance" -> Player.CHANCE;
      default -> null;
    };
  }

  private Fraction number(List<Word> words) {
    return at(words.get(0).offset(), () -> numbers.computeIfAbsent(joined(words), Fraction::parse));
  }

  static String joined(List<Word> words) {
    return words.stream().map(Word::text).collect(Collectors.joining(" "));
  }

  /** Adds the place to a refusal. */
  private <T> T at(int offset, Supplier<T> attempt) {
    try {
      return attempt.get();
    } catch (BadInputException e) {
      throw in.error(String.valueOf(e.getMessage()), offset);
    }
  }
}
