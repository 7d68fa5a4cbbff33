package plyground.exercise.internal.path;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.answer.Entries;
import plyground.exercise.internal.answer.Lists;
import plyground.exercise.internal.answer.Names;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.answer.Quantity;
import plyground.exercise.internal.answer.Refusal;
import plyground.exercise.internal.answer.TypedEntries;
import plyground.exercise.internal.answer.TypedList;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Markers;
import plyground.exercise.internal.credit.Markers.Finding;
import plyground.exercise.internal.credit.Verdict;
import plyground.path.Graph;
import plyground.path.PathNode;
import plyground.path.PathResult;
import plyground.path.PathSearch;
import plyground.path.internal.Costs;

/** Checks of answers about one search on a graph. A reply gives away no later part. */
public final class SearchChecks {

  private final PathSearch search;
  private final Graph graph;
  private final PathResult<String> truth;
  private final Catalogue<UnaryOperator<MistakenSearch>> mistakes;
  private final Names<String> names;

  public SearchChecks(PathSearch search, Graph graph) {
    this.search = search;
    this.graph = graph;
    this.truth = byHand(search, graph);
    this.mistakes =
        MistakenSearch.mistakes(search)
            .with(
                "no memory of states",
                "States that were reached before are added again, as in tree search. This search remembers them.",
                MistakenSearch.changed(PathSearch::treeSearch));
    this.names = Names.of(graph.states(), "The states are " + Text.and(graph.states(), 12) + ".");
  }

  /** The search, if it is short enough to work on paper. */
  static PathResult<String> byHand(PathSearch search, Graph graph) {
    PathResult<String> result = search.solve(graph);
    if (result.expansions() > MistakenSearch.MOST_EXPANSIONS
        || result.outcome() == PathResult.Outcome.OUT_OF_BUDGET) {
      throw new BadInputException(
          result.summary()
              + " A question needs a search that ends within "
              + MistakenSearch.MOST_EXPANSIONS
              + " nodes.");
    }
    return result;
  }

  public Verdict expanded(@Nullable String answer) {
    TypedList<String> typed = states(answer);
    List<String> given = withoutGoal(typed.values());
    List<String> right = withoutGoal(truth.expanded());
    MarkSheet<String> sheet = new MarkSheet<String>("states").unread(typed.faults());
    Markers.sequence(
        sheet,
        given,
        right,
        place -> {
          String where =
              place == given.size()
                  ? "Your list ends too soon. "
                  : Text.format(
                      "Your list goes wrong at place %d, with %s. ", place + 1, given.get(place));
          return hint(
                  other -> withoutGoal(other.expanded()).equals(given),
                  "Write down the frontier at each step, and mind the rule for ties.")
              .after(where);
        });
    return sheet.verdict(search + " expands " + Text.and(truth.expanded()) + ".");
  }

  /** Books differ on whether the goal counts as expanded. */
  private List<String> withoutGoal(List<String> states) {
    return !states.isEmpty() && graph.isGoal(states.get(states.size() - 1))
        ? states.subList(0, states.size() - 1)
        : states;
  }

  public Verdict path(@Nullable String answer) {
    TypedList<String> typed = states(answer);
    List<String> given = typed.values();
    if (!typed.faults().isEmpty()) {
      throw new Refusal(typed.faults().get(0));
    }
    if (given.equals(truth.path())) {
      return Verdict.right(
              given.isEmpty() ? "It finds no path." : "That is the path that it returns.")
          .showing(Routes.drawn(graph, given));
    }
    Hint hint =
        given.isEmpty()
            ? new Hint("This search does find a path.")
            : Routes.flaw(graph, given)
                .map(
                    flaw ->
                        given.equals(truth.expanded())
                            ? new Hint(
                                "That is the order of expansion. For the path, follow the parents back from the goal.",
                                "order given for the path")
                            : new Hint(flaw))
                .orElseGet(
                    () ->
                        hint(
                                other -> other.path().equals(given),
                                "Note each node's parent as you search.")
                            .after("That is a path, but the search does not return it. "));
    return hint.wrong().showing(Routes.drawn(graph, given));
  }

