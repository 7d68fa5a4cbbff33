package plyground.exercise.internal.constraint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import plyground.constraint.Csp;
import plyground.core.internal.Text;
import plyground.exercise.Code.Reviser;
import plyground.exercise.internal.code.CodeFault;
import plyground.exercise.internal.code.CodeRunner;
import plyground.exercise.internal.code.MethodCheck;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Mistake;
import plyground.view.View;

/** The check of a student's revise, on arcs between two variables. */
public final class ReviseCheck extends MethodCheck<ReviseCheck.Task, ReviseCheck.Outcome, Mistake> {
  private static final int CASES = 80;

  private static final Mistake REMOVES_IN_A_LOOP =
      Mistake.slip(
          "removes from the list that it loops over",
          "Java does not let you remove from a list inside a for-each loop over it. Loop over a copy, new ArrayList<>(list), or use removeIf.");

  private static final Mistake NEEDS_ALL =
      Mistake.slip(
          "needs every partner",
          "A value is removed if any value of y clashes with it. One partner is enough to keep it.");
  private static final Mistake WRONG_END =
      Mistake.slip(
          "revises the other end",
          "Values are removed from y. The arc x → y removes values only from x.");
  private static final Mistake SWAPPED =
      Mistake.slip(
          "values swapped",
          "The two values are swapped in csp.allows(x, a, y, b). a is the value of x, and b is the value of y.");
  private static final Mistake DECLARED_DOMAIN =
      Mistake.slip(
          "uses the declared domain",
          "Partners are looked for in csp.domain(y). Use domains.get(y), the values that y has left.");
  private static final Mistake ONLY_DIFFERENT =
      Mistake.omission(
          "assumes not-equal",
          "Any different value counts as a partner. Ask csp.allows, since not every constraint is ≠.");
  private static final Mistake LAST_PARTNER =
      Mistake.slip(
          "only the last partner counts",
          "Only the last value of y decides. Once a partner is found, it must stay found.");
  private static final Mistake FOUND_STAYS =
      Mistake.slip(
          "found is not reset",
          "Once one value has a partner, all later values are kept. Start each value of x afresh.");
  private static final Mistake STOPS_EARLY =
      Mistake.slip(
          "stops after one removal",
          "It returns after the first removal. Go on through all the values of x.");
  private static final Mistake SKIPS_NEXT =
      Mistake.slip(
          "skips a value after a removal",
          "After a removal, the next value is skipped, because the rest of the list moves up. Loop over a copy.");
  private static final Mistake CHANGES_A_COPY =
      Mistake.omission(
          "changes only a copy",
          "The values are removed from a copy. Remove them from domains.get(x) itself.");
  private static final Mistake NEVER_TRUE =
      Mistake.slip(
          "never returns true",
          "It returns false even when it removed a value. AC-3 needs true to queue the neighbours.");
  private static final Mistake ALWAYS_TRUE =
      Mistake.slip(
          "always returns true",
          "It returns true even when it removed nothing. AC-3 might then never end.");
  private static final Mistake LAST_RESULT =
      Mistake.slip(
          "result of the last value",
          "The result says only whether the last value was removed. Once it is true, it must stay true.");
  private static final Catalogue<Mistake> MISTAKES =
      Catalogue.of(
          NEEDS_ALL,
          WRONG_END,
          SWAPPED,
          DECLARED_DOMAIN,
          ONLY_DIFFERENT,
          LAST_PARTNER,
          FOUND_STAYS,
          STOPS_EARLY,
          SKIPS_NEXT,
          CHANGES_A_COPY,
          NEVER_TRUE,
          ALWAYS_TRUE,
          LAST_RESULT);

  /** The arc x → y, with the values that both have left. */
  record Task(Csp csp, String x, String y, List<Object> xs, List<Object> ys) {
    Map<String, List<Object>> domains(UnaryOperator<List<Object>> copy) {
      return new LinkedHashMap<>(Map.of(x, copy.apply(xs), y, copy.apply(ys)));
    }

    String call() {
      return Text.format(
          "The case is the arc %s → %s, with the constraint %s.",
          x, y, csp.constraintsBetween(List.of(x, y)).get(0));
    }

    View table(List<List<?>> more) {
      List<List<?>> rows =
          Stream.concat(Stream.of(List.of("Before", xs, ys, "")), more.stream()).toList();
      return View.column(
          View.text(call()), View.table(List.of("", "x = " + x, "y = " + y, "Returns"), rows));
    }
  }

  record Outcome(List<Object> xs, List<Object> ys, boolean isRevised) {
    List<?> row(String heading) {
      return List.of(heading, xs, ys, isRevised);
    }

    boolean hasDomainsOf(Outcome other) {
      return isSame(xs, other.xs) && isSame(ys, other.ys);
    }

    private static boolean isSame(List<Object> one, List<Object> other) {
      return one.size() == other.size() && one.containsAll(other) && other.containsAll(one);
    }
  }

  private final Reviser code;

  public ReviseCheck(Reviser code) {
    super("arcs", MISTAKES);
    this.code = code;
  }

  @Override
  protected List<Task> questions(Random random) {
    return Stream.generate(() -> task(random))
        .limit(CASES)
        .sorted(Comparator.comparingInt(task -> task.xs.size() + task.ys.size()))
        .toList();
  }

