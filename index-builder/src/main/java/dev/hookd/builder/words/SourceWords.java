package dev.hookd.builder.words;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.syntax.SyntaxTree;
import dev.hookd.builder.words.Scanner.Expect;
import dev.hookd.model.Spots;
import dev.hookd.model.WordForm;
import dev.hookd.model.Words;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The words of a parsed file that its binder has yet to account for: the identifiers that are no
 * declaration, local or key, and the words in strings. It reads only the tree, so it is the same
 * for every language, and sees what a lowering drops.
 */
public final class SourceWords {
  private static final Set<String> SELECTORS = Set.of(".", "?.", "->", "?->", "::", "&.");

  private static final Set<String> DUCK_TYPED = Set.of("python", "typescript", "ruby", "php");

  private static final Set<String> LOG_LEVELS =
      Set.of(
          ".trace .debug .info .warn .warning .exception .Debug .Info .Warn .Errorf .Fatalf"
              .split(" "));

  /** These run their first argument as code. */
  private static final Set<String> EVALUATORS =
      Set.of(
          "eval exec timeit .timeit instance_eval .instance_eval class_eval .class_eval"
              .split(" "));

  private static final Pattern LABEL =
      Pattern.compile(
          "((span|verbose|display)_)?name|(\\w+_)?id|label|title|description|help|reason");

  private static final Pattern RUNS =
      Pattern.compile("send|call|invoke|enqueue|dispatch|execute|schedule|signature");

  /** A string that is run as code, as by {@code setTimeout("tick()")}. */
  private static final Pattern ONE_CALL = Pattern.compile("(javascript:)?\\w++\\([^()]*+\\);?");

  private static final Pattern TAG = Pattern.compile("</[a-zA-Z]|<[a-zA-Z][\\w-]*+ [^<>=]*+=");

  private final SyntaxTree tree;
  private final boolean functionsAreValues;

  private final boolean callsBySource;
  private final boolean isKotlin;
  private final boolean isDuckTyped;

  /** As a macro does with {@code [<on_ $event>]}. */
  private final boolean pastesNames;

  private final Words.Builder words;
  private final Scanner scanner;
  private final Spots declared;
  private final Locals locals;
  private final Locals imports;
  private final Reflection reflection;
  private final IndexedCalls indexedCalls;
  private final PassedNames passedNames;
  private final JoinedNames joinedNames;
  private final GivenObjects givenObjects;
  private final Bridges bridges;
  private final Comments comments;

  /** The lines that start a test, whose title is no use of what it names. */
  private final Set<Integer> titled = new HashSet<>();

  /** All before this offset is done. What lies between tokens is a string's text, or space. */
  private int done;

  private String previous = "";
  private int annotationEnd;

  /** After a quote that is left open, code reads as strings. */
  private final boolean isMisquoted;

  private SourceWords(
      SyntaxTree tree, String language, List<Decl> declarations, Words.Builder words) {
    this.tree = tree;
    this.words = words;
    isMisquoted = tree.hasErrors();
    callsBySource = language.equals("typescript");
    isKotlin = language.equals("kotlin");
    isDuckTyped = DUCK_TYPED.contains(language);
    pastesNames = language.equals("rust");
    functionsAreValues = !language.equals("java");
    scanner = new Scanner(tree.source(), words);
    declared = declared(tree, declarations);
    locals =
        new Locals(
            declarations, EnumSet.of(DeclKind.LOCAL, DeclKind.PARAMETER, DeclKind.TYPE_PARAMETER));
    imports = new Locals(declarations, EnumSet.of(DeclKind.IMPORT));
    reflection =
        new Reflection(scanner, words, locals, new Receivers(scanner, declarations), language);
    passedNames = new PassedNames(scanner, words);
    joinedNames = new JoinedNames(scanner, words);
    givenObjects = new GivenObjects(scanner, words);
    indexedCalls = new IndexedCalls(scanner);
    bridges = new Bridges(scanner, words);
    comments = new Comments(scanner, language);
    for (Decl decl : declarations) {
      if (decl.name().isEmpty() && decl.isDefinition()) {
        titled.add(decl.line());
      }
    }
  }

  /**
   * Takes a file's tree and its declarations.
   *
   * @param written the file's text, which the tree's may differ from by a repair or a translation
   */
  public static Words of(
      String path, byte[] written, String language, SyntaxTree tree, List<Decl> declarations) {
    var words = new Words.Builder();
    new SourceWords(tree, language, declarations, words).walk();
    addLost(path, written, tree.source(), words);
    return words.build();
  }

