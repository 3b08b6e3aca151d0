package dev.hookd.builder.syntax;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import org.treesitter.TSTree;

/**
 * Raw reads of native memory. Java 17 offers these only through {@code sun.misc.Unsafe}, which is
 * reached by handle so that a JDK without it fails here, with a {@link LinkageError}.
 */
final class NativeMemory {
  private static final MethodHandle GET_LONG;
  private static final MethodHandle GET_INT;
  private static final MethodHandle GET_SHORT;
  private static final MethodHandle TREE_ADDRESS;

  static {
    try {
      Class<?> type = Class.forName("sun.misc.Unsafe");
      Field instance = type.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      Object unsafe = instance.get(null);
      var lookup = MethodHandles.lookup();
      GET_LONG = lookup.bind(unsafe, "getLong", methodType(long.class, long.class));
      GET_INT = lookup.bind(unsafe, "getInt", methodType(int.class, long.class));
      GET_SHORT = lookup.bind(unsafe, "getShort", methodType(short.class, long.class));
      TREE_ADDRESS =
          MethodHandles.privateLookupIn(TSTree.class, lookup)
              .findGetter(TSTree.class, "ptr", long.class);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("native memory cannot be read", e);
    }
  }

  private NativeMemory() {}

  static long addressOf(TSTree tree) {
    try {
      return (long) TREE_ADDRESS.invokeExact(tree);
    } catch (Throwable e) {
      throw refused(e);
    }
  }

  static long int64(long address) {
    try {
      return (long) GET_LONG.invokeExact(address);
    } catch (Throwable e) {
      throw refused(e);
    }
  }

  static int int32(long address) {
    try {
      return (int) GET_INT.invokeExact(address);
    } catch (Throwable e) {
      throw refused(e);
    }
  }

  static int uint16(long address) {
    try {
      return Short.toUnsignedInt((short) GET_SHORT.invokeExact(address));
    } catch (Throwable e) {
      throw refused(e);
    }
  }

  private static LinkageError refused(Throwable cause) {
    return new LinkageError("native memory cannot be read", cause);
  }
}
