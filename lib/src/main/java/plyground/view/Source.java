package plyground.view;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import plyground.core.BadInputException;
import plyground.core.internal.Resources;
import plyground.view.internal.source.Highlighter;
import plyground.view.internal.source.JavaFile;

/** Shows the library's own source code, which the jar carries. */
public final class Source {
  private static final List<String> SEARCHES =
      List.of(
          "plyground/adversarial/",
          "plyground/adversarial/internal/search/",
          "plyground/adversarial/internal/order/",
          "plyground/local/",
          "plyground/path/");

  private Source() {}

  /** A class's whole source, or just the methods of these names with their comments. */
  public static View of(Class<?> type, String... methods) {
    String path = type.getNestHost().getName().replace('.', '/');
    return show(type.getSimpleName(), Stream.of(path), methods);
  }

  /** The same by name, which also reaches a search that is not public, such as an agent's. */
  public static View of(String className, String... methods) {
    return show(className, SEARCHES.stream().map(folder -> folder + className), methods);
  }

  private static View show(String name, Stream<String> paths, String... methods) {
    String text =
        paths
            .flatMap(
                path ->
                    Resources.find(Source.class, "/plyground-sources/" + path + ".java").stream())
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "The jar carries the source of the games, problems and algorithms, but not of "
                            + name
                            + ". Try Source.of(AlphaBeta.class)."));
    JavaFile file = new JavaFile(name, text);
    List<String> parts =
        methods.length == 0
            ? List.of(file.withoutImports())
            : Arrays.stream(methods).flatMap(method -> file.methods(method).stream()).toList();
    return Highlighter.view(String.join("\n\n", parts));
  }
}