  /** Beside a syntax error, what reads as a declaration may be a call. */
  private static Spots declared(SyntaxTree tree, List<Decl> declarations) {
    var flawed = new BitSet();
    for (SyntaxNode error : tree.errors()) {
      flawed.set(error.line());
      flawed.set(error.endLine(), error.endLine() + 2);
    }
    var spots = new Spots();
    for (Decl decl : declarations) {
      if (!flawed.get(decl.line())) {
        spots.add(decl.name(), decl.line());
      }
    }
    return spots;
  }

  /** The words that never reached the parser. */
  private static void addLost(String path, byte[] written, byte[] parsed, Words.Builder words) {
    if (!Arrays.equals(written, parsed)) {
      var kept = new Words.Builder();
      new Scanner(parsed, kept).scan(0, parsed.length, Expect.CODE, WordForm.TEXT);
      Words lost = TextWords.of(path, written).without(kept.build().spots());
      for (int i = 0; i < lost.size(); i++) {
        words.add(lost.hashAt(i), lost.formAt(i), lost.lineAt(i));
      }
    }
  }

  private void walk() {
    int end = tree.root().after();
    int index = 0;
    while (index < end) {
      var node = new SyntaxNode(tree, index);
      index = take(node) ? node.after() : index + 1;
    }
    stringUpTo(tree.source().length);
    reflection.addHeldNames();
  }

  /** Returns whether the nodes below this one are done with too. */
  private boolean take(SyntaxNode node) {
    Token token = Token.of(node);
    boolean isLeaf = node.isLeaf();
    if (token == Token.PASSED_OVER || (token == Token.STRING && isInert(node))) {
      stringUpTo(node.start());
      comments.read(node);
    } else if (!isLeaf || token == Token.STRING) {
      if (token == Token.ANNOTATION) {
        annotationEnd = Math.max(annotationEnd, node.end());
      } else if (callsBySource && indexedCalls.isCalledLookUp(node)) {
        reflection.readIndex(node);
      } else if (callsBySource && indexedCalls.isCalledByPieces(node)) {
        reflection.addPieced(scanner.lineAt(node.start()));
      }
      return false;
    } else {
      stringUpTo(node.start());
      leaf(node, token);
    }
    done = Math.max(done, node.end());
    return true;
  }

  private void leaf(SyntaxNode node, Token token) {
    int start = Math.max(done, node.start());
    switch (token) {
      case IDENTIFIER, TYPE_NAME -> identifier(node, token);
      case MARKUP -> TextWords.page(scanner, start, Math.max(start, node.end()));
      case RAW -> scanner.scan(start, node.end(), Expect.CODE, WordForm.MEMBER);
      default -> {
        if (node.isNamed() && scanner.holds('(', start, node.end())) {
          scanner.scan(start, node.end(), Expect.STRING, WordForm.STRING);
        }
      }
    }
    previous = node.type();
  }

  /** A docstring, a key, a label, or what is exported and from where. */
  private boolean isInert(SyntaxNode string) {
    SyntaxNode parent = string.parent();
    String field = string.fieldName();
    return (field.equals("key") && !string.has("interpolation"))
        || field.equals("source")
        || (parent != null && string.has("string_start") && isLabelOrExport(string, parent))
        || (parent != null
            && parent.is("expression_statement")
            && string.has("string_start")
            && !isMisquoted);
  }

  /** As in Python's {@code span(name="sync")} and {@code __all__ = ["sync"]}. */
  private static boolean isLabelOrExport(SyntaxNode string, SyntaxNode parent) {
    if (parent.is("keyword_argument")) {
      return !string.has("interpolation")
          && (string.text().indexOf('.') < 0 || parent.fieldText("name").equals("reason"))
          && LABEL.matcher(parent.fieldText("name")).matches()
          && !namesWhatIsRun(parent);
    }
    SyntaxNode around = parent.parent();
    return around != null && around.is("assignment") && around.fieldText("left").equals("__all__");
  }

  /** As in {@code app.send_task(name="sync")}. */
  private static boolean namesWhatIsRun(SyntaxNode argument) {
    SyntaxNode list = argument.parent();
    SyntaxNode call = list == null ? null : list.parent();
    SyntaxNode callee = call == null ? null : call.field("function");
    return callee != null
        && argument.fieldText("name").equals("name")
        && RUNS.matcher(callee.is("attribute") ? callee.fieldText("attribute") : callee.text())
            .lookingAt();
  }