  public Verdict cost(@Nullable String ownPath, @Nullable String answer) {
    if (!truth.isSolved()) {
      throw new BadInputException(truth.summary() + " So there is no cost to ask for.");
    }
    Quantity typed = Answer.one(Numbers.ANY, answer);
    Verdict verdict = cost(typed, truth.path());
    return Answer.ifReadable(() -> states(ownPath))
        .flatMap(TypedList::whole)
        .filter(path -> Routes.flaw(graph, path).isEmpty())
        .map(path -> verdict.orBetter(cost(typed, path).carried()))
        .orElse(verdict);
  }

  private Verdict cost(Quantity typed, List<String> path) {
    Catalogue<Fraction> slips =
        Catalogue.<Fraction>empty()
            .with(
                "moves counted for the cost",
                "That is the number of moves. Add up their costs.",
                Fraction.of(path.size() - 1L));
    return Markers.number(
        "The cost",
        typed,
        Costs.exact(Routes.cost(graph, path)),
        slips,
        "Add up the costs of the edges on the path. The heuristic is no part of it.");
  }

  public Verdict frontier(int step, @Nullable String answer) {
    List<PathNode<String>> nodes =
        truth
            .steps()
            .get(Require.between("The step", step, 0, truth.steps().size() - 1))
            .frontier();
    List<String> right = nodes.stream().map(PathNode::state).toList();
    String praise =
        "After step " + step + ", the frontier is: " + truth.steps().get(step).frontierText() + ".";
    MarkSheet<String> sheet = new MarkSheet<>("states");
    if (search.sortsBy().isEmpty()) {
      TypedList<String> typed = states(answer);
      return Markers.sequence(
              sheet.unread(typed.faults()),
              typed.values(),
              right,
              place ->
                  new Hint(
                      "Your list goes wrong at place "
                          + (place + 1)
                          + ". List the nodes that wait, in the order in which they will leave."))
          .verdict(praise);
    }
    if (Set.copyOf(right).size() < right.size()) {
      throw new BadInputException(
          "After step " + step + ", a state is in the frontier twice. Ask about another step.");
    }
    TypedEntries<String, Quantity> typed =
        Entries.of(Lists.of(names.one()), Numbers.ANY).read(answer);
    return Markers.each(
            sheet,
            typed,
            right,
            (state, value) ->
                right.contains(state)
                    ? priority(nodes.get(right.indexOf(state)), value)
                    : Finding.wrong(
                        new Hint(state + " is not in the frontier after step " + step + ".")),
            state -> new Hint("A state of the frontier is missing. Step 1 expands the start."))
        .verdict(praise);
  }

  private Finding priority(PathNode<String> node, Quantity typed) {
    String letter = search.sortsBy();
    Catalogue<Double> slips =
        Catalogue.<Double>empty()
            .with("g given for the priority", "That is its g.", node.g())
            .with("h given for the priority", "That is its h.", graph.estimate(node.state()));
    return typed.is(Costs.exact(node.f()))
        ? Finding.RIGHT
        : Finding.half(
            slips
                .hint(
                    value -> typed.is(Costs.exact(value)),
                    "Work it out again, for the best path to it so far.")
                .after(
                    Text.format(
                        "%s is in the frontier, but its %s is not %s. ",
                        node.state(), letter, typed)));
  }

  private Hint hint(Predicate<PathResult<String>> fits, String advice) {
    return mistakes.hint(
        mistake -> fits.test(MistakenSearch.of(search, List.of(mistake)).solve(graph)), advice);
  }

  /** "S, A, G", "S -> A -> G", "S-A-G" or, if each name is one letter, "SAG". */
  private TypedList<String> states(@Nullable String answer) {
    Part<List<String>> dashes = Part.of("", span -> names.one().readAll(span.split("-")));
    Part<List<String>> letters =
        Part.of(
            "",
            span ->
                Optional.of(span.toString().codePoints().mapToObj(Character::toString).toList())
                    .filter(graph.states()::containsAll));
    return new Lists<>(names.one().map(List::of).or(dashes).or(letters), true, true).read(answer);
  }
}
