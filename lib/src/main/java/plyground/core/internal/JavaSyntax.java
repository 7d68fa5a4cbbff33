package plyground.core.internal;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;

/**
 * A file of Java, as the compiler's own parser reads it.
 *
 * @param isSound false if it has an error of syntax. Then the trees are the parser's best guess
 */
public record JavaSyntax(CompilationUnitTree file, boolean isSound, Trees trees) {
  private static final @Nullable JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final @Nullable JavaFileManager FILES =
      JAVAC == null ? null : JAVAC.getStandardFileManager(null, null, null);

  public static JavaCompiler compiler() {
    if (JAVAC == null) {
      throw new BadInputException("This Java has no compiler. Install a JDK.");
    }
    return JAVAC;
  }

  /** Some code for the compiler. Its name is only for messages, and need not be its class's. */
  public static JavaFileObject source(String name, String code) {
    return new SimpleJavaFileObject(URI.create("string:///Code.java"), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreErrors) {
        return code;
      }

      @Override
      public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
      }

      @Override
      public String getName() {
        return name;
      }
    };
  }

  public static synchronized JavaSyntax parse(String code) {
    var errors = new DiagnosticCollector<JavaFileObject>();
    List<JavaFileObject> files = List.of(source("Code.java", code));
    var task =
        (JavacTask) compiler().getTask(null, FILES, errors, List.of("-proc:none"), null, files);
    try {
      return new JavaSyntax(
          task.parse().iterator().next(), errors.getDiagnostics().isEmpty(), Trees.instance(task));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public boolean hasDocComment(Tree tree) {
    return trees.getDocComment(trees.getPath(file, tree)) != null;
  }

  /** Where a part of the file starts in its code. */
  public int start(Tree tree) {
    return (int) trees.getSourcePositions().getStartPosition(file, tree);
  }

  public int end(Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(file, tree);
  }
}
