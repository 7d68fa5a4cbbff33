package plyground.jupyter;

import io.github.spencerpark.jupyter.kernel.BaseKernel;
import java.util.Optional;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SourceCodeAnalysis.SnippetWrapper;

/**
 * Finds the line of a cell that a stack frame points to. JShell wraps each method in a class, and a
 * frame counts the lines of that class, so its number means nothing to a student. The text does.
 */
final class CellSources {
  private CellSources() {}

  static Optional<String> lineAt(BaseKernel kernel, StackTraceElement frame) {
    String topClass = frame.getClassName().replaceFirst("(\\$JShell\\$\\w+).*", "$1");
    return shellOf(kernel).stream()
        .flatMap(
            shell ->
                shell
                    .snippets()
                    .filter(snippet -> isLiveDeclaration(shell, snippet))
                    .map(shell.sourceCodeAnalysis()::wrapper))
        .filter(wrapper -> wrapper.fullClassName().equals(topClass))
        .flatMap(wrapper -> typedPart(wrapper, frame.getLineNumber()).stream())
        .findFirst();
  }

  private static boolean isLiveDeclaration(JShell shell, Snippet snippet) {
    return shell.status(snippet).isActive()
        && (snippet.kind() == Snippet.Kind.METHOD || snippet.kind() == Snippet.Kind.TYPE_DECL);
  }

  /** The wrapper's line, provided that the student typed it. */
  private static Optional<String> typedPart(SnippetWrapper wrapper, int number) {
    return wrapper
        .wrapped()
        .lines()
        .skip(Math.max(0, number - 1))
        .findFirst()
        .map(line -> line.strip().replaceFirst("^public static\\s*", ""))
        .filter(line -> number > 0 && !line.isEmpty() && wrapper.source().contains(line));
  }

  /** The kernel has no getter for its shell. Where it cannot be reached, no line is named. */
  private static Optional<JShell> shellOf(BaseKernel kernel) {
    try {
      return Optional.of(Fields.shellOf(kernel));
    } catch (ReflectiveOperationException e) {
      return Optional.empty();
    }
  }
}
