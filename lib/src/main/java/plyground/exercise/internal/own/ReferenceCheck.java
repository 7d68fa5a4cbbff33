package plyground.exercise.internal.own;

import com.google.gson.JsonElement;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import plyground.core.internal.Text;
import plyground.exercise.internal.code.ArrayPictures;
import plyground.exercise.internal.code.CodeFault;
import plyground.exercise.internal.code.CodeRunner;
import plyground.exercise.internal.code.MethodCheck;
import plyground.exercise.internal.code.Results;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Mistake;
import plyground.view.View;

/** The check of any method against an instructor's reference, or against its saved results. */
public final class ReferenceCheck<I> extends MethodCheck<Reference.Case, JsonElement, Integer> {
  private static final int LONGEST_IN_A_SENTENCE = 60;
  private static final int LONGEST_IN_A_TABLE = 400;

  private final Reference<I> reference;
  private final Function<I, ?> code;
  private Optional<JsonElement> constant = Optional.empty();

  public ReferenceCheck(Reference<I> reference, Function<I, ?> code) {
    super("cases", catalogueOf(reference.mistakes()));
    this.reference = reference;
    this.code = code;
  }

  /** A mistake's model is its place in each case's list of wrong results. */
  private static Catalogue<Integer> catalogueOf(List<Mistake> mistakes) {
    return new Catalogue<>(
        IntStream.range(0, mistakes.size())
            .mapToObj(i -> new Catalogue.Known<>(mistakes.get(i), i))
            .toList());
  }

  @Override
  protected List<Reference.Case> questions(Random random) {
    List<Reference.Case> cases = reference.cases(random);
    List<JsonElement> results = cases.stream().map(Reference.Case::right).toList();
    constant = Optional.of(Results.commonest(results));
    return cases;
  }

  @Override
  protected JsonElement ask(CodeRunner runner, Reference.Case one) {
    I input = reference.inputOf(one);
    return runner.call(() -> Results.of(code.apply(input)), () -> picture(one));
  }

  private View picture(Reference.Case one) {
    return View.titled("Input", reference.inputOf(one));
  }

  @Override
  protected Optional<CodeFault> judge(Reference.Case one, JsonElement result) {
    if (Results.agree(one.right(), result)) {
      return Optional.empty();
    }
    String right = Text.shorten(Results.text(one.right()), LONGEST_IN_A_TABLE);
    String yours = Text.shorten(Results.text(result), LONGEST_IN_A_TABLE);
    String message =
        right.length() + yours.length() > LONGEST_IN_A_SENTENCE
            ? "For the input below, your code returns a wrong result."
            : Text.format("For the input below, your code returns %s, not %s.", yours, right);
    return Optional.of(
        new CodeFault(
            message,
            () -> View.row(picture(one), ArrayPictures.comparison("result", right, yours))));
  }

  @Override
  protected boolean isEasy(Reference.Case one, JsonElement result) {
    return constant.filter(commonest -> Results.agree(commonest, one.right())).isPresent();
  }

  /** The wrong versions cannot be combined, so no pair of them fits. */
  @Override
  protected boolean fits(
      List<Integer> suspects, List<Evidence<Reference.Case, JsonElement>> evidence) {
    return suspects.size() == 1
        && evidence.stream()
            .allMatch(
                seen -> Results.agree(seen.question().wrong().get(suspects.get(0)), seen.answer()));
  }
}
