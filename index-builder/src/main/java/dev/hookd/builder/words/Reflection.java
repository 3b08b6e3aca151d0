package dev.hookd.builder.words;

import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.model.WordForm;
import dev.hookd.model.Words;
import java.util.Arrays;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the calls that look a function up by its name, which is a string or is computed. */
final class Reflection {
  private static final String BY_NAME =
      "methodcaller|attrgetter|getMethod|getDeclaredMethod|GetMethod|MethodByName";

  /** These take the name as one of several arguments, or in a way of their own. */
  private static final String AMONG_ARGUMENTS =
      "invoke|invokeMethod|invokeExactMethod|invokeStaticMethod|findMethod|findVirtual|findStatic"
          + "|InvokeMember|Invoke|InvokeRepeating|SendMessage|BroadcastMessage|StartCoroutine"
          + "|Reflect|__getattribute__|getattr_static|vars|__dict__|spyOn|object";

  private static final String IN_RUBY = "send|public_send|__send__";

  /** As variables have these names too, they count only before a bracket. */
  private static final String ALSO_IN_RUBY = "method|public_method|instance_method|try";

  private static final String ALL_AT_ONCE =
      "eval|getmembers|dir|getMethods|getDeclaredMethods|GetMethods|get_class_methods";
  private static final long[] FIRST_WORDS =
      hashes(BY_NAME, AMONG_ARGUMENTS, "getattr|globals|window|globalThis", ALL_AT_ONCE);
  private static final long[] RUBY_WORDS = hashes(IN_RUBY, ALSO_IN_RUBY);

  private static final long[] KOTLIN_LISTS =
      hashes(
          "memberFunctions|declaredFunctions|declaredMemberFunctions|declaredMembers|staticFunctions",
          "memberExtensionFunctions|declaredMemberExtensionFunctions|declaredMethods");

  /** Any object may have these, so they count only after {@link #A_CLASS}. */
  private static final long[] PLAIN_LISTS = hashes("members|functions|methods");

  private static final Pattern A_CLASS =
      Pattern.compile(
          "(?:[cCkK]la(?:ss|zz)|\\b(?:cls|java|kotlin|type)|companionObject)[?!]*\\s*\\.$");

  /** What stands before a list of methods, in Kotlin, Java and C#. */
  private static final Pattern LISTED_CLASS =
      Pattern.compile(
          "(?:\\b(?<type>\\w++)(?:::class(?:\\.java)?|\\.class)|typeof\\((?<typeOf>\\w++)\\)"
              + "|(?:this\\.|(?<![\\w.]))(?:javaClass|getClass\\(\\)|GetType\\(\\)))\\s*\\.$");

  private static final Set<String> IN_PYTHON = Set.of("methodcaller", "attrgetter");

  /** A class whose own static method is named like one of reflection's. */
  private static final Pattern HELPER = Pattern.compile("\\b[A-Z]\\w*+\\.$");

  private static final Pattern VARIABLE = Pattern.compile("(?<![\\w.:])(\\w++)\\s*\\.$");

  private static final Pattern PICKED =
      Pattern.compile("\\w++\\s*+\\.\\w++ \\{ it\\.name == \"\\w++\" }");

  /**
   * A name, a variable, or a string that spells no word, as {@code f"_{kind}"}. A piece of a name
   * is the scanner's, and an assignment is no look-up.
   */
  private static final String ARGUMENT =
      " *+(?:[\"':](?<literal>\\w++)[?!]?[\"']?(?= *[,)\\]\\n])"
          + "|f?[\"'](?:[_#]|\\{[^}]*+}|%s)++[\"']"
          + "|[a-zA-Z_@][\\w.]*+(?![\"']|] *=[^=]))";

  private static final Pattern LOOKUP =
      Pattern.compile(
          "(?:getattr\\( *+(?:(?<from>\\w++)|(?<object>[^,\\n]*+)),"
              + "|(?<module>globals)\\(\\)(?:\\[|\\.get\\()"
              + "|(?<global>window|globalThis)\\["
              + ("|(?<named>" + BY_NAME + ")\\(|")
              + ("(?<ruby>(?:" + IN_RUBY + ")[( ]|(?:" + ALSO_IN_RUBY + ")\\())")
              + ("(?:" + ARGUMENT + "|(?<pieced> *+f?[\"':\\[(]))"));

