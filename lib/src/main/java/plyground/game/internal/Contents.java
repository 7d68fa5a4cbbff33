package plyground.game.internal;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What a home-made position holds, arrays included, which a record's own text leaves out. */
public final class Contents {
  private Contents() {}

  static String of(Object position) {
    return Arrays.deepToString(fieldsOf(position).toArray());
  }

  /** Only records are read: a class may keep a cache in its fields, which is free to change. */
  public static List<Object> fieldsOf(Object position) {
    List<Object> values = new ArrayList<>();
    if (position instanceof Record) {
      for (Field field : position.getClass().getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
          try {
            values.add(field.get(position));
          } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
          }
        }
      }
    }
    return values;
  }
}
