package plyground.cli;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreeScanner;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.JavaSyntax;
import plyground.core.internal.UserFiles;

/** One of a student's Java files, with the names that it declares and uses. */
final class JavaSource {
  private static final int MOST_MEGABYTES = 10;

  final Path path;
  final JavaFileObject code;
  private final Set<String> types = new HashSet<>();
  private final Set<String> uses = new HashSet<>();
  private @Nullable String mainClass;

  JavaSource(Path path) {
    this.path = path;
    String text = UserFiles.readLoosely(path, MOST_MEGABYTES);
    code = JavaSyntax.source(String.valueOf(path.getFileName()), text);
    CompilationUnitTree file = JavaSyntax.parse(text).file();
    new Names(file.getPackageName() == null ? "" : file.getPackageName() + ".").scan(file, null);
  }

  /** The class that holds a main method, by the name that starts it. */
  Optional<String> mainClass() {
    return Optional.ofNullable(mainClass);
  }

  boolean needs(JavaSource other) {
    return other.types.stream().anyMatch(uses::contains);
  }

  private final class Names extends TreeScanner<Void, Void> {
    private final String home;
    private final Deque<String> around = new ArrayDeque<>();

    Names(String home) {
      this.home = home;
    }

    @Override
    public Void visitClass(ClassTree type, Void none) {
      if (around.isEmpty()) {
        types.add(type.getSimpleName().toString());
      }
      around.addLast(type.getSimpleName().toString());
      super.visitClass(type, null);
      around.removeLast();
      return null;
    }

    @Override
    public Void visitMethod(MethodTree method, Void none) {
      if (method.getName().contentEquals("main") && (mainClass == null || around.size() == 1)) {
        mainClass = home + String.join("$", around);
      }
      return super.visitMethod(method, null);
    }

    @Override
    public Void visitIdentifier(IdentifierTree name, Void none) {
      uses.add(name.getName().toString());
      return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree member, Void none) {
      uses.add(member.getIdentifier().toString());
      return super.visitMemberSelect(member, null);
    }
  }
}