  /** Runs any text, or goes through all that a module or a class has. */
  private static final Pattern SWEEP =
      Pattern.compile(
          "(?<module>eval\\((?!\\))|globals\\(\\)\\.(?:items|values)|(?:getmembers|dir)\\(sys\\.modules)"
              + "|(?:getmembers|dir)\\((?<from>\\w++)"
              + "|(?:get(?:Declared)?Methods|GetMethods|get_class_methods)\\(");

  private static final Pattern CALL_BY_NAME =
      Pattern.compile("(?:" + AMONG_ARGUMENTS + ")(?:\\.get)?[(\\[][^\\n]*+");

  private static final Pattern QUOTED_NAME = Pattern.compile("[\"'](\\w++)[\"']");

  private static final Pattern APPLIED =
      Pattern.compile("\\w++\\((?:[^()]++|\\([^()]*+\\))*+\\)\\(");

  /** What holds the result of a look-up, as {@code action} in {@code action = getattr(}. */
  private static final Pattern HOLDER = Pattern.compile("(\\w++) :?= $");

  private static final Pattern PRIVATE_NAMES = Pattern.compile("[\"']_(?!_)|\\bdir\\(");

  /** Where the function ends in which a look-up's result is held. */
  private static final Pattern NEXT_FUNCTION = Pattern.compile("\\n {0,4}(?:async )?def ");

  /** PHP's callable of an object and a variable, up to that variable. */
  private static final Pattern CALLABLE =
      Pattern.compile("call_user_func\\w*+\\((?:\\[|array\\()(?<object>[^,]++), ?\\$$");

  private static final Pattern CALLER = Pattern.compile("call_user_func\\w*+\\(\\$$");
  private static final Pattern PIECED_IN_PHP =
      Pattern.compile("(?:(?:->|::)\\{[\"']|call_user_func)[^;]*+$");
  private static final Pattern CALLED_BRACES = Pattern.compile("[^{}]*+}\\(");
  private static final Pattern OWN_IN_PHP = Pattern.compile("(?:\\$this|self|static)$");

  private static final int LONGEST_CALL = 200;
  private static final int LONGEST_FUNCTION = 4_000;

  private static final int LONGEST_HOLDER = 60;

  private final Scanner scanner;
  private final Words.Builder words;
  private final Locals locals;
  private final Receivers receivers;
  private final boolean isRuby;

  /** Whether the file looks methods up by names that it does not spell at the look-up. */
  private boolean findsMethods;

  Reflection(
      Scanner scanner, Words.Builder words, Locals locals, Receivers receivers, String language) {
    this.receivers = receivers;
    this.scanner = scanner;
    this.words = words;
    this.locals = locals;
    isRuby = language.equals("ruby");
  }

  private static long[] hashes(String... alternatives) {
    return Stream.of(String.join("|", alternatives).split("\\|"))
        .mapToLong(Words::hash)
        .sorted()
        .toArray();
  }

  /** Takes any identifier. */
  void read(long hash, int start, int line) {
    if (Arrays.binarySearch(FIRST_WORDS, hash) < 0
        && !(isRuby && Arrays.binarySearch(RUBY_WORDS, hash) >= 0)) {
      return;
    }
    int end = Math.min(start + LONGEST_CALL, scanner.text.length);
    String code = scanner.latin1(start, end);
    Matcher sweep = SWEEP.matcher(code);
    if (sweep.lookingAt()) {
      readSweep(sweep, start, line);
      return;
    }
    Matcher byName = CALL_BY_NAME.matcher(code);
    if (byName.lookingAt()) {
      addQuoted(start, start + byName.end());
      return;
    }
    Matcher call = LOOKUP.matcher(code);
    if (!call.lookingAt()) {
      return;
    }
    if (call.group("literal") != null) {
      // Unlike most strings, this one is certainly a name.
      words.add(Words.hash(call.group("literal")), WordForm.TEXT, line);
    } else if (call.group("pieced") != null) {
      addPieced(line);
    } else {
      addComputed("", line);
      String receiver = receiverOf(call, code, start, line);
      addComputed(receiver, line);
      if (receiver.equals(Words.OWN_OBJECT) && mayBuildPrivateName(start, code)) {
        addComputed(Words.OWN_PRIVATE_MEMBER, line);
      }
      if (receiver.equals(Words.CALLED_OBJECT)) {
        addObject(objectOf(call, start), start, line);
      }
      findsMethods |= call.group("named") != null;
    }
  }

