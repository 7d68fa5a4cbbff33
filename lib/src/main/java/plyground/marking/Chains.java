package plyground.marking;

import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.exercise.CodeCheck;

/**
 * Finds the calls such as {@code Check.cases(…).against(…).test(…)} in a snippet. A handout adds
 * hidden cases to them, and takes their reference out.
 */
final class Chains extends TreeScanner<Void, Void> {
  private static final Set<String> TRY_CODE =
      Stream.of(CodeCheck.class.getDeclaredMethods())
          .filter(
              method ->
                  Modifier.isPublic(method.getModifiers())
                      && method.getReturnType() != CodeCheck.class)
          .map(Method::getName)
          .collect(Collectors.toSet());

  /**
   * The word {@code Check} or {@code PathCheck}, or one call after it.
   *
   * @param text from the end of the link before it, so that the links together are the whole chain
   * @param uses the names in its arguments
   * @param triesCode whether it is a check of code, which can have hidden cases
   */
  record Link(String name, String text, Set<String> uses, boolean triesCode) {}

  private final Function<Tree, String> textOf;
  private final List<List<Link>> found = new ArrayList<>();

  private Chains(Function<Tree, String> textOf) {
    this.textOf = textOf;
  }

  static List<List<Link>> in(List<? extends Tree> trees, Function<Tree, String> textOf) {
    Chains chains = new Chains(textOf);
    chains.scan(trees, null);
    return chains.found;
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree last, @Nullable Void none) {
    List<Link> links = new ArrayList<>();
    Tree rest = last;
    while (rest instanceof MethodInvocationTree call
        && call.getMethodSelect() instanceof MemberSelectTree select) {
      String name = select.getIdentifier().toString();
      NameScanner names = new NameScanner();
      names.scan(call.getArguments(), null);
      rest = select.getExpression();
      links.add(
          0,
          new Link(
              name,
              textOf.apply(call).substring(textOf.apply(rest).length()),
              names.uses(),
              TRY_CODE.contains(name)));
    }
    if (!rest.toString().matches("(plyground\\.exercise\\.)?(Path)?Check")) {
      return super.visitMethodInvocation(last, null);
    }
    links.add(0, new Link("Check", textOf.apply(rest), Set.of(), false));
    found.add(links);
    return null;
  }
}
