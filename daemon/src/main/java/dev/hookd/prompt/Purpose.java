package dev.hookd.prompt;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a paragraph wants of the names in it. Its words only set the order and the size of a note.
 */
public enum Purpose {
  /** How it is connected: callers, callees, overrides, chains. */
  RELATIONS,
  /** How it works. */
  EXPLANATION,
  /** To change it. */
  WORK,
  /** The words do not tell, or are of another language. */
  UNCLEAR;

  private static final Pattern ALWAYS_RELATES =
      words(
          "callers?|callees?|call[ -](graph|tree|chain|sites?|path)|upstream|downstream|hops?|overrid(e|es|den|ers)|subclass\\w*|subtypes?|implement[eo]rs|hierarchy|usages");
  private static final Pattern WHO = words("who");
  private static final Pattern MAY_RELATE =
      words(
          "call(s|ed|ing)?|invo[kc]\\w+|use[sd]|users|referenc\\w+|depend\\w*|reach\\w*|trigger\\w*|impact\\w*|affect\\w*|chains?|implements?|implementations|extends?");
  private static final Pattern WHO_CALLS = words("who( \\w+){0,2} " + MAY_RELATE.pattern());
  private static final Pattern EXPLAINS =
      words(
          "explain\\w*|describe|understand|walk|flows?|how (does|do|is|are)|what happens|(go|goes|pass|passes) through|ends? up|step by step|why"
              + "|(path|way|route) from|(trace|show me|tell me) how|down to|leads? there|under the hood|where (does|do)(?!.*\\b(call|use|invok))");
  private static final Pattern ORDERS =
      Pattern.compile(
          "(?:^|[.!?:] |\\n ?|\\b(?:please|you|we|let'?s|to) )"
              + "(?:add|fix|change|rename|remove|delete|refactor|update|make|implement|move|write"
              + "|replace|extract|inline|simplify|convert|split|extend|modify|rewrite|set|drop) ",
          Pattern.CASE_INSENSITIVE);

  /** As a commit's subject or an issue's title starts. Such a verb can also shape an answer. */
  private static final Pattern TITLES =
      Pattern.compile(
          "(?:fix|feat|perf|refactor|bug)(?:\\([^)]*+\\))?!?: "
              + "|(?:allow|prevent|support|reject|avoid|handle|validate|deprecate|raise|throw) ",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern ASKS =
      Pattern.compile(
          "(?:^|[.!?:,;] |\\n ?)(?:who|what|which|where|list|find|show|trace|name|tell|give)\\b",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern SENTENCE_END = Pattern.compile("[.!?]\\s+");

  static Purpose of(String paragraph) {
    boolean relates = ALWAYS_RELATES.matcher(paragraph).find();
    boolean orders = ORDERS.matcher(paragraph).find();
    if (!orders && EXPLAINS.matcher(paragraph).find()) {
      return relates || WHO_CALLS.matcher(paragraph).find() ? RELATIONS : EXPLANATION;
    }
    if (SENTENCE_END.splitAsStream(paragraph).anyMatch(Purpose::asksForRelations)) {
      return RELATIONS;
    }
    if (orders) {
      return WORK;
    }
    if (relates || WHO.matcher(paragraph).find()) {
      return RELATIONS;
    }
    return TITLES.matcher(paragraph).lookingAt() ? WORK : UNCLEAR;
  }

  private static boolean asksForRelations(String sentence) {
    return ASKS.matcher(sentence).find()
        && Stream.of(ALWAYS_RELATES, WHO, MAY_RELATE).anyMatch(it -> it.matcher(sentence).find());
  }

  public boolean isQuestion() {
    return this == RELATIONS || this == EXPLANATION;
  }

  private static Pattern words(String alternatives) {
    return Pattern.compile("\\b(?:" + alternatives + ")\\b", Pattern.CASE_INSENSITIVE);
  }
}
