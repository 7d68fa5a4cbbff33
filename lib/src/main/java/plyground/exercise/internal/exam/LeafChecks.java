package plyground.exercise.internal.exam;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.Derivation;
import plyground.adversarial.Prunable;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.answer.Fault;
import plyground.exercise.internal.answer.Lists;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.answer.Refusal;
import plyground.exercise.internal.answer.Span;
import plyground.exercise.internal.answer.TypedList;
import plyground.exercise.internal.answer.TypedList.Item;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Markers;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.tree.NodeNames;
import plyground.exercise.internal.tree.PrunedNodes;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.view.View;
import plyground.view.internal.exam.VariantViews;
import plyground.view.internal.tree.TreeDrawing;
import plyground.view.internal.tree.TreePictures;

/** Checks of lists of leaves: those that can be pruned, and those that a search reads or skips. */
public final class LeafChecks {
  private LeafChecks() {}

  /** A node that is listed stands for all the leaves below it. */
  public static Verdict prunable(Prunable truth, @Nullable String answer) {
    Tree tree = truth.tree();
    TypedList<Node> typed = listOrExceptions(tree, answer);
    List<Node> leaves =
        typed.values().stream().flatMap(top -> leavesBelow(tree, top).stream()).toList();
    MarkSheet<Node> sheet =
        Markers.set(
            new MarkSheet<Node>("leaves").unread(typed.faults()),
            leaves,
            truth.leaves(),
            leaf -> new Hint(truth.reason(leaf)),
            leaf ->
                new Hint(
                    "Your list misses a leaf. Run the search on the values of the second tree, and see which it prunes."));
    if (Set.copyOf(leaves).containsAll(tree.leaves())) {
      sheet.earnsNothing("A list of every leaf earns nothing.");
    }
    AnswerTree<Node> drawn = new AnswerTree<>(VariantViews.shape(tree));
    leaves.forEach(leaf -> drawn.board().change(leaf, mark -> mark.showing("✓")));
    Optional<Node> slip = sheet.firstSlip().map(first -> first.subject());
    slip.filter(leaves::contains).ifPresent(drawn::frame);
    View picture = drawn.picture("The tree with a tick at each leaf in your list.");
    return sheet
        .verdict(
            Text.count(truth.leaves().size(), "leaf", "leaves") + " can be pruned, and no other.")
        .showing(
            slip.filter(leaf -> !leaves.contains(leaf) && typed.faults().isEmpty())
                .<View>map(missed -> View.row(picture, truth.example(missed)))
                .orElse(picture));
  }

  /** "all except L1" lists every other leaf. */
  private static TypedList<Node> listOrExceptions(Tree tree, @Nullable String answer) {
    Lists<Node> names = NodeNames.of(tree);
    Span span = Answer.span(answer);
    Optional<List<Node>> exceptions = names.exceptions().read(span);
    if (exceptions.isEmpty()) {
      if (span.is(0, "all", "every", "everything") && span.find("except", "but") > 0) {
        throw new Refusal(names.whole().fault(span.from(span.find("except", "but") + 1)));
      }
      return names.read(answer);
    }
    List<Node> leaves = new ArrayList<>(tree.leaves());
    exceptions.get().forEach(top -> leaves.removeAll(leavesBelow(tree, top)));
    return new TypedList<>(
        leaves.stream().map(leaf -> new Item<>(span, Optional.of(leaf), null)).toList());
  }

  public static Verdict evaluated(Derivation search, @Nullable String answer) {
    Lists<Node> names = NodeNames.of(search.tree()).inOrder();
    TypedList<Node> byValue = byValue(search, names, leaves -> true, answer);
    return better(names.read(answer), byValue, typed -> evaluated(search, typed));
  }

  private static Verdict evaluated(Derivation search, TypedList<Node> typed) {
    Tree tree = search.tree();
    List<Node> leaves = typed.values();
    AnswerTree<Node> drawn = new AnswerTree<>(TreePictures.numbered(TreeDrawing.of(tree), leaves));
    boolean isAsDrawn =
        search.algorithm().equals("Alpha-beta") && leaves.equals(AlphaBeta.solve(tree).evaluated());
    boolean isOtherOrder =
        !search.evaluated().stream()
            .sorted(Comparator.comparing(Node::id))
            .toList()
            .equals(search.evaluated());
    Hint cause =
        isAsDrawn && isOtherOrder
            ? new Hint(
                " Your list is right for a search from left to right, but this search has another order.",
                "searched from left to right")
            : new Hint("");
    MarkSheet<Node> sheet =
        Markers.sequence(
            new MarkSheet<Node>("leaves").unread(typed.faults()),
            leaves,
            search.evaluated(),
            place -> {
              // The frame goes on a leaf of the list: a missing one would give the answer away.
              leaves.stream().skip(place).findFirst().ifPresent(drawn::frame);
              return cause.after(why(search, leaves, place));
            });
    String count = Text.count(search.evaluated().size(), "leaf", "leaves");
    return sheet
        .verdict("The search evaluates " + count + ", in this order.")
        .showing(drawn.picture("The tree with its leaves numbered in your order."));
  }

