package plyground.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.TypeReference;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * A step of the build, and no part of the jar. It starts each public method of the API with a call
 * of {@code Require.argument} for each parameter that is not {@code @Nullable}.
 *
 * <p>After a cell fails, its variables are null, so any method may be handed one. Written by hand,
 * these checks would add a thousand lines to source that students read.
 */
public final class NullGuards {
  private static final String REQUIRE = "plyground/core/internal/Require";
  private static final String ONE = "argument";
  private static final String MANY = "arguments";

  private final Map<String, ClassNode> classes = new HashMap<>();

  private NullGuards() {}

  /** Takes the folder of compiled classes, and changes them in place. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    var guards = new NullGuards();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
        var type = new ClassNode();
        new ClassReader(Files.readAllBytes(file)).accept(type, 0);
        guards.classes.put(type.name, type);
      }
    }
    for (ClassNode type : guards.classes.values()) {
      if (guards.guard(type)) {
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        Files.write(folder.resolve(type.name + ".class"), writer.toByteArray());
      }
    }
  }

  /** Whether the class has changed. A class that has its guards already stays as it is. */
  private boolean guard(ClassNode type) {
    boolean hasChanged = false;
    for (MethodNode method : type.methods) {
      ClassNode face = publicFace(type, method);
      if (face != null && needsGuards(type, method) && !hasGuards(method)) {
        InsnList guards = guards(face, method);
        hasChanged |= guards.size() > 0;
        method.instructions.insert(guards);
      }
    }
    return hasChanged;
  }

  /** The type by which a user calls the method: its own class, or an interface that declares it. */
  private @Nullable ClassNode publicFace(ClassNode type, MethodNode method) {
    boolean isApi =
        (type.access & Opcodes.ACC_PUBLIC) != 0
            && !type.name.matches(".*/(internal|cli|marking|build)/.*");
    if (isApi && type.methods.stream().anyMatch(other -> other.name.equals(method.name))) {
      return type;
    }
    return type.interfaces.stream()
        .filter(classes::containsKey)
        .map(name -> publicFace(Objects.requireNonNull(classes.get(name)), method))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private static boolean needsGuards(ClassNode type, MethodNode method) {
    int kinds = Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ABSTRACT;
    // A record that only stores what it is given cannot trip over a null.
    boolean onlyStores =
        type.superName.equals("java/lang/Record")
            && method.name.equals("<init>")
            && calls(method).allMatch(call -> call.owner.equals(type.superName));
    return (method.access & kinds) == Opcodes.ACC_PUBLIC
        && !method.name.equals("equals")
        && !onlyStores;
  }

  private static boolean hasGuards(MethodNode method) {
    return calls(method)
        .anyMatch(call -> call.owner.equals(REQUIRE) && List.of(ONE, MANY).contains(call.name));
  }

  private static Stream<MethodInsnNode> calls(MethodNode method) {
    return Arrays.stream(method.instructions.toArray())
        .filter(MethodInsnNode.class::isInstance)
        .map(MethodInsnNode.class::cast);
  }

  private static InsnList guards(ClassNode face, MethodNode method) {
    String owner = face.name.replaceAll(".*/", "").replace('$', '.');
    String call = method.name.equals("<init>") ? "new " + owner : owner + "." + method.name;
    Type[] types = Type.getArgumentTypes(method.desc);
    var guards = new InsnList();
    int slot = (method.access & Opcodes.ACC_STATIC) != 0 ? 0 : 1;
    for (int i = 0; i < types.length; slot += types[i++].getSize()) {
      if (types[i].getSort() >= Type.ARRAY
          && !isNullable(method, i, false)
          && !isAnswer(face, types[i])) {
        boolean isMany =
            (method.access & Opcodes.ACC_VARARGS) != 0
                && i == types.length - 1
                && !isNullable(method, i, true);
        guards.add(new VarInsnNode(Opcodes.ALOAD, slot));
        guards.add(new LdcInsnNode("\"" + nameOf(method, slot) + "\" of " + call));
        guards.add(
            new MethodInsnNode(
                Opcodes.INVOKESTATIC,
                REQUIRE,
                isMany ? MANY : ONE,
                "(Ljava/lang/Object;Ljava/lang/String;)V"));
      }
    }
    return guards;
  }

  /** A check takes a typed answer that is null for a blank one, and says so itself. */
  private static boolean isAnswer(ClassNode face, Type parameter) {
    return face.name.matches("plyground/exercise/\\w*Check")
        && parameter.getClassName().startsWith("java.lang.String");
  }

  /** Whether the parameter, or else each of its elements, is marked {@code @Nullable}. */
  private static boolean isNullable(MethodNode method, int parameter, boolean ofElements) {
    int target = TypeReference.newFormalParameterReference(parameter).getValue();
    return method.visibleTypeAnnotations != null
        && method.visibleTypeAnnotations.stream()
            .filter(mark -> mark.desc.endsWith("/Nullable;") && mark.typeRef == target)
            .anyMatch(mark -> (mark.typePath != null) == ofElements);
  }

  private static String nameOf(MethodNode method, int slot) {
    return method.localVariables.stream()
        .filter(variable -> variable.index == slot)
        .findFirst()
        .orElseThrow()
        .name;
  }
}
