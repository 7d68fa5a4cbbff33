package plyground.jupyter;

import io.github.spencerpark.jupyter.kernel.BaseKernel;
import jdk.jshell.JShell;

/**
 * Gives a notebook its imports. The kernel compiles each import on its own, which takes a tenth of
 * a second. JShell itself takes them all in one piece.
 */
final class Imports {
  /**
   * JShell knows the piece by its first import, and would replace it all if a cell repeated that
   * import. No cell will repeat this one.
   */
  private static final String FIRST = "import static plyground.jupyter.Notebook.connect;";

  private Imports() {}

  static void add(BaseKernel kernel, String imports) throws Exception {
    if (!addTogether(kernel, imports)) {
      kernel.eval(imports); // slow, but it explains an import that is wrong
    }
  }

  private static boolean addTogether(BaseKernel kernel, String imports) {
    try {
      JShell shell = Fields.shellOf(kernel);
      String piece = FIRST + imports.replace('\n', ' '); // BareImports says why
      return shell.imports().anyMatch(known -> known.source().equals(piece))
          || shell.eval(piece).get(0).status().isDefined();
    } catch (ReflectiveOperationException e) {
      return false;
    }
  }
}