  private void addObject(String object, int start, int line) {
    String receiver = receivers.of(object, start, line);
    addComputed(receiver, line);
    if (!receiver.isEmpty() && !receiver.equals(Words.GIVEN_OBJECT)) {
      addComputed(Words.TYPED_OBJECT, line);
    }
  }

  private String objectOf(Matcher call, int start) {
    if (call.group("from") != null) {
      return call.group("from");
    }
    if (call.group("object") != null) {
      return call.group("object");
    }
    return call.group().startsWith("methodcaller") ? "" : before(start);
  }

  /** Once the file is read: any of its strings may be what such a look-up is given. */
  void addHeldNames() {
    if (findsMethods) {
      addQuoted(0, scanner.text.length);
    }
  }

  private void addQuoted(int start, int end) {
    for (Matcher name = QUOTED_NAME.matcher(scanner.latin1(start, end)); name.find(); ) {
      words.add(Words.hash(name.group(1)), WordForm.TEXT, scanner.lineAt(start + name.start()));
    }
  }

  private void readSweep(Matcher sweep, int start, int line) {
    String from = sweep.group("from");
    if (from != null) {
      addComputed("", line);
      addComputed(locals.has(Words.hash(from), line) ? "" : from, line);
    } else if (sweep.group("module") == null) {
      readMethodList(start, line);
    } else if (scanner.peek(start - 1) != '.' || !sweep.group().startsWith("eval")) {
      addComputed(Words.OWN_MODULE, line);
    }
  }

  /** Takes the place of a variable's name in PHP, which may be {@code $menu->$action()}. */
  void readVariable(int start, int end, int line) {
    int mark = start - (scanner.peek(start - 2) == '{' ? 3 : 2);
    boolean isSelected =
        (scanner.peek(mark) == '>' && scanner.peek(mark - 1) == '-')
            || (scanner.peek(mark) == ':' && scanner.peek(mark - 1) == ':');
    byte next = scanner.peek(scanner.peek(end) == '}' ? end + 1 : end);
    if (isSelected && (next == '(' || isBuiltAndCalled(start))) {
      addCalledInPhp(before(mark - 1), start, line);
    } else if (followsAPiece(start) && PIECED_IN_PHP.matcher(before(start)).find()) {
      addPieced(line);
    } else if (next == '(' || isGivenToACaller(start)) {
      addComputed(Words.CALLED_NAME, line);
    } else if (next == ']' || next == ')') {
      Matcher callable = CALLABLE.matcher(before(start));
      if (callable.find()) {
        addCalledInPhp(callable.group("object"), start, line);
      }
    }
  }

  /** As by <code>$this-&gt;{$name . 'Action'}()</code>. */
  private boolean isBuiltAndCalled(int variable) {
    int end = Math.min(variable + LONGEST_CALL, scanner.text.length);
    return scanner.peek(variable - 2) == '{'
        && CALLED_BRACES.matcher(scanner.latin1(variable, end)).lookingAt();
  }

  private boolean followsAPiece(int variable) {
    byte last = scanner.peek(scanner.peek(variable - 2) == ' ' ? variable - 3 : variable - 2);
    return last == '.' || last == '_' || last == '{';
  }

  private boolean isGivenToACaller(int variable) {
    return scanner.peek(variable - 2) == '(' && CALLER.matcher(before(variable)).find();
  }

  private void addCalledInPhp(String object, int start, int line) {
    boolean isOwn = OWN_IN_PHP.matcher(object).find();
    addCalled(isOwn, line);
    if (!isOwn) {
      addObject(object, start, line);
    }
  }

  /** Takes a look-up in JavaScript whose result is called, as {@code menu[action]()}. */
  void readIndex(SyntaxNode lookUp) {
    String object = lookUp.fieldText("object");
    // The binder knows what `this[action]()` may run.
    if (!object.equals("this") || !lookUp.fieldName().equals("function")) {
      int line = scanner.lineAt(lookUp.start());
      addCalled(object.equals("this") || object.startsWith("(this as "), line);
      addComputed(receivers.ofUntyped(object, line), line);
    }
  }

  /** Takes a member's name in Kotlin, where a class lists its functions in properties. */
  void readProperty(long hash, int start, int line) {
    if (Arrays.binarySearch(KOTLIN_LISTS, hash) >= 0
        || (Arrays.binarySearch(PLAIN_LISTS, hash) >= 0
            && A_CLASS.matcher(listedBefore(start)).find())) {
      readMethodList(start, line);
    }
  }

