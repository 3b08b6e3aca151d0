package dev.hookd.benchmark.accuracy.javac;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Lists one file's calls, instantiations and method references, with their targets. */
final class Sites extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private final Trees trees;
  private final Types types;
  private final Source source;
  private final Declarations declarations;
  private final List<ObjectNode> rows;

  Sites(JavacTask task, Source source, Declarations declarations, List<ObjectNode> rows) {
    trees = Trees.instance(task);
    types = task.getTypes();
    this.source = source;
    this.declarations = declarations;
    this.rows = rows;
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
    if (source.isWritten(tree)) {
      Element target = elementOf(tree.getMethodSelect());
      boolean builds = target != null && target.getKind() == ElementKind.CONSTRUCTOR;
      add(tree.getMethodSelect(), builds ? "super" : "call", target, tree.getArguments());
    }
    return super.visitMethodInvocation(tree, null);
  }

  @Override
  public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
    Tree name = className(tree.getIdentifier());
    // Enum constants are instantiations only inside javac.
    boolean isConstant =
        trees.getElement(getCurrentPath().getParentPath()) instanceof VariableElement variable
            && variable.getKind() == ElementKind.ENUM_CONSTANT;
    if (!isConstant && source.isWritten(name)) {
      ClassTree body = tree.getClassBody();
      Element target = body == null ? trees.getElement(getCurrentPath()) : targetOfAnonymous(body);
      add(name, "new", target, tree.getArguments());
    }
    return super.visitNewClass(tree, null);
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
    if (!(tree.getQualifierExpression() instanceof ArrayTypeTree)) {
      add(tree, "ref", trees.getElement(getCurrentPath()), List.of());
    }
    return super.visitMemberReference(tree, null);
  }

  private static Tree className(Tree type) {
    if (type instanceof ParameterizedTypeTree generic) {
      return className(generic.getType());
    }
    return type instanceof AnnotatedTypeTree annotated
        ? className(annotated.getUnderlyingType())
        : type;
  }

  /** The interface that an anonymous class implements, or the constructor that it calls. */
  private @Nullable Element targetOfAnonymous(ClassTree body) {
    if (!(elementOf(body) instanceof TypeElement type)) {
      return null;
    }
    if (!type.getInterfaces().isEmpty()) {
      return types.asElement(type.getInterfaces().get(0));
    }
    for (Tree member : body.getMembers()) {
      if (member instanceof MethodTree constructor
          && constructor.getReturnType() == null
          && constructor.getBody().getStatements().get(0) instanceof ExpressionStatementTree first
          && first.getExpression() instanceof MethodInvocationTree call) {
        return elementOf(call.getMethodSelect());
      }
    }
    return null;
  }

  private @Nullable Element elementOf(Tree child) {
    return trees.getElement(new TreePath(getCurrentPath(), child));
  }

  private void add(
      Tree name, String kind, @Nullable Element found, List<? extends ExpressionTree> arguments) {
    if (found == null || !isBound(found, kind, arguments)) {
      return;
    }
    Element target = declarations.original(found);
    Declarations.Place place = declarations.placeOf(target);
    if (place == null && target.getKind() == ElementKind.CONSTRUCTOR) {
      // A default constructor is found at its class.
      place = declarations.placeOf(target.getEnclosingElement());
    }
    Element caller = caller();
    Declarations.Place callerPlace = declarations.placeOf(caller);
    ObjectNode row =
        JsonNodeFactory.instance
            .objectNode()
            .put("file", source.file)
            .put("line", source.line(source.end(name) - 1))
            .put("name", Names.simple(target))
            .put("kind", kind)
            .put("caller", caller == null ? "" : Names.qualified(caller))
            .put("caller_line", callerPlace == null ? null : Long.valueOf(callerPlace.line()))
            .put("target", Names.signature(target, types))
            .put("target_file", place == null ? null : place.file())
            .put("target_line", place == null ? null : Long.valueOf(place.line()));
    ArrayNode also = row.putArray("also");
    if (place != null) {
      place.also().forEach(also::add);
    }
    rows.add(row);
  }

  /** An erroneous argument fits every overload, so javac's choice would be a guess. */
  private boolean isBound(Element target, String kind, List<? extends ExpressionTree> arguments) {
    return target.asType().getKind() != TypeKind.ERROR
        && (target instanceof ExecutableElement
            || (kind.equals("new") && target.getKind().isInterface()))
        && arguments.stream()
            .map(argument -> trees.getTypeMirror(new TreePath(getCurrentPath(), argument)))
            .noneMatch(type -> type == null || type.getKind() == TypeKind.ERROR);
  }

  private @Nullable Element caller() {
    for (TreePath path = getCurrentPath(); path != null; path = path.getParentPath()) {
      if (path.getLeaf() instanceof MethodTree || path.getLeaf() instanceof ClassTree) {
        Element around = trees.getElement(path);
        if (declarations.placeOf(around) != null) {
          return around;
        }
      }
    }
    return null;
  }
}
