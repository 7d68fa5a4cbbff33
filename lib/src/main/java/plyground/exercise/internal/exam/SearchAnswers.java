package plyground.exercise.internal.exam;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.Derivation;
import plyground.exercise.internal.answer.Entries;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.answer.TypedEntries;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Markers.Finding;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.tree.NodeNames;
import plyground.game.Tree.Node;

/** What the checks of windows and of bounds share. */
final class SearchAnswers {
  private static final Set<String> PRUNED =
      Set.of(
          "pruned",
          "cut",
          "cut off",
          "skipped",
          "not visited",
          "n / a",
          "x",
          "*",
          "✗",
          "?",
          "-",
          "- -");

  private SearchAnswers() {}

  /** Reads a value for each node. A node that is marked as pruned has an empty one. */
  static <V> TypedEntries<Node, Optional<V>> read(
      Derivation search, Part<V> value, @Nullable String answer) {
    Part<Optional<V>> pruned =
        Part.of(
            "",
            span ->
                Optional.of(Optional.<V>empty())
                    .filter(none -> PRUNED.contains(String.join(" ", span.words()))));
    return Entries.of(NodeNames.of(search.tree()), value.map(Optional::of).or(pruned)).read(answer);
  }

  /** Judges only whether the search comes to a node, as the student says. */
  static Finding visit(Derivation search, Node node, boolean hasValue) {
    if (hasValue == search.isVisited(node)) {
      return Finding.RIGHT;
    }
    return Finding.wrong(
        new Hint(
            hasValue
                ? "The search never comes to "
                    + node
                    + ", so it learns nothing about it. Leave it out."
                : node + " is not pruned. The search visits it."));
  }

  /**
   * Some courses teach a fail-hard search: a node returns α for anything less, and β for anything
   * more. An answer is judged in both ways, and the better verdict stands.
   */
  static Verdict softOrHard(Verdict soft, Verdict hard) {
    String note =
        "\nYour answer is judged as a fail-hard search, in which a node returns nothing below α or above β.";
    return soft.orBetter(hard.saying(hard.message() + note));
  }
}
