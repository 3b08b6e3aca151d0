package dev.hookd.builder.byname;

import dev.hookd.builder.facts.LimitException;

/** The keys under which declarations are published. A qualified name, with dots, is its own key. */
public final class Keys {
  private static final int LONGEST_PATH = 4096;

  /** Imports that hold in every file. */
  public static final String GLOBAL_IMPORTS = "*";

  /** Declarations that build an instance without naming its type. */
  public static final String UNNAMED_CREATIONS = "new()";

  private Keys() {}

  /** Every function, method and macro of a name. */
  public static String functions(String name) {
    return "(" + name;
  }

  /** The constructors that extensions give to types of a name. */
  public static String addedConstructors(String typeName) {
    return "+" + typeName;
  }

  static String variables(String name) {
    return "=" + name;
  }

  static String types(String name) {
    return "<" + name;
  }

  static String namespace(String path) {
    return path + ".";
  }

  static String outOfLine(String owner, String name) {
    return lastName(owner) + "::" + name;
  }

  public static String join(String path, String name) {
    if (path.length() > LONGEST_PATH) {
      throw new LimitException(
          "a namespace or type has a path of over " + LONGEST_PATH + " characters");
    }
    return path.isEmpty() ? name : path + "." + name;
  }

  public static String lastName(String path) {
    return path.substring(path.lastIndexOf('.') + 1);
  }
}
