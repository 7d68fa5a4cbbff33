package plyground.view.internal.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import plyground.core.BadInputException;
import plyground.core.internal.Text;

/** One of the library's source files, as the compiler's parser reads it. */
public final class JavaFile {
  private final String name;
  private final String text;
  private final CompilationUnitTree unit;
  private final Trees trees;

  public JavaFile(String name, String text) {
    this.name = name;
    this.text = text;
    JavaFileObject source =
        new SimpleJavaFileObject(URI.create("string:///Shown.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public String getCharContent(boolean ignoreEncodingErrors) {
            return text;
          }
        };
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    try (JavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
      var task =
          (JavacTask)
              compiler.getTask(null, files, null, List.of("-proc:none"), null, List.of(source));
      unit = task.parse().iterator().next();
      trees = Trees.instance(task);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String withoutImports() {
    return unit.getTypeDecls().stream().map(this::sourceOf).collect(Collectors.joining("\n\n"));
  }

  /** Every method of this name, in any class of the file. */
  public List<String> methods(String method) {
    List<MethodTree> all = methodsIn(unit.getTypeDecls()).toList();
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
    int start = (int) trees.getSourcePositions().getStartPosition(unit, declaration);
    int end = (int) trees.getSourcePositions().getEndPosition(unit, declaration);
    if (trees.getDocComment(trees.getPath(unit, declaration)) != null) {
      start = text.lastIndexOf("/**", start);
    }
    return text.substring(text.lastIndexOf('\n', start) + 1, end).stripIndent();
  }
}
