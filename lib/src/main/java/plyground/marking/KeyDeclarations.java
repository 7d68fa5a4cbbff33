package plyground.marking;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the key's cells have declared, and the values that they gave it. A student may use the same
 * name, or assign to a parameter. Before the key's code needs such a name, it gets it back.
 */
final class KeyDeclarations {
  static final Set<String> PACKAGES = Set.of("plyground", "java", "tech");

  private final Shell shell;
  private final List<String> packages;
  private final Set<String> answers;
  private final Map<String, Snippet> declarations = new LinkedHashMap<>();
  private final Map<String, Optional<Object>> values = new HashMap<>();

  /** {@code answers} holds the names that are the student's to declare. */
  KeyDeclarations(Shell shell, List<String> imports, Set<String> answers) {
    this.shell = shell;
    this.answers = answers;
    packages =
        Stream.concat(Stream.of("java.lang.*"), imports.stream())
            .map(line -> line.replaceAll("^import |\\w*;$|\\*;?$", ""))
            .toList();
  }

  /** Notes a snippet of the key's that has run. */
  void remember(Snippet snippet) {
    for (String name : snippet.declares()) {
      if (!answers.contains(name) && snippet.kind() != Snippet.Kind.IMPORT) {
        declarations.put(name, snippet);
      }
    }
    Stream.concat(snippet.declares().stream(), namesIn(snippet).stream())
        .filter(declarations::containsKey)
        .forEach(
            name ->
                shell
                    .variable(name)
                    .ifPresent(
                        field -> values.put(name, Optional.ofNullable(copyOf(read(field))))));
  }

  /** Whether a name means something to the key's code that no student may change. */
  boolean isTheKeys(String name) {
    boolean isLibrary =
        Character.isUpperCase(name.charAt(0))
            && packages.stream().anyMatch(prefix -> AllowedList.find(prefix + name).isPresent());
    return !answers.contains(name) && (isLibrary || declarations.containsKey(name));
  }

  /** Gives each name that a snippet of the key needs its meaning and its value again. */
  void restoreFor(Snippet snippet, Consumer<Snippet> declareAgain) {
    for (String name : namesIn(snippet)) {
      if (!isTheKeys(name) || snippet.declares().contains(name)) {
        continue;
      }
      boolean wasTaken = shell.dropStudentsOwn(name);
      Snippet declaration = declarations.get(name);
      Optional<Object> value = values.get(name);
      if (declaration != null && (wasTaken || (value != null && !write(name, value)))) {
        declareAgain.accept(declaration);
        if (value != null) {
          write(name, value);
        }
      }
    }
  }

  /** The names in a snippet and in the methods that it calls. Types come first. */
  private List<String> namesIn(Snippet snippet) {
    List<String> names = new ArrayList<>(snippet.uses());
    for (int i = 0; i < names.size(); i++) {
      Snippet declaration = declarations.get(names.get(i));
      if (declaration == null) {
        continue;
      }
      for (String used : declaration.uses()) {
        boolean isNeeded =
            declaration.kind() != Snippet.Kind.VARIABLE || Character.isUpperCase(used.charAt(0));
        if (isNeeded && !names.contains(used)) {
          names.add(used);
        }
      }
    }
    names.sort(Comparator.comparing(name -> !Character.isUpperCase(name.charAt(0))));
    return names;
  }

  /** Says whether it could. It cannot if the variable, or its type, has been replaced. */
  private boolean write(String name, Optional<Object> value) {
    try {
      Optional<Field> field = shell.variable(name);
      if (field.isPresent()) {
        field.get().set(null, copyOf(value.orElse(null)));
      }
      return field.isPresent();
    } catch (IllegalAccessException | IllegalArgumentException otherType) {
      return false;
    }
  }

  private static @Nullable Object read(Field field) {
    try {
      return field.get(null);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("JShell's variables are public.", e);
    }
  }

  /** An array is copied, since a student can assign to its elements. */
  private static @Nullable Object copyOf(@Nullable Object value) {
    if (value == null || !value.getClass().isArray()) {
      return value;
    }
    Object copy = Array.newInstance(value.getClass().getComponentType(), Array.getLength(value));
    for (int i = 0; i < Array.getLength(value); i++) {
      Array.set(copy, i, copyOf(Array.get(value, i)));
    }
    return copy;
  }
}
