package plyground.view;

import java.util.Arrays;
import java.util.List;
import plyground.core.BadInputException;
import plyground.core.internal.Resources;
import plyground.view.internal.source.Highlighter;
import plyground.view.internal.source.JavaFile;

/** Shows the library's own source code, which the jar carries. */
public final class Source {
  private Source() {}

  /** A class's whole source, or just the methods of these names with their comments. */
  public static View of(Class<?> type, String... methods) {
    String name = type.getNestHost().getName().replace('.', '/') + ".java";
    JavaFile file =
        new JavaFile(
            type.getSimpleName(),
            Resources.find(Source.class, "/plyground-sources/" + name)
                .orElseThrow(
                    () ->
                        new BadInputException(
                            "The jar carries the source of the games, problems and algorithms,"
                                + " but not of "
                                + type.getSimpleName()
                                + ". Try Source.of(AlphaBeta.class).")));
    List<String> parts =
        methods.length == 0
            ? List.of(file.withoutImports())
            : Arrays.stream(methods).flatMap(method -> file.methods(method).stream()).toList();
    return Highlighter.view(String.join("\n\n", parts));
  }
}
