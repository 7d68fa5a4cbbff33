package plyground.marking;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/**
 * What a student's code may name: see allowed.txt. A member is allowed only if every class that it
 * takes or gives is allowed too. That closes doors which nobody has listed, such as a table's
 * {@code write()}.
 */
final class AllowedList {
  private static final Map<String, List<String>> LISTS = Members.sections("allowed.txt");

  private static final Members CLASSES = section("classes");
  private static final Members MEMBERS = section("members");
  private static final Members VALUES = section("values");
  private static final Members REFUSED = section("refused");
  private static final Members OPEN_A_NAMED_FILE = section("files");
  private static final Members ONLY_READ = section("reading");
  private static final Map<String, Optional<Class<?>>> LOADED = new ConcurrentHashMap<>();

  private AllowedList() {}

  private static Members section(String heading) {
    return Members.of(Objects.requireNonNull(LISTS.get(heading)));
  }

  /** A class of Java's or of the library's, by its binary name. */
  static Optional<Class<?>> find(String name) {
    return LOADED.computeIfAbsent(
        name.replace('/', '.'),
        dotted -> {
          try {
            return Optional.of(Class.forName(dotted, false, AllowedList.class.getClassLoader()));
          } catch (ClassNotFoundException | LinkageError missing) {
            return Optional.empty();
          }
        });
  }

  /** The member's name in its class, and in each class that it may be inherited from. */
  static List<String> namesOf(Class<?> owner, String member) {
    Stream<Class<?>> declaring =
        Stream.concat(Arrays.stream(owner.getMethods()), Arrays.stream(owner.getFields()))
            .filter(one -> one.getName().equals(member))
            .<Class<?>>map(java.lang.reflect.Member::getDeclaringClass)
            .filter(type -> Modifier.isPublic(type.getModifiers()));
    return Stream.concat(Stream.of(owner), declaring)
        .distinct()
        .map(type -> nameOf(type) + "." + member)
        .toList();
  }

  static boolean allows(Class<?> owner, String member, String descriptor) {
    List<String> names = namesOf(owner, member);
    Type type = Type.getType(descriptor);
    Stream<Type> types =
        type.getSort() == Type.METHOD
            ? Stream.concat(Stream.of(type.getArgumentTypes()), Stream.of(type.getReturnType()))
            : Stream.of(type);
    return (isOpen(owner) || MEMBERS.has(names.get(0)) || isOfObject(names))
        && names.stream().noneMatch(REFUSED::has)
        && types.allMatch(AllowedList::mayHold);
  }

  private static boolean isOfObject(List<String> names) {
    return names.stream().anyMatch(name -> name.startsWith("java.lang.Object."));
  }

  /** Whether all of a class may be used, but for the members that are refused by name. */
  private static boolean isOpen(Class<?> type) {
    boolean isException =
        Throwable.class.isAssignableFrom(type) && type.getName().startsWith("java.");
    return (isException || CLASSES.has(nameOf(type))) && !REFUSED.has(nameOf(type));
  }

  private static boolean mayHold(Type type) {
    Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
    return element.getSort() != Type.OBJECT
        || find(element.getClassName())
            .map(one -> isOpen(one) || VALUES.has(nameOf(one)))
            .orElse(true);
  }

  /** Whether a member takes a file's name as its first argument, if that is a string. */
  static boolean opensNamedFile(String name) {
    return OPEN_A_NAMED_FILE.has(name);
  }

  /** Whether a member that is given a file leaves it as it is. */
  static boolean onlyReads(String name) {
    return ONLY_READ.has(name);
  }

  private static String nameOf(Class<?> type) {
    return type.getName().replace('$', '.');
  }
}
