package plyground.marking;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds what the compiler took each name in a class of the key's to mean. */
final class References {
  /** JShell wraps each snippet in a class, such as REPL/$JShell$12B. Its types are nested in it. */
  private static final Pattern IN_A_SNIPPET = Pattern.compile("(REPL/\\$JShell\\$[^$]+)(.*)");

  /** A static member, as a {@link Snippet} spells it, and the internal name of its class. */
  record Use(String type, String name) {}

  private References() {}

  static String outermost(String internalName) {
    Matcher parts = IN_A_SNIPPET.matcher(internalName);
    return parts.matches() ? parts.group(1) : internalName;
  }

  static Set<Use> in(ClassNode type) {
    Set<Use> uses = new HashSet<>();
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof FieldInsnNode field && field.getOpcode() == Opcodes.GETSTATIC) {
          uses.add(new Use(field.owner, field.name));
        } else if (instruction instanceof MethodInsnNode call
            && call.getOpcode() == Opcodes.INVOKESTATIC) {
          uses.add(new Use(call.owner, call.name + "("));
          uses.add(new Use(call.owner, call.owner.substring(call.owner.lastIndexOf('$') + 1)));
        }
      }
    }
    uses.removeIf(use -> !IN_A_SNIPPET.matcher(use.type).matches() || use.name.isEmpty());
    return uses;
  }
}
