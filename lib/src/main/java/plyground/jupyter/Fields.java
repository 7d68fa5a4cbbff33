package plyground.jupyter;

import io.github.spencerpark.jupyter.kernel.BaseKernel;
import java.lang.reflect.Field;
import jdk.jshell.JShell;

/** Reaches the parts of the kernel that have no accessor. Each caller says what it does without. */
final class Fields {
  private Fields() {}

  static <T> T get(Object owner, String name, Class<T> type) throws ReflectiveOperationException {
    Object value = find(owner, name).get(owner);
    if (!type.isInstance(value)) {
      throw new NoSuchFieldException(name);
    }
    return type.cast(value);
  }

  static void set(Object owner, String name, Object value) throws ReflectiveOperationException {
    find(owner, name).set(owner, value);
  }

  static JShell shellOf(BaseKernel kernel) throws ReflectiveOperationException {
    return get(get(kernel, "evaluator", Object.class), "shell", JShell.class);
  }

  private static Field find(Object owner, String name) throws NoSuchFieldException {
    for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (field.getName().equals(name) && field.trySetAccessible()) {
          return field;
        }
      }
    }
    throw new NoSuchFieldException(name);
  }
}
