package plyground.exercise.internal.code;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import plyground.core.internal.Text;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Item;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Mistake;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.credit.Verdict.Status;

/**
 * The cases of one check of code, the smallest first, and what they earn together. They are the
 * items of a {@link MarkSheet}. An easy case is left off it when it is right, so that nonsense
 * earns next to nothing.
 */
public final class Cases {
  /** Even a slip that is rarely seen costs a fifth of the points. */
  private static final double MOST_IF_WRONG = 0.8;

  private static final double MOST_IF_OMITTED = 0.25;

  /** Shares go in steps of a twentieth, so that one lucky case seldom moves them. */
  private static final int STEPS = 20;

  private final int planned;
  private final String plural;

  /** Mistakes whose model gives every answer. The code is right apart from them. */
  private final List<Mistake> diagnosis;

  private final List<CodeFault> faults = new ArrayList<>();
  private final List<CodeFault> overall = new ArrayList<>();
  private int right;
  private int easy;

  /** Cases that are planned and never added count as missing. */
  Cases(int planned, String plural, List<Mistake> diagnosis) {
    this.planned = planned;
    this.plural = plural;
    this.diagnosis = diagnosis;
  }

  void addRight(boolean isEasy) {
    right++;
    easy += isEasy ? 1 : 0;
  }

  public void add(CodeFault fault) {
    faults.add(fault);
  }

  /** Adds a fault of the code as a whole. It costs half of what the cases earn. */
  public void addOverall(CodeFault fault) {
    overall.add(fault);
  }

  CodeFault explained(CodeFault fault) {
    return diagnosis.isEmpty() || !fault.causes().isEmpty() ? fault : fault.because(diagnosis);
  }

  public boolean isRight() {
    return right == planned && faults.isEmpty() && overall.isEmpty();
  }

  int tried() {
    return right + faults.size();
  }

  /** The share of the cases tried that are right, easy ones included. */
  double passRate() {
    return (double) right / Math.max(1, tried());
  }

  List<Mistake> mistakes() {
    return allFaults().flatMap(fault -> fault.causes().stream()).distinct().toList();
  }

  /**
   * These cases without the faults that only repeat mistakes which were paid for. A diagnosed case
   * is right apart from them. Any other shows nothing more, so it is dropped, unless most are.
   */
  Cases excusing(Set<String> paid) {
    Map<Boolean, List<CodeFault>> isPaid =
        faults.stream()
            .collect(
                Collectors.partitioningBy(
                    fault ->
                        !fault.causes().isEmpty()
                            && fault.causes().stream()
                                .allMatch(cause -> paid.contains(cause.name()))));
    List<CodeFault> excused = isPaid.getOrDefault(true, List.of());
    int carried = (int) excused.stream().filter(this::isDiagnosed).count();
    Cases rest = new Cases(planned - excused.size() + carried, plural, diagnosis);
    rest.right = right + carried;
    rest.easy = easy;
    rest.faults.addAll(isPaid.getOrDefault(false, List.of()));
    rest.overall.addAll(overall);
    return tried() < planned || 2 * rest.planned < planned ? this : rest;
  }

  /** {@code namesCauses} is false while an earlier part's code, which this may call, is faulty. */
  Verdict verdict(Status status, boolean namesCauses) {
    if (isRight()) {
      return sheet().verdict(Text.format("Your code is right in all %d %s.", planned, plural));
    }
    CodeFault shown =
        allFaults()
            .min(
                Comparator.comparing((CodeFault one) -> !isOmission(one))
                    .thenComparing(one -> one.causes().isEmpty()))
            .orElseThrow();
    List<Mistake> causes = namesCauses ? shown.causes() : List.of();
    String these = causes.size() == 1 ? "this mistake:" : "these mistakes:";
    List<String> lines = new ArrayList<>(List.of(shown.text()));
    if (namesCauses && isDiagnosed(shown)) {
      lines.add("Your code gives the same results as code with " + these);
    }
    causes.forEach(cause -> lines.add(cause.hint()));
    lines.add(summary());
    return new Verdict(
        status,
        earned(),
        lines.stream().filter(line -> !line.isBlank()).collect(Collectors.joining("\n")),
        List.copyOf(sheet().items()),
        Stream.concat(causes.stream(), mistakes().stream().filter(any -> namesCauses))
            .map(Mistake::name)
            .distinct()
            .toList(),
        shown.picture());
  }

  private MarkSheet<String> sheet() {
    MarkSheet<String> sheet = new MarkSheet<>(plural);
    Supplier<Hint> noHint = () -> new Hint("");
    sheet.add(new Item<>(plural, Mark.RIGHT, right - easy), noHint);
    faults.forEach(fault -> sheet.add(plural, fault.mark(), noHint));
    return tried() < planned
        ? sheet.add(new Item<>(plural, Mark.MISSING, planned - tried()), noHint)
        : sheet;
  }

  double earned() {
    if (isRight()) {
      return 1;
    }
    double share = Math.max(sheet().share(), keptBySlips());
    share *= Math.pow(Mark.HALF.credit(), overall.size());
    double most = allFaults().anyMatch(Cases::isOmission) ? MOST_IF_OMITTED : MOST_IF_WRONG;
    return Math.min(most, Math.floor(share * STEPS + 1e-9) / STEPS);
  }

  /** A proven slip may spoil every case, but it costs half at most. */
  private double keptBySlips() {
    return diagnosis.isEmpty() || diagnosis.stream().anyMatch(Mistake::isOmission)
        ? 0
        : Math.pow(Mark.HALF.credit(), diagnosis.size());
  }

  /** How many cases are right, and why the share is not simply theirs. */
  private String summary() {
    long half = faults.stream().filter(fault -> fault.mark() == Mark.HALF).count();
    String count =
        Text.format("Your code is right in %d of %d %s.", right, planned, plural)
            + (easy == 0
                ? ""
                : " That includes "
                    + Text.count(easy, "easy case")
                    + ". Easy cases earn no points.")
            + (half == 0 ? "" : " It is half right in " + half + " more.")
            + (tried() < planned
                ? " The check stopped after " + tried() + ", since your code does not end."
                : "");
    String rule = "";
    if (allFaults().anyMatch(Cases::isOmission)) {
      rule =
          earned() == MOST_IF_OMITTED
              ? "Code that leaves out what is asked earns at most 25%."
              : "";
    } else if (!overall.isEmpty()) {
      rule = "A fault of the code as a whole costs half.";
    } else if (keptBySlips() > sheet().share()) {
      rule = "But the rest of it is sound, so each slip only halves the points.";
    } else if (sheet().share() - earned() >= 0.005) {
      rule =
          earned() == MOST_IF_WRONG
              ? "Code with any mistake earns at most 80%."
              : "The share is rounded down to a multiple of 5%.";
    }
    return right == planned ? rule : (count + " " + rule).strip();
  }

  private static boolean isOmission(CodeFault fault) {
    return fault.causes().stream().anyMatch(Mistake::isOmission);
  }

  private boolean isDiagnosed(CodeFault fault) {
    return !diagnosis.isEmpty() && fault.causes().equals(diagnosis);
  }

  private Stream<CodeFault> allFaults() {
    return Stream.concat(faults.stream(), overall.stream());
  }
}
