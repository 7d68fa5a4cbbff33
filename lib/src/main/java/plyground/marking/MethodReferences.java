package plyground.marking;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Turns each method reference, such as {@code Sudoku::errors}, into a small method that makes the
 * call. The {@link Gate} then sees it like any other.
 */
final class MethodReferences implements Opcodes {
  private MethodReferences() {}

  static void spellOut(ClassNode type) {
    for (MethodNode method : List.copyOf(type.methods)) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof InvokeDynamicInsnNode lambda
            && lambda.bsm.getOwner().endsWith("/LambdaMetafactory")
            && lambda.bsmArgs[1] instanceof Handle target
            && !(target.getOwner().equals(type.name) && target.getName().startsWith("lambda$"))) {
          MethodNode caller =
              callerOf(
                  target,
                  Type.getArgumentTypes(lambda.desc),
                  "lambda$reference$" + type.methods.size());
          type.methods.add(caller);
          lambda.bsmArgs[1] =
              new Handle(
                  H_INVOKESTATIC,
                  type.name,
                  caller.name,
                  caller.desc,
                  (type.access & ACC_INTERFACE) != 0);
        }
      }
    }
  }

  /** {@code captured} holds the receiver's type, in a reference such as {@code list::add}. */
  private static MethodNode callerOf(Handle target, Type[] captured, String name) {
    Type owner = Type.getObjectType(target.getOwner());
    boolean isNew = target.getTag() == H_NEWINVOKESPECIAL;
    List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
    if (!isNew && target.getTag() != H_INVOKESTATIC) {
      parameters.add(0, captured.length > 0 ? captured[0] : owner);
    }
    Type result = isNew ? owner : Type.getReturnType(target.getDesc());
    MethodNode caller =
        new MethodNode(
            ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC,
            name,
            Type.getMethodDescriptor(result, parameters.toArray(Type[]::new)),
            null,
            null);
    if (isNew) {
      caller.visitTypeInsn(NEW, target.getOwner());
      caller.visitInsn(DUP);
    }
    for (Type parameter : parameters) {
      caller.visitVarInsn(parameter.getOpcode(ILOAD), caller.maxLocals);
      caller.maxLocals += parameter.getSize();
    }
    int opcode =
        switch (target.getTag()) {
          case H_INVOKESTATIC -> INVOKESTATIC;
          case H_INVOKEINTERFACE -> INVOKEINTERFACE;
          case H_INVOKEVIRTUAL -> INVOKEVIRTUAL;
          default -> INVOKESPECIAL;
        };
    caller.visitMethodInsn(
        opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
    caller.visitInsn(result.getOpcode(IRETURN));
    return caller;
  }
}
