package plyground.jupyter;

import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.kernel.magic.CellMagicParseContext;
import io.github.spencerpark.jupyter.kernel.magic.LineMagicParseContext;
import io.github.spencerpark.jupyter.kernel.magic.MagicParser;
import java.util.function.Function;
import jdk.jshell.JShell;
import jdk.jshell.SourceCodeAnalysis.CompletionInfo;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.JavaSyntax;

/**
 * Takes the comments and line breaks off a cell's imports, so that they do not empty its variables.
 *
 * <p>JShell makes a class of each variable, with every import above it, just as it was typed. An
 * import that ends in a star compiles all those classes again. If their line numbers have moved,
 * they count as new, and their variables start again as null.
 *
 * <p>This stands in for the kernel's parser of magics, which sees all code before JShell does.
 */
final class BareImports extends MagicParser {
  private final MagicParser usual;
  private final JShell shell;

  private BareImports(MagicParser usual, JShell shell) {
    this.usual = usual;
    this.shell = shell;
  }

  /** Says whether it could. If not, the kernel keeps its own ways. */
  static boolean install(BaseKernel kernel) {
    try {
      Object transformer = Fields.get(kernel, "magicsTransformer", Object.class);
      MagicParser usual = Fields.get(transformer, "parser", MagicParser.class);
      Fields.set(transformer, "parser", new BareImports(usual, Fields.shellOf(kernel)));
      return true;
    } catch (ReflectiveOperationException e) {
      return false;
    }
  }

  @Override
  public @Nullable CellMagicParseContext parseCellMagic(String cell) {
    return usual.parseCellMagic(cell);
  }

  @Override
  public String transformLineMagics(String cell, Function<LineMagicParseContext, String> asJava) {
    String rest = usual.transformLineMagics(cell, asJava);
    StringBuilder done = new StringBuilder();
    while (rest.contains("import")) {
      CompletionInfo next = shell.sourceCodeAnalysis().analyzeCompletion(rest);
      if (!next.completeness().isComplete()) {
        break;
      }
      done.append(bare(rest.substring(0, rest.length() - next.remaining().length())));
      rest = next.remaining();
    }
    return done + rest;
  }

  private String bare(String snippet) {
    JavaSyntax code = JavaSyntax.parse(snippet + "\n;");
    if (!code.isSound() || code.file().getImports().size() != 1) {
      return snippet;
    }
    String bare = code.file().getImports().get(0).toString().strip();
    // The kernel's own imports have line breaks, which would be lost if a cell replaced them.
    boolean isThere =
        bare.endsWith("*;") && shell.imports().anyMatch(known -> known.source().contains(bare));
    return isThere ? "" : bare;
  }
}
