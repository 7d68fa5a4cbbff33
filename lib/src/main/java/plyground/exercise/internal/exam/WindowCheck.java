package plyground.exercise.internal.exam;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.AlphaBetaTable;
import plyground.adversarial.AlphaBetaTable.Row;
import plyground.adversarial.AlphaBetaTable.Window;
import plyground.adversarial.Derivation;
import plyground.adversarial.Derivation.Step;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.answer.Span;
import plyground.exercise.internal.answer.Tuples;
import plyground.exercise.internal.answer.TypedEntries;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Markers.Finding;
import plyground.exercise.internal.credit.Verdict;
import plyground.game.Player;
import plyground.game.Tree.Node;
import plyground.view.internal.tree.TreeDrawing;

/**
 * Checks the α and β with which each inner node is entered and left. Each window is an item. Some
 * courses update α or β before they test for a cut, so a node that cuts may be left either way.
 */
public final class WindowCheck {
  private static final String HOW_TO_WRITE =
      "Give α and β on entering and on leaving, as in B: (-inf, inf) -> (-inf, 3).";
  private static final String[] CAPTIONS = {
    "in", "out", "enter", "entered", "entry", "leave", "left", "exit", "with", "to"
  };

  private final Derivation search;
  private final TypedEntries<Node, Optional<List<Window>>> typed;
  private final boolean isFailHard;
  private final MarkSheet<Node> sheet = new MarkSheet<>("windows");

  /** Each open node's window, as it follows from the student's own window on entering. */
  private final Map<Node, Window> own = new HashMap<>();

  /** The same, before the latest child changed it. */
  private final Map<Node, Window> ownBefore = new HashMap<>();

  private WindowCheck(
      Derivation search, TypedEntries<Node, Optional<List<Window>>> typed, boolean isFailHard) {
    this.search = search;
    this.typed = typed;
    this.isFailHard = isFailHard;
  }

  public static Verdict run(Derivation search, @Nullable String answer) {
    if (search.tree().nodes().stream().anyMatch(n -> !n.isLeaf() && n.player() == Player.CHANCE)) {
      throw new BadInputException(
          "This check takes a tree without chance. AlphaBetaTable.of(search) shows the windows of any tree.");
    }
    Map<Node, Row> rows = new HashMap<>();
    AlphaBetaTable.of(search).rows().forEach(row -> rows.put(row.node(), row));
    var typed =
        SearchAnswers.read(
            search, windows(search.tree().leaves().stream().map(Node::utility).toList()), answer);
    return SearchAnswers.softOrHard(
        new WindowCheck(search, typed, false).verdict(rows),
        new WindowCheck(search, typed, true).verdict(rows));
  }

  /** One window or two. Brackets may be left out. With its name, β may come before α. */
  private static Part<List<Window>> windows(List<Fraction> exact) {
    Part<Fraction> number = Numbers.OR_INFINITY.map(end -> end.among(exact));
    Part<Fraction> alpha = after(number, "α", "alpha", "a", "=");
    Part<Fraction> beta = after(number, "β", "beta", "b", "=");
    BiFunction<Span, Span, Optional<Window>> inOrder =
        (low, high) -> alpha.read(low).flatMap(a -> beta.read(high).map(b -> new Window(a, b)));
    Function<List<Span>, Optional<Window>> pair =
        ends ->
            inOrder
                .apply(ends.get(0), ends.get(1))
                .or(() -> inOrder.apply(ends.get(1), ends.get(0)));
    Part<Span> end = Part.of("", Optional::of);
    Part<Window> window = after(Tuples.of(2, end, ""), CAPTIONS).flatMap(pair);
    return Tuples.of(2, window, HOW_TO_WRITE)
        .or(
            Tuples.of(4, end, "")
                .flatMap(
                    ends ->
                        pair.apply(ends.subList(0, 2))
                            .flatMap(
                                in -> pair.apply(ends.subList(2, 4)).map(out -> List.of(in, out)))))
        .or(Part.of("", span -> inWords(window, span)))
        .or(window.map(List::of));
  }

  /** "(1, 2) unchanged", or two windows of which the second starts with "out". */
  private static Optional<List<Window>> inWords(Part<Window> window, Span span) {
    int last = span.size() - 1;
    if (span.is(last, "unchanged")) {
      return window.read(span.to(last).trimmed()).map(same -> List.of(same, same));
    }
    int out = span.find("out");
    return window.readAll(List.of(span.to(out).trimmed(), span.from(out)));
  }

  /** A part that may stand after some of these words. */
  private static <T> Part<T> after(Part<T> part, String... words) {
    return Part.of(
        "",
        span ->
            part.read(span.from((int) span.topLevel().takeWhile(i -> span.is(i, words)).count())));
  }