  private void identifier(SyntaxNode node, Token token) {
    long hash = Words.hash(tree.source(), node.start(), node.end());
    int line = scanner.lineAt(node.start());
    boolean isMember = previous.length() <= 3 && SELECTORS.contains(previous);
    boolean isVariable = previous.equals("$");
    if (isVariable) {
      reflection.readVariable(node.start(), node.end(), line);
    }
    if (callsBySource && !isMember) {
      bridges.read(hash, node.start(), node.end());
    }
    if (isDuckTyped) {
      givenObjects.read(hash, node.end(), line);
    }
    if (declared.has(hash, line)) {
      return;
    }
    reflection.read(hash, node.start(), line);
    if (isKotlin && isMember) {
      reflection.readProperty(hash, node.start(), line);
    }
    if (pastesNames && scanner.peek(node.end() - 1) == '_') {
      words.add(hash, WordForm.PREFIX, line);
      if (scanner.peek(node.start() - 1) == '<' && scanner.peek(node.start() - 2) == '[') {
        reflection.addPieced(line);
      }
    }
    if (!isMember && (isVariable || isKey(node) || locals.has(hash, line))) {
      return;
    }
    boolean mayBeFunction =
        token == Token.IDENTIFIER
            && (functionsAreValues || previous.equals("::") || nextAfter(node) == '(');
    if (isMember || !imports.has(hash, line)) {
      WordForm form = isMember ? WordForm.MEMBER : WordForm.NAME;
      words.add(hash, mayBeFunction ? form : WordForm.NO_FUNCTION, line);
    } else if (mayBeFunction) {
      words.add(hash, WordForm.LIBRARY, line);
    }
  }

  /** A name before ":" or "=" labels an argument or an entry, or is assigned to. */
  private boolean isKey(SyntaxNode node) {
    int at = skipSpaces(node.end());
    byte next = scanner.peek(at);
    byte second = scanner.peek(at + 1);
    return (next == '=' && second != '=' && second != '>' && second != '~')
        || (next == ':' && second != ':' && at == node.end() && !previous.equals("?"));
  }

  private byte nextAfter(SyntaxNode node) {
    return scanner.peek(skipSpaces(node.end()));
  }

  private int skipSpaces(int from) {
    int at = from;
    while (Character.isWhitespace(scanner.peek(at))) {
      at++;
    }
    return at;
  }

  private void stringUpTo(int end) {
    int start = done;
    while (start < end && tree.source()[start] <= ' ' && tree.source()[start] > 0) {
      start++;
    }
    if (start < end && (titled.isEmpty() || !titled.contains(scanner.lineAt(start)))) {
      String function = functionGiven(start);
      if (scanner.holds('<', start, end) && TAG.matcher(scanner.latin1(start, end)).find()) {
        TextWords.page(scanner, start, end);
      } else if (end < annotationEnd && isOneName(start, end)) {
        scanner.scan(start, end, Expect.CODE, WordForm.TEXT);
      } else if (isScript(start, end) || EVALUATORS.contains(function)) {
        scanner.scan(start, end, Expect.CODE, WordForm.TEXT);
      } else if (!LOG_LEVELS.contains(function)) {
        scanner.scan(start, end, Expect.STRING, WordForm.STRING);
        passedNames.read(start, end);
        joinedNames.read(start, end);
      }
    }
    done = Math.max(done, end);
  }

  private boolean isScript(int start, int end) {
    byte last = scanner.peek(end - 1);
    return (last == ')' || last == ';')
        && (callsBySource || scanner.peek(start + "javascript".length()) == ':')
        && ONE_CALL.matcher(scanner.latin1(start, end)).matches();
  }

  private boolean isOneName(int start, int end) {
    return scanner.latin1(start, end).chars().allMatch(Character::isJavaIdentifierPart);
  }

  /** The function whose first argument a string is, behind a dot if it is a method; or empty. */
  private String functionGiven(int string) {
    int open = scanner.peek(string - 1) == '(' ? string - 1 : string - 2;
    if (scanner.peek(open) != '(' || isMisquoted) {
      return "";
    }
    int name = open;
    while (Character.isLetter(scanner.peek(name - 1)) || scanner.peek(name - 1) == '_') {
      name--;
    }
    String function = scanner.latin1(name, open);
    return scanner.peek(name - 1) == '.' ? "." + function : function;
  }
}
