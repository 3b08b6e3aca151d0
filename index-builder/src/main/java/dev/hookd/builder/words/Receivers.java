package dev.hookd.builder.words;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.model.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the text nearby tells of the object on which a method is looked up by a computed name. */
final class Receivers {
  /** These lead from a value to its class, or back. */
  private static final Set<String> DETOURS =
      Set.of("new class java javaClass getClass GetType ValueOf TypeOf Elem as any".split(" "));

  private static final Pattern NAME = Pattern.compile("\\w++");
  private static final String TYPE = "(?:\\w++(?:\\.|::|\\\\))*?([A-Z]\\w*+)";

  /** As {@code v: Pump}, {@code Pump v}, Go's {@code v *Pump} and {@code v = Pump.new}. */
  private static final String DECLARATION =
      String.join(
          "|",
          "\\b%1$s\\??: ?[\"']?(?:Optional\\[)?" + TYPE,
          "\\b([A-Z]\\w*+)(?:<[^()]*?>)?\\?? \\$?%1$s\\b",
          "\\b%1$s \\*?" + TYPE,
          "\\b%1$s ?(?:\\|\\||:)?= ?(?:new \\\\?|&)?" + TYPE + "(?:[({;]|\\.new\\b)");

  private static final int FARTHEST_DECLARATION = 6_000;

  private final Scanner scanner;
  private final List<Decl> declarations;
  private @Nullable Locals parameters;

  Receivers(Scanner scanner, List<Decl> declarations) {
    this.scanner = scanner;
    this.declarations = declarations;
  }

  /**
   * The name of its class; else {@link Words#GIVEN_OBJECT} for a parameter; else empty.
   *
   * @param object code that ends with the object
   */
  String of(String object, int offset, int line) {
    String name = lastNameIn(object);
    if (name.isEmpty() || Character.isUpperCase(name.charAt(0))) {
      return name;
    }
    String type = declaredTypeOf(name, offset);
    return !type.isEmpty() ? type : ofUntyped(name, line);
  }

  /** As {@link #of}, for a language whose binder follows a look-up on a known class itself. */
  String ofUntyped(String object, int line) {
    if (parameters == null) {
      parameters = new Locals(declarations, EnumSet.of(DeclKind.PARAMETER));
    }
    return parameters.has(Words.hash(lastNameIn(object)), line) ? Words.GIVEN_OBJECT : "";
  }

  private static String lastNameIn(String code) {
    String last = "";
    for (Matcher name = NAME.matcher(code); name.find(); ) {
      last = DETOURS.contains(name.group()) ? last : name.group();
    }
    return last;
  }

  private String declaredTypeOf(String variable, int offset) {
    String above = scanner.latin1(Math.max(0, offset - FARTHEST_DECLARATION), offset);
    String type = "";
    for (Matcher found = Pattern.compile(DECLARATION.formatted(variable)).matcher(above);
        found.find(); ) {
      for (int group = 1; group <= found.groupCount(); group++) {
        type = found.group(group) == null ? type : found.group(group);
      }
    }
    return type.equals("Any") ? "" : type;
  }
}
