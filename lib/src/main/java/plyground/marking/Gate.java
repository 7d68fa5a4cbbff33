package plyground.marking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import plyground.core.internal.Steps;

/**
 * Rewrites a student's classes before they are loaded. Each loop and call counts {@link Steps}, and
 * each use of the library, of a file or of anything that is not allowed asks the {@link Guard}
 * first. So a refused call costs only the code that really makes it.
 */
final class Gate implements Opcodes {
  private static final String GUARD = Type.getInternalName(Guard.class);
  private static final String FIXED = Type.getInternalName(FixedChanceAndTime.class);
  private static final Set<String> FILES = Set.of("java/nio/file/Path", "java/io/File");

  /** The steps of a turn of a loop, of a call of one's own, of any other call, and of printing. */
  private static final int LOOP = 1;

  private static final int OWN_CALL = 3;
  private static final int CALL = 4;
  private static final int PRINTING = 50;

  /** The classes of this notebook, by their internal names. */
  private final Map<String, ClassNode> classes = new HashMap<>();

  private final Function<String, Owner> owners;

  /** {@code owners} says whose each class of the notebook is, by its internal name. */
  Gate(Function<String, Owner> owners) {
    this.owners = owners;
  }

  /** Reads a class. All the classes of a snippet must be read before any is rewritten. */
  ClassNode read(byte[] bytes) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, 0);
    classes.put(type.name, type);
    return type;
  }

  byte[] rewrite(ClassNode type) {
    type.methods.removeIf(method -> (method.name + method.desc).equals("finalize()V"));
    MethodReferences.spellOut(type);
    for (MethodNode method : type.methods) {
      if (method.instructions.size() > 0) {
        rewrite(method);
      }
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    // A ThreadLocalRandom can have no seed, so a Random takes its place.
    var random = new SimpleRemapper("java/util/concurrent/ThreadLocalRandom", "java/util/Random");
    type.accept(new ClassRemapper(writer, random));
    return writer.toByteArray();
  }

  private void rewrite(MethodNode method) {
    InsnList code = method.instructions;
    Map<AbstractInsnNode, InsnList> additions = new HashMap<>();
    for (AbstractInsnNode instruction : code) {
      if (instruction instanceof MethodInsnNode call) {
        additions.put(call, beforeCall(call, method.maxLocals));
      } else if (instruction instanceof FieldInsnNode field) {
        additions.put(field, guards(field.owner, field.name, field.desc, false));
      } else if (instruction instanceof TableSwitchInsnNode
          || instruction instanceof LookupSwitchInsnNode
          || (instruction instanceof JumpInsnNode jump
              && code.indexOf(jump.label) < code.indexOf(jump))) {
        additions.put(instruction, steps(LOOP));
      }
    }
    additions.forEach(code::insertBefore);
    code.insert(steps(OWN_CALL));
  }

  private InsnList beforeCall(MethodInsnNode call, int freeLocal) {
    InsnList before = guards(call.owner, call.name.replace("<init>", "new"), call.desc, true);
    if (!classes.containsKey(call.owner)) {
      before.add(steps(call.owner.equals("java/io/PrintStream") ? PRINTING : CALL));
    }
    before.add(fileGuards(call, freeLocal));
    before.add(madeRepeatable(call));
    return before;
  }

  /** A member may be inherited, so it is judged in each class outside the notebook that has it. */
  private InsnList guards(String owner, String member, String descriptor, boolean isCall) {
    InsnList code = new InsnList();
    if (classes.containsKey(owner) && owners.apply(owner) == Owner.SECRET) {
      code.add(guard(List.of("the key's " + member), false));
    }
    for (Class<?> type : outside(owner, member, descriptor).toList()) {
      boolean isAllowed = AllowedList.allows(type, member, descriptor);
      if (!isAllowed || (isCall && type.getName().startsWith("plyground."))) {
        code.add(guard(AllowedList.namesOf(type, member), isAllowed));
      }
    }
    if (owner.endsWith("SPIResolutionException")) {
      code.add(new MethodInsnNode(INVOKESTATIC, GUARD, "noteUnresolved", "()V"));
    }
    return code;
  }

  private Stream<Class<?>> outside(String owner, String member, String descriptor) {
    ClassNode own = classes.get(owner);
    if (own == null) {
      // An array has only the members of Object. A class that cannot be found cannot be linked.
      return AllowedList.find(owner.startsWith("[") ? "java/lang/Object" : owner).stream();
    }
    boolean isDeclared =
        own.methods.stream()
                .anyMatch(
                    one ->
                        one.name.replace("<init>", "new").equals(member)
                            && one.desc.equals(descriptor))
            || own.fields.stream()
                .anyMatch(one -> one.name.equals(member) && one.desc.equals(descriptor));
    return isDeclared
        ? Stream.empty()
        : Stream.concat(Stream.of(own.superName), own.interfaces.stream())
            .flatMap(above -> outside(above, member, descriptor))
            .filter(
                type ->
                    !type.isInterface()
                        || Stream.of(type.getMethods())
                            .anyMatch(one -> one.getName().equals(member)));
  }

  private static InsnList guard(List<String> names, boolean isAllowed) {
    return call(GUARD, "use(I)V", Guard.register(names, isAllowed));
  }

  private static InsnList steps(int count) {
    return call(Type.getInternalName(Steps.class), "take(J)V", (long) count);
  }

  private static InsnList call(String owner, String method, Number argument) {
    InsnList code = new InsnList();
    code.add(new LdcInsnNode(argument));
    int bracket = method.indexOf('(');
    code.add(
        new MethodInsnNode(
            INVOKESTATIC, owner, method.substring(0, bracket), method.substring(bracket)));
    return code;
  }

  /**
   * Takes the arguments off the stack, shows each file among them to the guard, and puts them back.
   */
  private InsnList fileGuards(MethodInsnNode call, int freeLocal) {
    InsnList code = new InsnList();
    String member = call.name.replace("<init>", "new");
    Class<?> owner = outside(call.owner, member, call.desc).findFirst().orElse(null);
    if (owner == null || Type.getInternalName(owner).equals("java/nio/file/Path")) {
      return code; // a path by itself is only a name
    }
    String name = AllowedList.namesOf(owner, member).get(0);
    List<Type> arguments = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    if (call.getOpcode() != INVOKESTATIC
        && !member.equals("new")
        && FILES.contains(Type.getInternalName(owner))) {
      arguments.add(0, Type.getType(owner));
    }
    InsnList back = new InsnList();
    boolean hasFile = false;
    int local = freeLocal;
    for (Type type : arguments) {
      code.insert(new VarInsnNode(type.getOpcode(ISTORE), local));
      back.add(new VarInsnNode(type.getOpcode(ILOAD), local));
      boolean isName =
          local == freeLocal
              && type.equals(Type.getType(String.class))
              && AllowedList.opensNamedFile(name);
      if (isName || FILES.contains(type.getInternalName())) {
        hasFile = true;
        back.add(new InsnNode(DUP));
        back.add(
            new MethodInsnNode(
                INVOKESTATIC,
                GUARD,
                AllowedList.onlyReads(name) ? "read" : "write",
                "(Ljava/lang/Object;)V"));
      }
      local += type.getSize();
    }
    code.add(back);
    return hasFile ? code : new InsnList();
  }

  /** Random numbers and the clock become {@link FixedChanceAndTime}. */
  private static InsnList madeRepeatable(MethodInsnNode call) {
    InsnList code = new InsnList();
    switch (call.owner + " " + call.name + call.desc) {
      case "java/util/Random <init>()V", "java/util/SplittableRandom <init>()V" -> {
        code.add(new MethodInsnNode(INVOKESTATIC, FIXED, "seed", "()J"));
        call.desc = "(J)V";
      }
      case "java/util/Collections shuffle(Ljava/util/List;)V",
          "java/util/concurrent/ThreadLocalRandom current()Ljava/util/concurrent/ThreadLocalRandom;",
          "java/lang/Math random()D",
          "java/lang/System nanoTime()J",
          "java/lang/System currentTimeMillis()J",
          "java/lang/Thread sleep(J)V" ->
          call.owner = FIXED;
      default -> {
        if (call.owner.startsWith("java/time/") && (call.name + call.desc).startsWith("now()")) {
          code.add(new MethodInsnNode(INVOKESTATIC, FIXED, "clock", "()Ljava/time/Clock;"));
          call.desc = call.desc.replace("()", "(Ljava/time/Clock;)");
        }
      }
    }
    return code;
  }
}