  private static String why(Derivation search, List<Node> typed, int place) {
    if (place == typed.size()) {
      return "Your list is right so far, but the search goes on to another leaf.";
    }
    Node slip = typed.get(place);
    String start = "The first slip is " + slip + ". ";
    if (!slip.isLeaf()) {
      return start + "It is not a leaf in this search. List only the nodes whose values are read.";
    }
    if (typed.indexOf(slip) < place) {
      return start + "You have listed it before.";
    }
    return start
        + (search.isVisited(slip)
            ? "The search reads another leaf before it."
            : "The search prunes it.");
  }

  /** A value must not fit both a pruned leaf and an evaluated one. */
  public static Verdict pruned(Derivation search, @Nullable String answer) {
    Lists<Node> names = NodeNames.of(search.tree());
    TypedList<Node> byValue =
        byValue(
            search,
            names,
            leaves -> leaves.stream().map(search::isVisited).distinct().count() == 1,
            answer);
    List<Item<Node>> items = new ArrayList<>(byValue.items());
    // An inner node has no value to go by, so the values of all its leaves stand for it.
    if (items.stream().anyMatch(item -> isValue(item.place()))) {
      Set<Node> listed = Set.copyOf(byValue.values());
      search.pruned().stream()
          .filter(node -> listed.containsAll(leavesBelow(search.tree(), node)))
          .forEach(node -> items.add(new Item<>(items.get(0).place(), Optional.of(node), null)));
    }
    return better(
        names.read(answer), new TypedList<>(items), typed -> PrunedNodes.mark(search, typed));
  }

  /** A number may be a move or a leaf's value. The reading that earns more counts. */
  private static Verdict better(
      TypedList<Node> byName, TypedList<Node> byValue, Function<TypedList<Node>, Verdict> check) {
    return byName.faults().isEmpty()
        ? check.apply(byName).orBetter(check.apply(byValue))
        : check.apply(byValue).orBetter(check.apply(byName));
  }

  /** Reads a list in which each number is a leaf's value. Among equal leaves, it means the next. */
  private static TypedList<Node> byValue(
      Derivation search,
      Lists<Node> names,
      Predicate<List<Node>> isClear,
      @Nullable String answer) {
    List<Node> all = new ArrayList<>(search.evaluated());
    search.pruned().stream().filter(Node::isLeaf).forEach(all::add);
    Part<List<Node>> worth =
        Numbers.ANY
            .map(value -> all.stream().filter(leaf -> value.is(leaf.utility())).toList())
            .filter(leaves -> !leaves.isEmpty());
    String unclear =
        "More than one leaf has that value. Write the leaf's name, or the moves that lead to it.";
    Part<List<List<Node>>> candidates =
        new Part<>(
            span ->
                isValue(span)
                    ? worth.filter(isClear).read(span).map(List::of)
                    : names.item().read(span).map(nodes -> nodes.stream().map(List::of).toList()),
            span ->
                isValue(span)
                    ? new Fault(span, worth.reads(span) ? unclear : "No leaf has that value.")
                    : names.item().fault(span));
    Set<Node> used = new HashSet<>();
    List<Item<Node>> items = new ArrayList<>();
    for (Item<List<Node>> item : new Lists<>(candidates, true, true).read(answer).items()) {
      Optional<Node> next =
          item.value().flatMap(some -> some.stream().min(Comparator.comparing(used::contains)));
      next.ifPresent(used::add);
      items.add(new Item<>(item.place(), next, item.fault()));
    }
    return new TypedList<>(items);
  }

  /** A value has no letters: "5 X 1" is three leaves, and no product. */
  private static boolean isValue(Span span) {
    return span.isNumber(span.is(0, "-", "+") ? 1 : 0) && span.topLevel().noneMatch(span::isName);
  }

  private static List<Node> leavesBelow(Tree tree, Node top) {
    return tree.nodes().subList(top.id(), top.id() + top.size()).stream()
        .filter(Node::isLeaf)
        .toList();
  }
}
