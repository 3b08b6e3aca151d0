package dev.hookd.builder.lang.java;

import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.java.Members.Lookup;
import dev.hookd.builder.lang.java.Members.Member;
import dev.hookd.builder.platform.jvm.JavaOp;
import dev.hookd.builder.platform.jvm.Modifier;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Works out the text of an expression as far as literals and constants give it. */
final class Texts {
  /** Stands for a part that is not known. */
  static final String UNKNOWN = "{}";

  private static final int MOST_PARTS = 200;
  private static final Pattern FORMAT = Pattern.compile("%(?:\\d\\$)?[sd]");

  private final FileBinder file;
  private int partsLeft;

  Texts(FileBinder file) {
    this.file = file;
  }

  String of(Node node) {
    partsLeft = MOST_PARTS;
    return text(node, this::local);
  }

  private String local(int slot) {
    return text(file.statements.initializerOf(slot), this::local);
  }

  private String text(@Nullable Node node, IntFunction<String> slots) {
    if (node == null || --partsLeft < 0) {
      return UNKNOWN;
    }
    return switch ((JavaOp) node.op()) {
      case STRING -> node.value() == 0 ? UNKNOWN : node.name() + joined(node, slots);
      case PLUS -> joined(node, slots);
      case SLOT -> slots.apply(node.value());
      case NAME, SELECT -> constant(node);
      case CALL, MEMBER_CALL -> call(node, slots);
      case NEW ->
          node.name().equals("URI") && node.children().size() == 2
              ? text(node.child(1), slots)
              : UNKNOWN;
      default -> UNKNOWN;
    };
  }

  private String joined(Node node, IntFunction<String> slots) {
    var text = new StringBuilder();
    node.children().forEach(part -> text.append(text(part, slots)));
    return text.toString();
  }

  private String constant(Node name) {
    Lookup fields =
        name.is(JavaOp.NAME)
            ? file.names.inScope(name, false)
            : file.symbols.members.fields(typeNamed(name.child(0)), name.name());
    Decl field = fields.found().isEmpty() ? null : fields.found().get(0).decl();
    boolean isFixed =
        field != null && (field.kind() == DeclKind.CONSTANT || Modifier.FINAL.isOn(field));
    return field != null && isFixed ? text(field.body(), slot -> UNKNOWN) : UNKNOWN;
  }

  private Type typeNamed(Node name) {
    if (name.is(JavaOp.SELECT)) {
      return file.symbols.names.select(typeNamed(name.child(0)), name);
    }
    return name.is(JavaOp.NAME) ? file.symbols.names.simple(name) : Type.UNKNOWN;
  }

  private String call(Node call, IntFunction<String> slots) {
    int count = call.children().size();
    if (call.is(JavaOp.CALL)) {
      return helper(call, slots);
    }
    return switch (call.name()) {
      case "formatted" -> withoutFormats(text(call.child(0), slots));
      case "format", "create" -> count > 1 ? withoutFormats(text(call.child(1), slots)) : UNKNOWN;
      default -> UNKNOWN;
    };
  }

  /** A method that only returns gives its text; any other that is handed a path adds a base. */
  private String helper(Node call, IntFunction<String> slots) {
    List<String> given = call.children().stream().map(argument -> text(argument, slots)).toList();
    List<Member> methods = file.names.inScope(call, true).taking(given.size());
    Node body = methods.size() == 1 ? methods.get(0).decl().body() : null;
    if (body != null && body.children().size() == 1 && body.child(0).is(JavaOp.RETURN)) {
      int first = body.value();
      String text =
          text(
              body.child(0).child(0),
              slot ->
                  slot >= first && slot < first + given.size() ? given.get(slot - first) : UNKNOWN);
      if (!text.equals(UNKNOWN)) {
        return text;
      }
    }
    return !given.isEmpty() && given.get(0).startsWith("/")
        ? UNKNOWN + withoutFormats(given.get(0))
        : UNKNOWN;
  }

  private static String withoutFormats(String text) {
    return FORMAT.matcher(text).replaceAll(UNKNOWN);
  }
}
