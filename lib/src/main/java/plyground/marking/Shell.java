package plyground.marking;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.JShell;
import jdk.jshell.PersistentSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/**
 * One notebook's declarations. It knows whose each is, and sends the student's through the {@link
 * Gate}. Compiling a snippet and running it are two steps, so the caller can look at it between.
 */
final class Shell implements AutoCloseable {
  /**
   * A snippet that is ready to run, or has failed to compile.
   *
   * @param snippets several, if it declares several variables
   */
  record Compiled(List<Snippet> snippets, List<Compiler.Call> calls, Optional<Failure> failure) {}

  private final Compiler compiler = new Compiler();
  private final JShell shell = compiler.shell();
  private final Map<Snippet, Owner> owners = new HashMap<>();

  /** These two are by the internal name of a snippet's outermost class. */
  private final Map<String, Owner> classOwners = new HashMap<>();

  private final Map<String, Set<References.Use>> uses = new HashMap<>();
  private final Map<String, byte[]> classes = new HashMap<>();
  private final Gate gate = new Gate(this::ownerOf);
  private final ClassLoader loader =
      new ClassLoader(Shell.class.getClassLoader()) {
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
          byte[] bytes = classes.get(name);
          if (bytes == null) {
            throw new ClassNotFoundException(name);
          }
          return defineClass(name, bytes, 0, bytes.length);
        }
      };

  /** JShell takes many imports in one piece, and knows the piece by the first. */
  Shell(List<String> imports) {
    compile(
        "import static plyground.marking.Builtins.*; " + String.join(" ", imports), Owner.GIVEN);
  }

  Compiled compile(String source, Owner owner) {
    List<Snippet> made = new ArrayList<>();
    Optional<Failure> failure = Optional.empty();
    for (SnippetEvent event : shell.eval(source)) {
      if (event.causeSnippet() == null) {
        made.add(event.snippet());
        owners.put(event.snippet(), owner);
        if (event.status() == Snippet.Status.REJECTED) {
          List<Diag> errors = shell.diagnostics(event.snippet()).filter(Diag::isError).toList();
          failure =
              failure.or(() -> Optional.of(Errors.ofCompiler(event.snippet().source(), errors)));
        }
      }
    }
    return new Compiled(made, admit(), failure);
  }

  /** Takes in what was compiled. A class that is not surely the key's counts as the student's. */
  private List<Compiler.Call> admit() {
    Compiler.Output output = compiler.take();
    if (output.classes().isEmpty()) {
      return output.calls();
    }
    Map<String, Owner> claims = new HashMap<>();
    active()
        .filter(snippet -> snippet.kind() != Snippet.Kind.IMPORT)
        .forEach(
            snippet ->
                claims.merge(
                    classOf(snippet),
                    owners.getOrDefault(snippet, Owner.STUDENT),
                    (one, other) ->
                        one == other
                            ? one
                            : one == Owner.STUDENT || other == Owner.STUDENT
                                ? Owner.STUDENT
                                : Owner.SECRET));
    List<ClassNode> types = output.classes().values().stream().map(gate::read).toList();
    for (ClassNode type : types) {
      String outermost = References.outermost(type.name);
      classOwners.put(outermost, claims.getOrDefault(outermost, Owner.STUDENT));
    }
    for (ClassNode type : types) {
      String name = type.name.replace('/', '.');
      if (ownerOf(type.name) == Owner.STUDENT) {
        classes.put(name, gate.rewrite(type));
      } else {
        classes.put(name, output.classes().get(name));
        uses.computeIfAbsent(References.outermost(type.name), first -> new HashSet<>())
            .addAll(References.in(type));
      }
    }
    return output.calls();
  }

  private Owner ownerOf(String internalName) {
    return classOwners.getOrDefault(References.outermost(internalName), Owner.STUDENT);
  }

  private String classOf(Snippet snippet) {
    return shell.sourceCodeAnalysis().wrapper(snippet).fullClassName().replace('.', '/');
  }

  private Stream<Snippet> active() {
    return shell.snippets().filter(snippet -> shell.status(snippet).isActive());
  }

  /** The value of a snippet. What it throws is the cause of the exception. */
  @Nullable Object run(Compiled compiled) throws ReflectiveOperationException {
    Object value = null;
    for (Compiler.Call call : compiled.calls) {
      value = opened(loader.loadClass(call.className()).getMethod(call.method())).invoke(null);
    }
    return value;
  }

  /** The static members of the student's classes that a snippet or a method of the key uses. */
  List<String> studentsNamesIn(Compiled compiled) {
    return active()
        .filter(
            one ->
                compiled.snippets.contains(one)
                    || one.kind() == Snippet.Kind.METHOD
                    || one.kind() == Snippet.Kind.TYPE_DECL)
        .filter(snippet -> snippet.kind() != Snippet.Kind.IMPORT)
        .flatMap(snippet -> uses.getOrDefault(classOf(snippet), Set.of()).stream())
        .filter(
            use ->
                ownerOf(use.type()) == Owner.STUDENT
                    && !use.type().equals(References.outermost(use.type())))
        .map(References.Use::name)
        .toList();
  }

  boolean isThrownByKey(Throwable thrown) {
    return Stream.of(thrown.getStackTrace())
        .limit(1)
        .anyMatch(frame -> ownerOf(frame.getClassName().replace('.', '/')) != Owner.STUDENT);
  }

  /** The names that methods and classes wait for. */
  Set<String> unresolved() {
    return active()
        .filter(DeclarationSnippet.class::isInstance)
        .flatMap(snippet -> shell.unresolvedDependencies((DeclarationSnippet) snippet))
        .map(Errors::nameIn)
        .collect(Collectors.toSet());
  }

  /** Drops what the student has declared under a name, and says whether there was anything. */
  boolean dropStudentsOwn(String name) {
    List<Snippet> own =
        named(name).filter(snippet -> owners.get(snippet) == Owner.STUDENT).toList();
    drop(own);
    return !own.isEmpty();
  }

  private Stream<Snippet> named(String name) {
    return active()
        .filter(
            snippet ->
                snippet instanceof PersistentSnippet one
                    && name.equals(one.name() + (one.kind() == Snippet.Kind.METHOD ? "(" : "")));
  }

  boolean declares(String name) {
    return named(name).findAny().isPresent();
  }

  /** The field that holds a variable of the key's. */
  Optional<Field> variable(String name) {
    return named(name)
        .filter(one -> one.kind() == Snippet.Kind.VAR && owners.get(one) != Owner.STUDENT)
        .findFirst()
        .flatMap(
            snippet -> {
              try {
                return Optional.of(
                    opened(loader.loadClass(classOf(snippet).replace('/', '.')).getField(name)));
              } catch (ReflectiveOperationException notCompiled) {
                return Optional.empty();
              }
            });
  }

  /** JShell's classes are not public. */
  private static <T extends AccessibleObject> T opened(T member) {
    member.setAccessible(true);
    return member;
  }

  void drop(List<Snippet> snippets) {
    snippets.stream().filter(one -> shell.status(one).isActive()).forEach(shell::drop);
    admit();
  }

  @Override
  public void close() {
    compiler.close();
  }
}
