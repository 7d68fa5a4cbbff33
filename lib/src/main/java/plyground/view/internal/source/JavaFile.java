package plyground.view.internal.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import plyground.core.BadInputException;
import plyground.core.internal.JavaSyntax;
import plyground.core.internal.Text;

/** One of the library's source files, as the compiler's parser reads it. */
public final class JavaFile {
  private final String name;
  private final String text;
  private final JavaSyntax syntax;

  public JavaFile(String name, String text) {
    this.name = name;
    this.text = text;
    syntax = JavaSyntax.parse(text);
  }

  public String withoutImports() {
    return syntax.file().getTypeDecls().stream()
        .map(this::sourceOf)
        .collect(Collectors.joining("\n\n"));
  }

  /** Every method of this name, in any class of the file. */
  public List<String> methods(String method) {
    List<MethodTree> all = methodsIn(syntax.file().getTypeDecls()).toList();
    List<String> found =
        all.stream()
            .filter(one -> one.getName().contentEquals(method))
            .map(this::sourceOf)
            .toList();
    if (found.isEmpty()) {
      throw new BadInputException(
          Text.format(
              "%s has no method %s. It has %s.",
              name,
              Text.quote(method),
              Text.and(all.stream().map(MethodTree::getName).distinct().toList())));
    }
    return found;
  }

  /** A constructor has no return type, and is left out. */
  private static Stream<MethodTree> methodsIn(List<? extends Tree> members) {
    return members.stream()
        .flatMap(
            member -> {
              if (member instanceof ClassTree type) {
                return methodsIn(type.getMembers());
              }
              return member instanceof MethodTree method && method.getReturnType() != null
                  ? Stream.of(method)
                  : Stream.empty();
            });
  }

  /** A declaration with its comment, moved to the left margin. */
  private String sourceOf(Tree declaration) {
    int start = syntax.start(declaration);
    if (syntax.hasDocComment(declaration)) {
      start = text.lastIndexOf("/**", start);
    }
    return text.substring(text.lastIndexOf('\n', start) + 1, syntax.end(declaration)).stripIndent();
  }
}
