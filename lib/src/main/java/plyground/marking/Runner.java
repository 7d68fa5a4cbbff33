package plyground.marking;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import plyground.marking.Failure.Kind;

/** Runs single snippets, the student's and the key's, on a fresh {@link Shell}. */
final class Runner implements AutoCloseable {
  /** A snippet's value, or why it has none. */
  record Result(@Nullable Object value, Optional<Failure> failure) {
    static Result of(Failure failure) {
      return new Result(null, Optional.of(failure));
    }
  }

  private final Job job;
  private final Shell shell;
  private final KeyDeclarations givens;
  private final HiddenNames secrets;

  Runner(Job job) {
    this.job = job;
    FixedChanceAndTime.begin();
    shell = new Shell(job.imports());
    Set<String> answers = Snippet.declaredIn(job.blanks());
    // A question may ask for a whole declaration. Then students have been told its name.
    Set<String> told = new HashSet<>(List.of(job.handedOut().split("[^\\p{L}\\p{M}\\w$]+", -1)));
    Snippet.declaredIn(job.answers()).stream()
        .filter(name -> told.contains(name.replace("(", "")))
        .forEach(answers::add);
    Set<String> given =
        Snippet.declaredIn(
            job.cells().stream()
                .filter(cell -> cell.role() == Job.Role.GIVEN)
                .map(Job.Cell::source)
                .toList());
    given.removeAll(Snippet.declaredIn(job.blanks()));
    answers.removeAll(given);
    givens = new KeyDeclarations(shell, job.imports(), Set.copyOf(answers));
    answers.addAll(given);
    secrets = new HiddenNames(job, answers);
  }

  Result runStudents(Snippet snippet) {
    boolean hidesPackage =
        snippet.kind() == Snippet.Kind.TYPE
            && !Collections.disjoint(snippet.declares(), KeyDeclarations.PACKAGES);
    return hidesPackage
        ? taken(snippet.declares().iterator().next())
        : run(shell.compile(snippet.source(), Owner.STUDENT));
  }

  private static Result taken(String name) {
    return Result.of(
        Failure.of(
            Kind.NOT_ALLOWED,
            "Your code takes the name "
                + name.replace("(", "")
                + ", which the question needs. Choose another."));
  }

  Result runGiven(Snippet snippet) {
    return runKeys(snippet, snippet.source(), Owner.GIVEN);
  }

  /** A test of a check. The key's code that it needs runs first. */
  Result runTest(Snippet test, boolean isHidden) {
    for (Snippet secret : secrets.neededBy(test)) {
      runKeys(secret, secrets.renamed(secret.source()), Owner.SECRET);
    }
    return runKeys(
        test, secrets.renamed(test.withAssertsOn()), isHidden ? Owner.SECRET : Owner.GIVEN);
  }

  private Result runKeys(Snippet snippet, String source, Owner owner) {
    givens.restoreFor(snippet, this::runGiven);
    Shell.Compiled compiled = shell.compile(source, owner);
    // No declaration of the student's is left under such a name, but an import may still bring one.
    Result result =
        shell.studentsNamesIn(compiled).stream()
            .filter(givens::isTheKeys)
            .findFirst()
            .map(Runner::taken)
            .orElseGet(() -> run(compiled));
    if (compiled.failure().isEmpty()) {
      givens.remember(snippet);
    }
    if (snippet.kind() == Snippet.Kind.STATEMENT) {
      shell.drop(
          compiled.snippets()); // or JShell would compile it again whenever an answer changes
    }
    return result;
  }

  private Result run(Shell.Compiled compiled) {
    if (compiled.failure().isPresent() || compiled.calls().isEmpty()) {
      return new Result(null, compiled.failure());
    }
    Guard.takeUnresolved();
    try {
      return new Result(Watchdog.run(() -> shell.run(compiled), job.seconds()), Optional.empty());
    } catch (ExecutionException wrapped) {
      Throwable thrown =
          Objects.requireNonNullElse(
              Objects.requireNonNull(wrapped.getCause()).getCause(), wrapped);
      Failure failure = Errors.ofThrown(thrown, shell.isThrownByKey(thrown));
      return Result.of(Guard.takeUnresolved() ? failure.forWantOf(shell.unresolved()) : failure);
    } catch (InterruptedException e) {
      throw new IllegalStateException("Nothing interrupts a worker.", e);
    }
  }

  /**
   * Runs a snippet. If it fails for want of a name that some lender declares, that declaration runs
   * first, and the snippet is tried again.
   *
   * @param lenders the snippets that have not had their turn. One that is used is taken out
   */
  Result borrowing(Snippet snippet, Function<Snippet, Result> how, List<Snippet> lenders) {
    while (true) {
      Result result = how.apply(snippet);
      boolean hasBorrowed = false;
      for (String name : result.failure.map(Failure::missing).orElse(Set.of())) {
        hasBorrowed |= !shell.declares(name) && borrow(name, lenders);
      }
      if (!hasBorrowed) {
        return result;
      }
    }
  }

  /** Where nothing declares the name itself, an import with a star may bring it. */
  private boolean borrow(String name, List<Snippet> lenders) {
    List<Snippet> found =
        new ArrayList<>(
            lenders.stream().filter(one -> one.declares().contains(name)).limit(1).toList());
    if (found.isEmpty()) {
      lenders.stream()
          .filter(one -> one.kind() == Snippet.Kind.IMPORT && one.declares().isEmpty())
          .forEach(found::add);
    }
    for (Snippet lender : found) {
      lenders.remove(lender);
      borrowing(lender, this::runStudents, lenders);
    }
    return !found.isEmpty();
  }

  @Override
  public void close() {
    shell.close();
  }
}
