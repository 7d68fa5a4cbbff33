package plyground.exercise.internal.credit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import plyground.core.internal.Interrupts;

/**
 * The known mistakes of one question, each with a model of what it does. A mistake is named only if
 * its model gives the student's results, and no other mistake's does. So a hint is never a guess.
 *
 * @param <M> a model, such as the number that a mistake gives, or a wrong way to count
 */
public record Catalogue<M>(List<Known<M>> all) {
  /** A mistake and its model. */
  public record Known<M>(Mistake mistake, M model) {}

  public static <M> Catalogue<M> empty() {
    return new Catalogue<>(List.of());
  }

  /** A catalogue whose models are switches: code that is told of a mistake makes it. */
  public static Catalogue<Mistake> of(Mistake... mistakes) {
    return new Catalogue<>(List.of(mistakes).stream().map(one -> new Known<>(one, one)).toList());
  }

  public Catalogue<M> with(Mistake mistake, M model) {
    List<Known<M>> more = new ArrayList<>(all);
    more.add(new Known<>(mistake, model));
    return new Catalogue<>(List.copyOf(more));
  }

  /** This catalogue with one more slip. */
  public Catalogue<M> with(String name, String hint, M model) {
    return with(Mistake.slip(name, hint), model);
  }

  /** The one mistake whose model fits. */
  public Optional<Known<M>> theOne(Predicate<M> fits) {
    return only(fitting(singles(), models -> fits.test(models.get(0)))).stream().findFirst();
  }

  /** The hint of the one mistake whose model fits, or else some advice that names no cause. */
  public Hint hint(Predicate<M> fits, String advice) {
    return hintOf(theOne(fits), advice);
  }

  /** The hint of a known mistake or, if there is none, some advice that names no cause. */
  public static Hint hintOf(Optional<? extends Known<?>> cause, String advice) {
    return cause
        .map(known -> new Hint(known.mistake().hint(), known.mistake().name()))
        .orElse(new Hint(advice));
  }

  /** The one mistake that fits or, if none does, the one pair. Code often has two. */
  public List<Mistake> oneOrTwo(Predicate<List<M>> fit) {
    List<List<Known<M>>> found = fitting(singles(), fit);
    return mistakes(only(found.isEmpty() ? fitting(pairs(), fit) : found));
  }

  private List<List<Known<M>>> singles() {
    return all.stream().map(List::of).toList();
  }

  private List<List<Known<M>>> pairs() {
    List<List<Known<M>>> pairs = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      for (Known<M> other : all.subList(i + 1, all.size())) {
        pairs.add(List.of(all.get(i), other));
      }
    }
    return pairs;
  }

  private List<List<Known<M>>> fitting(List<List<Known<M>>> suspects, Predicate<List<M>> fit) {
    return suspects.stream()
        .filter(
            suspect -> {
              Interrupts.check();
              return fit.test(suspect.stream().map(Known::model).toList());
            })
        .toList();
  }

  /** Two models of the same mistake are one explanation. */
  private List<Known<M>> only(List<List<Known<M>>> found) {
    return found.stream().map(this::mistakes).distinct().count() == 1 ? found.get(0) : List.of();
  }

  private List<Mistake> mistakes(List<Known<M>> some) {
    return some.stream().map(Known::mistake).distinct().toList();
  }
}
