package dev.hookd.benchmark.accuracy.javac;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Where the corpus declares each class, method and constructor. */
final class Declarations {
  /** The line of a name, and the other lines that a tool may give for it. */
  record Place(String file, long line, List<Long> also) {}

  private final Trees trees;
  private final Elements elements;
  private final Types types;
  private final Map<Element, Place> places = new HashMap<>();
  private final List<Map.Entry<Element, ObjectNode>> rows = new ArrayList<>();

  Declarations(JavacTask task) {
    trees = Trees.instance(task);
    elements = task.getElements();
    types = task.getTypes();
  }

  void addAll(Source source) {
    new Scanner(source).scan(source.unit, null);
  }

  @Nullable Place placeOf(@Nullable Element element) {
    return places.get(element);
  }

  /** To be asked for once every file is added, since a method may override one in any. */
  List<ObjectNode> rows() {
    rows.forEach(row -> addOverridden(row.getKey(), row.getValue().putArray("overrides")));
    return rows.stream().map(Map.Entry::getValue).toList();
  }

  /** For {@code new T<>()} and some inherited members javac gives a copy of the symbol. */
  Element original(Element element) {
    if (places.containsKey(element) || !places.containsKey(element.getEnclosingElement())) {
      return element;
    }
    String signature = Names.signature(element, types);
    for (Element member :
        Objects.requireNonNull(element.getEnclosingElement()).getEnclosedElements()) {
      if (member.getKind() == element.getKind()
          && Names.signature(member, types).equals(signature)) {
        return member;
      }
    }
    return element;
  }

  private void addOverridden(Element element, ArrayNode into) {
    if (element.getKind() != ElementKind.METHOD) {
      return;
    }
    TypeElement owner = Names.owner(element);
    for (Element type : supertypes(owner.asType(), new LinkedHashSet<>())) {
      for (ExecutableElement upper : ElementFilter.methodsIn(type.getEnclosedElements())) {
        Place place = places.get(upper);
        if (place != null
            && upper.getSimpleName().equals(element.getSimpleName())
            && elements.overrides((ExecutableElement) element, upper, owner)) {
          into.addObject().put("file", place.file).put("line", place.line);
        }
      }
    }
  }

  private Set<Element> supertypes(TypeMirror type, Set<Element> seen) {
    for (TypeMirror parent : types.directSupertypes(type)) {
      if (parent.getKind() == TypeKind.DECLARED && seen.add(types.asElement(parent))) {
        supertypes(parent, seen);
      }
    }
    return seen;
  }

  private final class Scanner extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final Source source;

    Scanner(Source source) {
      this.source = source;
    }

    @Override
    public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
      Element type = trees.getElement(getCurrentPath());
      if (type != null && !tree.getSimpleName().isEmpty()) {
        String kind = type.getKind().isInterface() ? "interface" : "class";
        add(tree, type, source.end(tree.getModifiers()), List.of(), kind);
      }
      return super.visitClass(tree, null);
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
      Element method = trees.getElement(getCurrentPath());
      if (method != null && source.isWritten(tree)) {
        int beforeName =
            Math.max(source.end(tree.getModifiers()), source.end(tree.getReturnType()));
        if (method.getKind() == ElementKind.METHOD) {
          add(tree, method, beforeName, List.of(), "method");
        } else {
          add(tree, method, beforeName, lineOfClass(method), "constructor");
        }
      }
      return super.visitMethod(tree, null);
    }

    /** A record's component declares its accessor. */
    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
      Element field = trees.getElement(getCurrentPath());
      if (field != null
          && field.getKind() == ElementKind.FIELD
          && !field.getModifiers().contains(Modifier.STATIC)) {
        for (RecordComponentElement component : Names.owner(field).getRecordComponents()) {
          if (component.getSimpleName().equals(tree.getName())) {
            long line = source.lineOfName(Names.simple(field), source.start(tree.getType()));
            places.put(component.getAccessor(), new Place(source.file, line, lineOfClass(field)));
          }
        }
      }
      return super.visitVariable(tree, null);
    }

    private List<Long> lineOfClass(Element member) {
      return List.of(Objects.requireNonNull(places.get(Names.owner(member))).line);
    }

    private void add(Tree tree, Element element, int beforeName, List<Long> also, String kind) {
      long line =
          source.lineOfName(Names.simple(element), Math.max(source.start(tree), beforeName));
      places.put(element, new Place(source.file, line, also));
      ObjectNode row =
          JsonNodeFactory.instance
              .objectNode()
              .put("file", source.file)
              .put("line", line)
              .put("start", source.line(source.start(tree)))
              .put("end", source.line(source.end(tree) - 1))
              .put("name", Names.simple(element))
              .put("qualified", Names.signature(element, types))
              .put("kind", kind);
      rows.add(Map.entry(element, row));
    }
  }
}
