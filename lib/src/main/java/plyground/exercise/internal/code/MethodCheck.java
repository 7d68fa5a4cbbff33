package plyground.exercise.internal.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Mistake;

/**
 * The one way to try a student's method. It puts questions to the code, the smallest first, and
 * judges each answer. To name a mistake, it looks for the known ones that would give all the same
 * answers. {@link CodeMarker} turns the result into a verdict.
 *
 * @param <Q> an input
 * @param <A> what the code did with it
 * @param <M> the model of a known mistake
 */
public abstract class MethodCheck<Q, A, M> {
  /** A question that the code answered. */
  public record Evidence<Q, A>(Q question, A answer) {}

  private final String plural;
  private final Catalogue<M> mistakes;

  /** {@code plural} says what the cases are, such as "grids". */
  protected MethodCheck(String plural, Catalogue<M> mistakes) {
    this.plural = plural;
    this.mistakes = mistakes;
  }

  /** Draws the cases, the smallest first. */
  protected abstract List<Q> questions(Random random);

  /** Calls the code through the examiner. It may throw a {@link CodeFault}. */
  protected abstract A ask(CodeRunner runner, Q question);

  protected abstract Optional<CodeFault> judge(Q question, A answer);

  /** Whether code with just these mistakes would give all these answers. Wrong ones come first. */
  protected abstract boolean fits(List<M> suspects, List<Evidence<Q, A>> evidence);

  /** Whether code that does not do the job would get this case right too. It then earns nothing. */
  protected boolean isEasy(Q question, A answer) {
    return false;
  }

  /** Whether every mistake can soon be tried on this question, so that it serves as evidence. */
  protected boolean isQuick(Q question) {
    return true;
  }

  /** Sees all the answers before any is judged. */
  protected void study(List<Evidence<Q, A>> answers) {}

  /** Looks for faults that no single case shows, such as never pruning. */
  protected void judgeAsAWhole(CodeRunner runner, List<Evidence<Q, A>> answers, Cases cases) {}

  final Cases take(CodeRunner runner, Random random) {
    List<Q> questions = questions(random);
    Map<Integer, CodeFault> faults = new HashMap<>();
    Map<Integer, Evidence<Q, A>> answers = new TreeMap<>();
    int tried = 0;
    for (; tried < questions.size() && !runner.hasGivenUp(); tried++) {
      Q question = questions.get(tried);
      try {
        answers.put(tried, new Evidence<>(question, ask(runner, question)));
      } catch (CodeFault fault) {
        faults.put(tried, fault);
      }
    }
    study(List.copyOf(answers.values()));
    answers.forEach(
        (i, one) -> judge(one.question, one.answer).ifPresent(fault -> faults.put(i, fault)));
    Cases cases =
        new Cases(questions.size(), plural, diagnose(questions, answers, faults.keySet()));
    for (int i = 0; i < tried; i++) {
      Evidence<Q, A> answered = answers.get(i);
      CodeFault fault = faults.get(i);
      if (fault == null) {
        cases.addRight(answered != null && isEasy(answered.question, answered.answer));
      } else {
        cases.add(answered == null ? fault : cases.explained(fault));
      }
    }
    if (!runner.hasGivenUp()) {
      judgeAsAWhole(runner, List.copyOf(answers.values()), cases);
    }
    return cases;
  }

  private List<Mistake> diagnose(
      List<Q> questions, Map<Integer, Evidence<Q, A>> answers, Set<Integer> wrong) {
    Map<Boolean, List<Evidence<Q, A>>> byWrong = new HashMap<>();
    answers.forEach(
        (i, one) -> {
          if (isQuick(one.question)) {
            byWrong.computeIfAbsent(wrong.contains(i), none -> new ArrayList<>()).add(one);
          }
        });
    List<Evidence<Q, A>> evidence = new ArrayList<>(byWrong.getOrDefault(true, List.of()));
    evidence.addAll(byWrong.getOrDefault(false, List.of()));
    // With few answers, a mistake could fit by chance.
    boolean isEnough = 2L * evidence.size() >= questions.stream().filter(this::isQuick).count();
    return isEnough && byWrong.containsKey(true)
        ? mistakes.oneOrTwo(suspects -> fits(suspects, evidence))
        : List.of();
  }
}
