package plyground.exercise.internal.code;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import plyground.core.internal.Text;
import plyground.exercise.internal.credit.Mistake;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.credit.Verdict.Status;

/**
 * Turns a {@link MethodCheck} into a verdict. The visible cases give the points, so a student and
 * the grader see the same. Hidden cases only catch code that was made to fit the visible ones.
 *
 * @param earlier the parts whose code this part may call. They are checked only if this one fails
 */
public record CodeMarker(List<EarlierPart> earlier, OptionalLong hiddenSeed) {
  public static final CodeMarker ALONE = new CodeMarker(List.of(), OptionalLong.empty());

  private static final long VISIBLE_SEED = 1;

  /** How far the share of right cases may fall on hidden ones, beyond what chance explains. */
  private static final double LEEWAY = 0.25;

  private static final int STANDARD_ERRORS = 3;

  /** An earlier part's name, as its notebook gives it, and its check. */
  public record EarlierPart(String name, Supplier<Verdict> check) {}

  /** An earlier part whose check fails. */
  public record FailedPart(String name, Verdict verdict) {}

  /** What the visible cases are drawn from. */
  public static Random visibleSeeds() {
    return new Random(VISIBLE_SEED);
  }

  public Verdict mark(MethodCheck<?, ?, ?> quiz) {
    return CodeRunner.during(
        runner -> {
          Cases seen = quiz.take(runner, visibleSeeds());
          Verdict verdict = verdictOn(seen, runner);
          if (hiddenSeed.isEmpty() || verdict.earned() == 0 || runner.hasGivenUp()) {
            return verdict;
          }
          Cases hidden = quiz.take(runner, new Random(hiddenSeed.getAsLong()));
          return isFarWorse(hidden, seen) ? tailored(hidden, seen, verdict) : verdict;
        });
  }

  /** The earlier parts that fail. One that is not written yet cannot be to blame. */
  public List<FailedPart> failedParts() {
    List<FailedPart> failed = new ArrayList<>();
    for (EarlierPart part : earlier) {
      Verdict verdict = part.check.get();
      if (verdict.status() == Status.WRONG || verdict.status() == Status.TIMED_OUT) {
        failed.add(new FailedPart(part.name, verdict));
      }
      if (verdict.status() == Status.TIMED_OUT) {
        break; // the parts after it would only leave more loops running
      }
    }
    return failed;
  }

  /** A verdict that names no cause while earlier code is faulty, since that may be to blame. */
  public static Verdict mendFirst(List<FailedPart> failed, Verdict own) {
    if (failed.isEmpty() || own.isRight() || own.status() == Status.BLANK) {
      return own;
    }
    String advice =
        Text.format(
            "Mend %1$s first. Its check fails, and this part may use its code. The grader also"
                + " tries this part with a correct %1$s.\n",
            failed.get(0).name);
    return new Verdict(
        own.status(), own.earned(), advice + own.message(), own.items(), List.of(), own.picture());
  }

  private Verdict verdictOn(Cases seen, CodeRunner runner) {
    List<FailedPart> failed = seen.isRight() ? List.of() : failedParts();
    Cases cases =
        seen.excusing(
            failed.stream()
                .flatMap(part -> part.verdict.mistakes().stream())
                .collect(Collectors.toSet()));
    Verdict verdict =
        cases.verdict(runner.hasGivenUp() ? Status.TIMED_OUT : Status.WRONG, failed.isEmpty());
    if (!verdict.isRight() || seen.isRight()) {
      return mendFirst(
          failed, verdict.saying((verdict.message() + "\n" + runner.warning()).strip()));
    }
    List<String> repeated = seen.mistakes().stream().map(Mistake::name).toList();
    return verdict.saying(
        Text.format(
            "What is new in this part is right. The mistake of %1$s shows here too, but it costs"
                + " points only there. When you mend %1$s, mend it here as well.",
            failed.stream()
                .filter(part -> !Collections.disjoint(part.verdict.mistakes(), repeated))
                .findFirst()
                .orElseThrow()
                .name));
  }

  private static boolean isFarWorse(Cases hidden, Cases visible) {
    double p = visible.passRate();
    double standardError =
        Math.sqrt(p * (1 - p) * (1.0 / visible.tried() + 1.0 / Math.max(1, hidden.tried())));
    return hidden.passRate() < p - LEEWAY - STANDARD_ERRORS * standardError;
  }

  /** It shows no hidden case, since feedback goes back to the student. */
  private static Verdict tailored(Cases hidden, Cases visible, Verdict onVisible) {
    String message =
        Text.format(
            "Your code is right in %d%% of the cases that the notebook's check tries. It is right"
                + " in only %d%% of the grader's further cases, so those give the points.\nThe code"
                + " must work for every input.",
            Math.round(100 * visible.passRate()), Math.round(100 * hidden.passRate()));
    double earned = Math.min(hidden.earned(), onVisible.earned());
    return new Verdict(
        Status.WRONG, earned, message, List.of(), List.of("fits only the visible cases"), null);
  }
}