  private Verdict verdict(Map<Node, Row> rows) {
    sheet.unread(typed.faults());
    TreeDrawing<Node> board = TreeDrawing.of(search.tree());
    typed
        .values()
        .forEach(
            (node, windows) -> {
              windows.ifPresent(some -> board.change(node, mark -> mark.noting(notes(some))));
              Finding finding = SearchAnswers.visit(search, node, windows.isPresent());
              if (!rows.containsKey(node) && finding.mark().isSlip()) {
                sheet.add(node, Mark.EXTRA, finding.hint());
              }
            });
    boolean isAfterLeaf = false;
    for (Step step : search.steps()) {
      Node node = step.node();
      switch (step.kind()) {
        case ENTER -> enter(Objects.requireNonNull(rows.get(node)));
        case UPDATE -> {
          Window before = Objects.requireNonNull(own.get(node));
          ownBefore.put(node, before);
          own.put(node, narrowed(node, before, step.v().orElseThrow()));
          isAfterLeaf = step.child().orElseThrow().isLeaf();
        }
        case RETURN -> leave(Objects.requireNonNull(rows.get(node)), isAfterLeaf);
        default -> {}
      }
    }
    return new AnswerTree<>(board)
        .verdict(sheet, "Every node is entered and left with these α and β.");
  }

  private static List<String> notes(List<Window> windows) {
    return List.of("in " + windows.get(0), windows.size() == 2 ? "out " + windows.get(1) : "out ?");
  }

  private List<Window> typedAt(Node node) {
    return typed.get(node).flatMap(windows -> windows).orElse(List.of());
  }

  private void enter(Row row) {
    Node node = row.node();
    Window inherited = node.parent().map(own::get).orElse(row.entered());
    Window entered = typedAt(node).stream().findFirst().orElse(inherited);
    own.put(node, entered);
    if (typedAt(node).isEmpty()) {
      sheet.add(
          node,
          Mark.MISSING,
          () -> new Hint("The search enters " + node + ", but you give no α and β for it."));
      return;
    }
    String rule =
        node.parent().isEmpty()
            ? "At the start, neither player has tried a move."
            : "A node starts with the α and β that its parent has at that moment.";
    sheet.add(
        node,
        entered.equals(row.entered())
            ? Mark.RIGHT
            : entered.equals(inherited) ? Mark.CARRIED : Mark.WRONG,
        () -> new Hint(Text.format("%s is not entered with %s. %s", node, entered, rule)));
  }

  private void leave(Row row, boolean isAfterLeaf) {
    Node node = row.node();
    if (typedAt(node).size() < 2) {
      sheet.add(
          node,
          Mark.MISSING,
          () -> new Hint("You give no α and β for leaving " + node + ". " + HOW_TO_WRITE));
      return;
    }
    Window left = typedAt(node).get(1);
    Window before = Objects.requireNonNull(ownBefore.get(node));
    boolean isRight = mayLeave(row, row.left(), left, isAfterLeaf);
    boolean follows = mayLeave(row, before, left, isAfterLeaf);
    sheet.add(
        node,
        isRight ? Mark.RIGHT : follows ? Mark.CARRIED : Mark.WRONG,
        () -> hint(node, typedAt(node).get(0), left));
  }

  /** Whether a window can result from the one that a node has before its last child returns. */
  private boolean mayLeave(Row row, Window before, Window left, boolean isAfterLeaf) {
    Node node = row.node();
    boolean cuts = !narrowed(node, row.left(), row.v()).equals(row.left());
    Fraction clamped = row.v().max(before.alpha()).min(before.beta());
    // Even in a fail-hard search, a leaf may return its own value.
    return (cuts && left.equals(before))
        || (isFailHard && left.equals(narrowed(node, before, clamped)))
        || ((!isFailHard || isAfterLeaf) && left.equals(narrowed(node, before, row.v())));
  }

  private static Hint hint(Node node, Window entered, Window left) {
    boolean isMax = node.player() == Player.MAX;
    boolean keepsOther =
        isMax ? left.beta().equals(entered.beta()) : left.alpha().equals(entered.alpha());
    String rule =
        isMax
            ? "A MAX node raises α to each better value that a child returns. It never changes β."
            : "A MIN node lowers β to each better value that a child returns. It never changes α.";
    return new Hint(
        Text.format("%s is not left with %s. %s", node, left, rule),
        keepsOther ? null : "changed the other player's bound");
  }

  private static Window narrowed(Node node, Window window, Fraction v) {
    return node.player() == Player.MAX
        ? new Window(window.alpha().max(v), window.beta())
        : new Window(window.alpha(), window.beta().min(v));
  }
}
