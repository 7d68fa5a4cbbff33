package plyground.exercise.internal.tree;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import plyground.exercise.internal.answer.Part;
import plyground.problems.yahtzee.Yahtzee;

/** Reads a decision in Yahtzee that is given in words, as in "reroll the first die". */
final class DicePhrases {
  private static final Pattern BRACKETS = Pattern.compile("\\([^()]*\\)");
  private static final Pattern NO_REROLL =
      Pattern.compile("\\b(?:do not|don.?t|not to|no|never) re-?roll(?:ing)?\\b");
  private static final Pattern VERB =
      Pattern.compile(
          "\\b(?:(re-? ?roll|roll|rethrow|throw)|keep|hold|stay|stand|stick)(?:s|ing)?\\b");
  private static final Pattern DENIAL =
      Pattern.compile("\\b(?:not|no|never|but|except|or)\\b|n.t\\b");

  private static final List<String> PLACES =
      List.of("first|1st|left", "second|2nd|middle", "third|3rd|last|right");
  private static final List<String> FACES = List.of("1|one", "2|two", "3|three", "4|four");
  private static final String PLACE = "(" + String.join("|", PLACES) + ")";

  /** A die by its number; or by its face, perhaps the second with that face; or by its place. */
  private static final Pattern DIE =
      Pattern.compile(
          "\\bdi(?:c)?e #?(?:number )?([123])\\b"
              + ("|\\b(?:" + PLACE + " )?(" + String.join("|", FACES) + ")('?s)?\\b")
              + ("|\\b" + PLACE + "\\b"));

  /** Numbers that count dice, and name none. */
  private static final Pattern HOW_MANY =
      Pattern.compile(
          "\\b(?:all (?:three|3)|(?:three|two|one)(?= [1-4])"
              + "|(?:three|3|two|2|one|1)(?= (?:of|di|random|[1-4]'?s))"
              + "|(?<=st |nd |rd |le |ft )one)\\b");

  private static final Pattern PAIR = Pattern.compile(" (?:the |my )?pair\\b");

  private DicePhrases() {}

  /** Gives the label of the move. What stands in brackets only describes the dice before it. */
  static Part<String> of(Yahtzee roll) {
    return Part.of(
        "",
        span -> {
          String phrase = span.toString().toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
          String bare = BRACKETS.matcher(phrase).replaceAll("");
          return decision(roll, DIE.matcher(bare).find() ? bare : phrase);
        });
  }

  /** The label of the move that a phrase means, if it clearly means one. */
  private static Optional<String> decision(Yahtzee roll, String phrase) {
    String text = NO_REROLL.matcher(phrase).replaceAll("keep");
    List<MatchResult> verbs =
        VERB.matcher(
                text.replace("the roll", "the dice")
                    .replaceAll("(?<=al |nt |ur |my |is )roll", "dice"))
            .results()
            .toList();
    if (verbs.isEmpty() || DENIAL.matcher(text).find()) {
      return Optional.empty();
    }
    Set<String> labels = new TreeSet<>();
    for (int i = 0; i < verbs.size(); i++) {
      int end = i + 1 < verbs.size() ? verbs.get(i + 1).start() : text.length();
      String clause = text.substring(verbs.get(i).end(), end);
      boolean isReroll = verbs.get(i).group(1) != null;
      Optional<Set<Integer>> dice = dice(roll.dice(), HOW_MANY.matcher(clause).replaceAll(""));
      if (PAIR.matcher(clause).lookingAt() && dice.filter(Set::isEmpty).isPresent()) {
        // Alone, "keep the pair" may also mean to keep all the dice.
        dice = pair(roll.dice()).filter(any -> verbs.size() > 1 || isReroll);
      }
      if (dice.isEmpty()) {
        return Optional.empty();
      }
      if (verbs.size() == 1
          || !dice.get().isEmpty()
          || !clause.matches(".*\\b(?:others?|rest)\\b.*")) {
        labels.add(label(roll, isReroll, dice.get()).orElse(""));
      }
    }
    return labels.size() == 1 ? labels.stream().findFirst() : Optional.empty();
  }

  /** The move that rerolls these dice, or that keeps just these. Equal dice are as good. */
  private static Optional<String> label(Yahtzee roll, boolean isReroll, Set<Integer> dice) {
    if (isReroll && roll.rule() == Yahtzee.Rule.RANDOM_DIE) {
      return Optional.of("reroll");
    }
    if (!isReroll && (dice.isEmpty() || dice.size() == roll.dice().size())) {
      return Optional.of("keep");
    }
    List<Integer> left =
        IntStream.range(0, roll.dice().size())
            .mapToObj(die -> dice.contains(die) == isReroll ? 0 : roll.dice().get(die))
            .toList();
    return roll.moves().stream()
        .filter(move -> left.contains(0) && faces(move.dice()).equals(faces(left)))
        .min((one, other) -> Boolean.compare(other.dice().equals(left), one.dice().equals(left)))
        .map(Yahtzee.Move::label);
  }

  private static Optional<Set<Integer>> pair(List<Integer> roll) {
    Set<Integer> places =
        IntStream.range(0, roll.size())
            .filter(place -> Collections.frequency(roll, roll.get(place)) == 2)
            .boxed()
            .collect(Collectors.toSet());
    return Optional.of(places).filter(some -> !some.isEmpty());
  }

  private static List<Integer> faces(List<Integer> dice) {
    return dice.stream().sorted().toList();
  }

  /** The places of the dice that a clause names; nothing if it names one that is not there. */
  private static Optional<Set<Integer>> dice(List<Integer> roll, String clause) {
    Set<Integer> places = new TreeSet<>();
    for (Matcher die = DIE.matcher(clause); die.find(); ) {
      if (die.group(3) == null) {
        String number = die.group(1);
        places.add(number != null ? Integer.parseInt(number) - 1 : indexIn(PLACES, die.group(5)));
        continue;
      }
      int face = indexIn(FACES, die.group(3)) + 1;
      Set<Integer> named =
          IntStream.range(0, roll.size())
              .filter(place -> roll.get(place) == face)
              .filter(place -> !places.contains(place))
              .skip(die.group(2) == null ? 0 : indexIn(PLACES, die.group(2)))
              .limit(die.group(4) == null || clause.contains(" of ") ? 1 : roll.size())
              .boxed()
              .collect(Collectors.toSet());
      // In "the first die, the 3", the face only describes the die.
      if (named.isEmpty() && places.stream().noneMatch(place -> roll.get(place) == face)) {
        return Optional.empty();
      }
      places.addAll(named);
    }
    return Optional.of(places);
  }

  private static int indexIn(List<String> spellings, String word) {
    return IntStream.range(0, spellings.size())
        .filter(i -> word.matches(spellings.get(i)))
        .findFirst()
        .orElseThrow();
  }
}
