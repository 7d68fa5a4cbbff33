package plyground.exercise.internal.queens;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.answer.TypedList;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.credit.Verdict.Status;
import plyground.problems.queens.Generation;
import plyground.problems.queens.Generation.Mating;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;
import plyground.view.internal.queens.AnswerBoard;
import plyground.view.internal.queens.QueensPictures;

/** Checks of a generation's children, and of the best two of those. */
public final class GenerationChecks {
  private static final int BEST = 2;

  private GenerationChecks() {}

  /** Marks the children on the rolled boards, and on those that the student gave earlier. */
  public static Verdict children(
      Generation generation, String parents, String counts, String answer) {
    if (generation.needsDraws() || Answer.isBlank(answer)) {
      return unmarked(generation, answer);
    }
    Queens problem = ParentsCheck.problemOf(generation);
    TypedList<TypedBoard> typed = new Boards(problem).list(answer);
    if (generation.matings().isEmpty()) {
      return typed.items().isEmpty()
          ? Verdict.right(generation.summary())
          : new Hint("Total is 0, so there are no children. Write \"none\".").wrong();
    }
    Optional<ParentsCheck> earlier =
        Answer.ifReadable(() -> new ParentsCheck(generation, parents, counts));
    Findings findings = markChildren(generation, earlier, typed);
    int ownTotal = earlier.flatMap(own -> own.number(ParentsCheck.TOTAL)).orElse(0);
    Findings all =
        drawAbove(Math.max(ownTotal, generation.total()), generation)
            .map(findings::and)
            .orElse(findings);
    Verdict verdict = all.verdict("These are all the children.");
    List<Board> boards = TypedBoard.boards(typed.values());
    if (boards.size() > 2 && Set.copyOf(boards).size() == 1 && !findings.sheet().isRight()) {
      verdict =
          all.sheet().earnsNothing("The same board for every child earns nothing.").verdict("");
    }
    // The counts are left out even if all is right: the next question asks for the best two.
    return verdict.showing(
        typed.faults().isEmpty() && boards.size() <= generation.children().size()
            ? QueensPictures.children(generation, all.tiles())
            : QueensPictures.choice(problem, all.tiles()));
  }

  private static Verdict unmarked(Generation generation, String answer) {
    return generation.needsDraws()
        ? Verdict.nothing(
            Answer.isBlank(answer) ? Status.BLANK : Status.WRONG,
            "This part needs your draws. Draw six numbers from 1 to Total, and type them in beside"
                + " your rolls. Then run the cells from there on again.")
        : Verdict.blank();
  }

  private static Findings markChildren(
      Generation generation, Optional<ParentsCheck> earlier, TypedList<TypedBoard> typed) {
    List<Board> rolled = generation.parents().stream().map(Generation.Parent::board).toList();
    int firstShare = generation.parents().get(0).weight();
    List<CrossoverAnswer> truth = crossings(generation, rolled, firstShare);
    boolean sharesByCount = generation.weights() == Generation.Weights.AS_ASSIGNED;
    Findings truly = mark(truth, typed);
    return earlier
        .filter(own -> own.verdict().isWorthFollowing())
        .map(
            own ->
                crossings(
                    generation,
                    List.of(own.board(0), own.board(1)),
                    own.number(ParentsCheck.FIRST_COUNT)
                        .filter(any -> sharesByCount)
                        .orElse(firstShare)))
        .filter(own -> !own.equals(truth) && (mixes(own) || !mixes(truth)))
        .map(own -> truly.orCarried(mark(own, typed)))
        .orElse(truly);
  }

  /** The crossovers of two boards, if a draw up to {@code firstShare} picks the first. */
  private static List<CrossoverAnswer> crossings(
      Generation generation, List<Board> boards, int firstShare) {
    List<CrossoverAnswer> all = new ArrayList<>();
    for (Mating mating : generation.matings()) {
      List<Board> picked =
          mating.draws().stream().map(draw -> boards.get(draw <= firstShare ? 0 : 1)).toList();
      all.add(new CrossoverAnswer(picked, mating.cut(), boards));
    }
    return all;
  }

  /** Whether any crossover has two different parents. Mere copies are no work. */
  private static boolean mixes(List<CrossoverAnswer> crossings) {
    return crossings.stream().anyMatch(one -> Set.copyOf(one.parents()).size() > 1);
  }

  /** The items go two by two to the crossovers. One that cannot be read keeps its place. */
  private static Findings mark(List<CrossoverAnswer> crossings, TypedList<TypedBoard> typed) {
    Findings all = new Findings(List.of(), typed.faults(), false);
    for (int i = 0; i < crossings.size(); i++) {
      String name = crossings.size() == 1 ? "the crossover" : "crossover " + (i + 1);
      all = all.and(crossings.get(i).mark(between(2 * i, 2 * i + 2, typed), name));
    }
    Hint hint = new Hint("Give only " + 2 * crossings.size() + " boards.");
    return all.and(
        Findings.compare(
            between(2 * crossings.size(), typed.items().size(), typed),
            List.of(),
            extra -> Findings.Line.extra(extra, List.of(), () -> hint),
            missing -> hint));
  }

  private static List<TypedBoard> between(int from, int to, TypedList<TypedBoard> typed) {
    return IntStream.range(from, to).mapToObj(typed::at).flatMap(Optional::stream).toList();
  }

  /** A draw up to the student's own Total is no new slip, even if that Total is wrong. */
  private static Optional<Findings> drawAbove(int total, Generation generation) {
    return generation.matings().stream()
        .flatMap(mating -> mating.draws().stream())
        .filter(draw -> draw > total)
        .findFirst()
        .map(draw -> "The draw " + draw + " is above Total. Draw again, from 1 to Total.")
        .map(text -> Findings.of(Mark.EXTRA, new Hint(text, "draw above Total")));
  }

  public static Verdict crossover(Board first, Board second, int cut, String answer) {
    TypedList<TypedBoard> typed = new Boards(first.problem()).list(Answer.text(answer));
    Findings findings =
        mark(List.of(new CrossoverAnswer(List.of(first, second), cut, List.of())), typed);
    return findings
        .verdict("These are the two children.")
        .showing(QueensPictures.choice(first.problem(), findings.tiles()));
  }

  /**
   * Marks the choice among the true children, and among the student's own. Those may have followed
   * from parents that are not known here, so any full list of children is followed.
   */
  public static Verdict bestTwo(Generation generation, String children, String answer) {
    if (generation.needsDraws() || Answer.isBlank(answer)) {
      return unmarked(generation, answer);
    }
    Queens problem = ParentsCheck.problemOf(generation);
    Boards reader = new Boards(problem);
    List<Board> all = generation.matings().isEmpty() ? generation.best() : generation.children();
    TypedList<TypedBoard> own = reader.earlier(children);
    Findings findings =
        BeamChoice.among(all, BEST, Mistakes.suspects())
            .mark(reader.list(answer), own.items().size() == all.size() ? own.values() : List.of());
    Verdict verdict = findings.verdict(generation.summary());
    List<AnswerBoard> tiles =
        Stream.concat(own.values().stream().map(TypedBoard::tile), findings.tiles().stream())
            .toList();
    return verdict.showing(
        QueensPictures.choice(problem, BeamChoice.onList(tiles, verdict.isRight())));
  }
}