  private static Task task(Random random) {
    Csp csp = CspDrafts.random(2, 1, random);
    boolean isForward = random.nextBoolean();
    return new Task(
        csp, isForward ? "A" : "B", isForward ? "B" : "A", some(6, random), some(3, random));
  }

  private static List<Object> some(int mostDraws, Random random) {
    return List.copyOf(
        random.ints(1 + random.nextInt(mostDraws), 1, 5).distinct().sorted().boxed().toList());
  }

  @Override
  protected Outcome ask(CodeRunner runner, Task task) {
    return runner.call(
        () -> {
          try {
            return outcome(task, task.domains(ArrayList::new));
          } catch (ConcurrentModificationException thrown) {
            // Lists that allow it show whether the rest of the code is right.
            Outcome allowed = outcome(task, task.domains(CopyOnWriteArrayList::new));
            throw new CodeFault(
                    "Your code throws a ConcurrentModificationException.",
                    () -> task.table(List.of()))
                .because(REMOVES_IN_A_LOOP)
                .halfIf(judge(task, allowed).isEmpty());
          }
        },
        () -> task.table(List.of()));
  }

  private Outcome outcome(Task task, Map<String, List<Object>> domains) {
    boolean isRevised = code.revise(task.csp, domains, task.x, task.y);
    List<Object> xs = domains.get(task.x);
    List<Object> ys = domains.get(task.y);
    if (xs == null || ys == null) {
      throw new CodeFault(
          "Your code takes a whole domain out of the map. Remove values from its list.",
          () -> task.table(List.of()));
    }
    return new Outcome(new ArrayList<>(xs), new ArrayList<>(ys), isRevised);
  }

  @Override
  protected Optional<CodeFault> judge(Task task, Outcome got) {
    Outcome right = model(List.of(), task);
    boolean hasRightDomains = got.hasDomainsOf(right);
    if (hasRightDomains && got.isRevised == right.isRevised) {
      return Optional.empty();
    }
    String message =
        hasRightDomains
            ? "The domains are right, but your code returns " + got.isRevised + "."
            : "Your code leaves the wrong values.";
    return Optional.of(
        new CodeFault(message, () -> task.table(List.of(right.row("Expected"), got.row("Yours"))))
            .halfIf(hasRightDomains && right.isRevised));
  }

  @Override
  protected boolean isEasy(Task task, Outcome got) {
    return !model(List.of(), task).isRevised;
  }

  @Override
  protected boolean fits(List<Mistake> slips, List<Evidence<Task, Outcome>> evidence) {
    // Code that changes no domain and always returns the same may do nothing at all.
    boolean doesAnything =
        evidence.stream().map(one -> one.answer().isRevised).distinct().count() > 1
            || evidence.stream().anyMatch(one -> !one.answer().xs.equals(one.question().xs));
    return doesAnything
        && evidence.stream()
            .allMatch(
                one -> {
                  Outcome outcome = model(slips, one.question());
                  return outcome.hasDomainsOf(one.answer())
                      && outcome.isRevised == one.answer().isRevised;
                });
  }

  /** What code with these slips does. */
  private static Outcome model(List<Mistake> slips, Task task) {
    if (slips.contains(WRONG_END)) {
      List<Mistake> rest = slips.stream().filter(slip -> !slip.equals(WRONG_END)).toList();
      Outcome turned = model(rest, new Task(task.csp, task.y, task.x, task.ys, task.xs));
      return new Outcome(turned.ys, turned.xs, turned.isRevised);
    }
    List<Object> left = new ArrayList<>(task.xs);
    boolean isRevised = false;
    boolean isFound = false;
    for (int i = 0; i < task.xs.size() && !(isRevised && slips.contains(STOPS_EARLY)); i++) {
      isFound = hasPartner(slips, task, task.xs.get(i)) || (isFound && slips.contains(FOUND_STAYS));
      isRevised = !isFound || (isRevised && !slips.contains(LAST_RESULT));
      if (!isFound) {
        left.remove(task.xs.get(i));
        i += slips.contains(SKIPS_NEXT) ? 1 : 0;
      }
    }
    boolean result = slips.contains(ALWAYS_TRUE) || (isRevised && !slips.contains(NEVER_TRUE));
    return new Outcome(slips.contains(CHANGES_A_COPY) ? task.xs : left, task.ys, result);
  }

  private static boolean hasPartner(List<Mistake> slips, Task task, Object a) {
    List<Object> ys = slips.contains(DECLARED_DOMAIN) ? task.csp.domain(task.y) : task.ys;
    List<Boolean> fits = new ArrayList<>();
    for (Object b : ys) {
      boolean isAllowed =
          slips.contains(SWAPPED)
              ? task.csp.allows(task.x, b, task.y, a)
              : task.csp.allows(task.x, a, task.y, b);
      fits.add(slips.contains(ONLY_DIFFERENT) ? !a.equals(b) : isAllowed);
    }
    if (slips.contains(LAST_PARTNER)) {
      return fits.get(fits.size() - 1);
    }
    return slips.contains(NEEDS_ALL) ? !fits.contains(false) : fits.contains(true);
  }
}
