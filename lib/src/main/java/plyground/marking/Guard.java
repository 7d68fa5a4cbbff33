package plyground.marking;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import plyground.exercise.internal.credit.CheckFailed;
import plyground.exercise.internal.credit.Verdict;

/**
 * What a student's code calls, once the {@link Gate} has rewritten it. A worker marks one notebook
 * at a time, and {@link #begin} clears all that is kept here.
 */
public final class Guard {
  /** The folder of the notebook. The one above it also holds the kit's data, and nothing else. */
  private static final Path FOLDER = Path.of("").toAbsolutePath();

  private record Member(List<String> names, boolean isAllowed) {}

  private static final List<Member> MEMBERS = new ArrayList<>();
  private static final BitSet PASSED = new BitSet();

  private static Members solvers = Members.of(List.of());
  private static Members extra = Members.of(List.of());
  private static Set<Path> readOnly = Set.of();
  private static Set<Path> hidden = Set.of();
  private static boolean hasMetUnresolved;

  private Guard() {}

  static void begin(Set<Path> filesOfTheKit, Set<Path> hiddenFiles) {
    MEMBERS.clear();

    readOnly = filesOfTheKit;
    hidden = hiddenFiles;
  }

  /** Sets which solvers are refused from now on, and what is allowed beyond the usual. */
  static void enforce(Members refused, Members allowed) {
    solvers = refused;
    extra = allowed;
    PASSED.clear();
  }

  static int register(List<String> names, boolean isAllowed) {
    MEMBERS.add(new Member(names, isAllowed));
    return MEMBERS.size() - 1;
  }

  /** Whether a method was called, since the last call of this, that needs a missing name. */
  static boolean takeUnresolved() {
    boolean hasMet = hasMetUnresolved;
    hasMetUnresolved = false;
    return hasMet;
  }

  /** Comes before the use of a member that is, or may be, refused. */
  public static void use(int id) {
    if (!PASSED.get(id)) {
      require(MEMBERS.get(id));
      PASSED.set(id);
    }
  }

  private static void require(Member member) {
    String name =
        member
            .names
            .get(0)
            .replaceFirst("^(?:[a-z]\\w*\\.)+", "")
            .replaceFirst("(.*)\\.new$", "new $1");
    if (member.names.stream().anyMatch(extra::has)) {
      return;
    }
    if (!member.isAllowed) {
      throw refusal("Your code uses " + name + ", which marking does not allow.");
    }
    if (member.names.stream().anyMatch(solvers::has)) {
      throw refusal(
          "Your code calls "
              + name
              + ". That does the very work that the question asks of you, so marking refuses it.");
    }
  }

  /** Comes before a call that reads a file, which is a path, a {@code File} or a name. */
  public static void read(@Nullable Object file) {
    inside(file);
  }

  /** Comes before a call that may write to a file. */
  public static void write(@Nullable Object file) {
    if (readOnly.contains(inside(file))) {
      throw refusal("Your code writes to a file of the kit, which marking does not allow.");
    }
  }

  /** The message names no path, since a hidden test could have given it. */
  private static Path inside(@Nullable Object file) {
    boolean isPlain =
        file instanceof String
            || (file != null
                && (file.getClass() == File.class || file.getClass() == FOLDER.getClass()));
    try {
      Path path = FOLDER.resolve(String.valueOf(isPlain ? file : "/")).normalize();
      if (path.startsWith(FOLDER.getParent()) && !hidden.contains(path)) {
        return path;
      }
    } catch (InvalidPathException noFile) {
      throw refusal("Your code names a file that cannot exist.");
    }
    throw refusal(
        "Your code opens a file outside its own folder and the kit's data, which marking does not allow.");
  }

  private static CheckFailed refusal(String message) {
    return new CheckFailed(Verdict.nothing(Verdict.Status.NOT_ALLOWED, message));
  }

  /** Comes before JShell's error for a method that uses a name which is not declared yet. */
  public static void noteUnresolved() {
    hasMetUnresolved = true;
  }
}