  /** Unless one is picked by its name, any method of a class that is named here may be run. */
  private void readMethodList(int start, int line) {
    findsMethods = true;
    addComputed("", line);
    String code = scanner.latin1(start, Math.min(start + LONGEST_CALL, scanner.text.length));
    String receiver = classBefore(start);
    if (!receiver.equals(Words.CALLED_OBJECT) && !PICKED.matcher(code).lookingAt()) {
      addComputed(receiver, line);
    }
  }

  /** The code before a member, with a variable's value in the place of that variable. */
  private String listedBefore(int start) {
    String code = before(start);
    Matcher variable = VARIABLE.matcher(code);
    if (!variable.find()) {
      return code;
    }
    String above = scanner.latin1(Math.max(0, start - LONGEST_FUNCTION), start);
    return Pattern.compile("\\b" + variable.group(1) + "(?:: [^=\\n]++)? ?= ([\\w.:()]++)[;\\r\\n]")
        .matcher(above)
        .results()
        .map(assignment -> assignment.group(1) + ".")
        .filter(value -> LISTED_CLASS.matcher(value).find())
        .reduce(code, (earlier, later) -> later);
  }

  /** Takes the line of a look-up whose name is put together from a piece in a string. */
  void addPieced(int line) {
    addComputed(Words.PIECED_NAME, line);
  }

  private void addCalled(boolean isOnOwnObject, int line) {
    addComputed("", line);
    addComputed(isOnOwnObject ? Words.OWN_OBJECT : Words.CALLED_OBJECT, line);
  }

  /** Empty if it is an object whose member is not seen to be called: most such are fields. */
  private String receiverOf(Matcher call, String code, int start, int line) {
    if (call.group("ruby") != null) {
      return scanner.peek(start - 1) == '.' && !before(start).endsWith("self.")
          ? Words.CALLED_OBJECT
          : Words.OWN_OBJECT;
    }
    String from = call.group("from");
    if (call.group("module") != null || call.group("global") != null) {
      return Words.OWN_MODULE;
    }
    if (call.group("named") != null) {
      if (scanner.peek(start - 1) == '.' && !IN_PYTHON.contains(call.group("named"))) {
        return HELPER.matcher(before(start)).find() ? "" : classBefore(start);
      }
      return call.group("named").equals("methodcaller") ? Words.CALLED_OBJECT : "";
    }
    boolean isCalled = APPLIED.matcher(code).lookingAt() || isHeldAndCalled(start);
    if ("self".equals(from) || "cls".equals(from)) {
      return isCalled ? Words.OWN_OBJECT : "";
    }
    if (from == null || locals.has(Words.hash(from), line)) {
      return isCalled ? Words.CALLED_OBJECT : "";
    }
    return isCalled && Character.isUpperCase(from.charAt(0)) ? Words.CALLED_OBJECT : from;
  }

  /** The receiver for the class whose methods are listed or searched here. */
  private String classBefore(int start) {
    Matcher listed = LISTED_CLASS.matcher(listedBefore(start));
    if (!listed.find()) {
      return Words.CALLED_OBJECT;
    }
    String type = listed.group("type") == null ? listed.group("typeOf") : listed.group("type");
    return type == null || type.equals("this") ? Words.OWN_OBJECT : type;
  }

  private boolean mayBuildPrivateName(int start, String code) {
    String[] above =
        NEXT_FUNCTION.split(scanner.latin1(Math.max(0, start - LONGEST_FUNCTION), start), -1);
    return PRIVATE_NAMES.matcher(above[above.length - 1] + code).find();
  }

  private boolean isHeldAndCalled(int start) {
    Matcher holder = HOLDER.matcher(before(start));
    if (!holder.find()) {
      return false;
    }
    String code = scanner.latin1(start, Math.min(start + LONGEST_FUNCTION, scanner.text.length));
    String rest = NEXT_FUNCTION.split(code, 2)[0];
    return Pattern.compile("(?<![\\w.])" + holder.group(1) + "\\(").matcher(rest).find();
  }

  private String before(int offset) {
    return scanner.latin1(Math.max(0, offset - LONGEST_HOLDER), Math.max(0, offset));
  }

  private void addComputed(String receiver, int line) {
    words.add(Words.hash(Words.computedOn(receiver)), WordForm.PREFIX, line);
  }
}
