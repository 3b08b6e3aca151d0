package dev.hookd.builder.byname;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes and reads the nodes of sites, whose value packs an argument count and one flag. */
public final class Sites {
  public static final int ANY = Edges.ANY_ARGUMENTS;

  private static final int VEILED = 1;

  private Sites() {}

  /** A receiver that has no name. */
  public static Node leaf(Form form) {
    return Node.of(form);
  }

  public static Node text(String text) {
    return Node.of(Form.TEXT, text, 0);
  }

  public static Node member(Form form, Node receiver, String name, int line) {
    return Node.of(form, name, line, receiver);
  }

  public static Node member(Form form, Node receiver, @Nullable SyntaxNode name) {
    return name == null ? leaf(Form.VALUE) : member(form, receiver, plain(name), name.line());
  }

  /** A name's text without the quotes that let a keyword be one. */
  public static String plain(SyntaxNode name) {
    String text = name.text();
    return text.length() > 2 && text.charAt(0) == '`' ? text.substring(1, text.length() - 1) : text;
  }

  static Node bare(Form form, String name, int line, boolean veiled) {
    return Node.of(form, name, line, veiled ? VEILED : 0, List.of());
  }

  /** The same name and receiver in another role; what is no site stays as it is. */
  public static Node as(Form form, Node site, int arguments) {
    int value = ((arguments + 1) << 1) | (site.value() & VEILED);
    return isSite(site) ? Node.of(form, site.name(), site.line(), value, site.children()) : site;
  }

  /** Adds the labels of a call's arguments, for {@link ByNameLanguage#accepts}. */
  public static Node withLabels(Node site, List<String> labels) {
    var children = new ArrayList<>(site.children());
    labels.forEach(label -> children.add(text(label)));
    return Node.of(site.op(), site.name(), site.line(), site.value(), children);
  }

  public static List<String> labels(Node site) {
    return site.children().stream().filter(each -> each.is(Form.TEXT)).map(Node::name).toList();
  }

  public static boolean isSite(Node node) {
    return node.op() instanceof Form form && form.isSite();
  }

  public static @Nullable Node receiver(Node site) {
    return site.children().isEmpty() || site.child(0).is(Form.TEXT) ? null : site.child(0);
  }

  public static int arguments(Node site) {
    return (site.value() >> 1) - 1;
  }

  /** Whether it stands where names may mean members of a receiver that the code does not show. */
  public static boolean isVeiled(Node site) {
    return (site.value() & VEILED) != 0;
  }
}
