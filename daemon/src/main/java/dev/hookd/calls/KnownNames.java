package dev.hookd.calls;

import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Trait;
import java.util.Map;
import java.util.regex.Pattern;

/** The names by which a function is called though no code spells them, for each language. */
final class KnownNames {
  private static final Map<String, Pattern> TO_THE_LANGUAGE =
      Map.of(
          "ruby",
          Pattern.compile(
              "to_(s|str|a|ary|h|hash|proc|int|json|param)|each|hash|eql\\?|==|<=>|inspect|coerce"
                  + "|succ|as_json|initialize_\\w+|\\w+_missing\\??|included|extended|prepended"
                  + "|inherited|marshal_\\w+"),
          "php",
          Pattern.compile("__(?!construct)\\w+"),
          "python",
          Pattern.compile("__(getattr|dir)__|_(missing|generate_next_value)_"),
          "typescript",
          Pattern.compile("toJSON|toString|valueOf|then|handleEvent|\\[.*"),
          "c",
          Pattern.compile("main|w?(Win|Dll)Main|~.*"),
          "swift",
          Pattern.compile(
              "main|deinit|callAsFunction|build(Block|Optional|Either|Array|Expression|PartialBlock"
                  + "|FinalResult|LimitedAvailability)"),
          "dart",
          Pattern.compile("toJson|call|noSuchMethod"),
          "scala",
          Pattern.compile(
              "main|map|flatMap|withFilter|foreach|update|unapply(Seq)?|unary_.|\\w+_="),
          "kotlin",
          Pattern.compile("main"),
          "java",
          Pattern.compile("premain|agentmain"));

  /** So rare that they mean a tool's or a library's hook, even where code calls them too. */
  private static final Map<String, Pattern> TO_A_LIBRARY =
      Map.of(
          "python",
          Pattern.compile("pytest_\\w+|lambda_handler|load_tests|(setUp|tearDown)Module"),
          "c",
          Pattern.compile(
              "(to|from)_json|hash_value|PrintTo|(Java|JNI|PyInit|luaopen)_\\w+|LLVMFuzzer\\w+"),
          "csharp",
          Pattern.compile(
              "(Unsafe)?OnCompleted|ShouldSerialize\\w+|GetPinnableReference|BindAsync"));

  /** What a range's {@code for} and a lock's guard call. */
  private static final Pattern CPP_PROTOCOL = Pattern.compile("begin|end|(try_|un)?lock");

  /** What the standard library's templates and a coroutine call on a type that they are given. */
  private static final Pattern CPP_CUSTOMIZATION =
      Pattern.compile(
          "push_(back|front)|(de)?allocate|(try_|un)?lock_shared|await_(ready|suspend|resume|transform)"
              + "|get_return_object|(initial|final)_suspend|return_(value|void)|yield_value"
              + "|unhandled_exception");

  /** Those that they find by their arguments' types. C has no references, and so none of these. */
  private static final Pattern CPP_FOUND_BY_ARGUMENT = Pattern.compile("swap|begin|end");

  /** By these a library that is given an object or its class drives it. */
  private static final Pattern DUCK_PROTOCOL =
      Pattern.compile("read(line|into)?|write|flush|next|call|handle|process_\\w+");

  /** Syntax that is bound where types are known, and hooks that are also everyday names. */
  private static final Map<String, Pattern> TO_SOME_CODE =
      Map.of(
          "ruby",
          Pattern.compile("\\W+|to_\\w+|call|(index|show|new|create|edit|update|destroy)\\?"),
          "python",
          Pattern.compile(
              "_\\w+[^_]_|handler|read(line|into)?|write|flush|close|seek|tell|fileno|isatty|keys"),
          "typescript",
          Pattern.compile("next|return|throw|handler"),
          "c",
          Pattern.compile(
              "operator\\b.*|begin|end|swap|(try_|un)?lock|Init_\\w+|on_\\w+_\\w+|\\w+_(IRQ)?Handler"),
          "swift",
          Pattern.compile("\\W+|subscript"),
          "scala",
          Pattern.compile("apply"),
          "java",
          Pattern.compile("valueOf|fromString"),
          "csharp",
          Pattern.compile(
              "GetResult|Select(Many)?|Where|Slice|Configure(Services)?|Invoke(Async)?|(Try)?Parse"),
          "rust",
          Pattern.compile("(de)?serialize"));

  private static final Pattern SWIFT_INITIALIZER =
      Pattern.compile("init\\??\\((\\w+Literal|wrappedValue|rawValue|coder|from decoder)\\b");

  /** Those that Rails' other helpers, or the usual gems' views, call. */
  private static final Pattern RAILS_HELPER =
      Pattern.compile(
          "(link|button|mail)_to|url_(for|options)|default_url_options|(content|image|form|label"
              + "|submit|button|select|\\w+_field|check_box|text_area)_tag|tag|form_(for|with)|fields_for"
              + "|(asset|image|compute_asset)_(path|url|host)|distance_of_time_in_words|number_(to|with)_\\w+"
              + "|options_for_select|capture|render|sanitize|truncate|pluralize|t|translate|l|localize"
              + "|current_page\\?|page_entries_info|(will_)?paginate|resource(_name|_class)?|devise_mapping");

  private static final Pattern TEST_CASE =
      Pattern.compile("[tT]est.*|(Benchmark|Example|Fuzz)([A-Z_].*)?");

  private KnownNames() {}

  /** Whether a test runner finds it by its name. */
  static boolean isATestCase(Definition function) {
    return function.is(Trait.TEST)
        && !function.is(Trait.LOCAL)
        && function.kind().isFunction()
        && TEST_CASE.matcher(function.name()).matches();
  }

  /** Whether the language or its own library calls it, whoever else does. */
  static boolean isCalledImplicitly(Definition function, String language) {
    return isIn(TO_THE_LANGUAGE, function, language)
        || (function.kind() == DefinitionKind.CONSTRUCTOR
            && language.equals("swift")
            && SWIFT_INITIALIZER.matcher(function.signature().text()).find());
  }

  /** Whether a library or a tool may call it by its name, whoever else does. */
  static boolean isAHook(Definition function, String language) {
    return isIn(TO_A_LIBRARY, function, language)
        || (language.equals("c") && isOfACppProtocol(function));
  }

  private static boolean isOfACppProtocol(Definition function) {
    String name = function.name();
    if (CPP_FOUND_BY_ARGUMENT.matcher(name).matches()
        && function.signature().text().contains("&")
        && function.maxArguments() == (name.equals("swap") ? 2 : 1)) {
      return true;
    }
    return function.kind() == DefinitionKind.METHOD
        && (CPP_CUSTOMIZATION.matcher(name).matches()
            || (function.maxArguments() == 0 && CPP_PROTOCOL.matcher(name).matches()));
  }

  static boolean isOfAProtocol(Definition method) {
    return DUCK_PROTOCOL.matcher(method.name()).matches();
  }

  /** Whether its name would explain a function that nothing is seen to call. */
  static boolean isConventional(Definition function, String language) {
    return isIn(TO_SOME_CODE, function, language);
  }

  static boolean isRailsHelper(Definition method) {
    return RAILS_HELPER.matcher(method.name()).matches();
  }

  private static boolean isIn(Map<String, Pattern> table, Definition function, String language) {
    Pattern names = table.get(language);
    return names != null && names.matcher(function.name()).matches();
  }
}
