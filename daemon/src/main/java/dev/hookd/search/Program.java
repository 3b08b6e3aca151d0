package dev.hookd.search;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The search programs, each with what its short options mean and which options take a value. Short
 * options are spelled as long ones, in ripgrep's or grep's words; a trailing {@code =} marks a
 * value. Options that are not listed take no value and change nothing that matters here.
 */
@SuppressWarnings("ImmutableEnumChecker") // The tables are only written by the constructor.
enum Program {
  GREP(
      """
      E:extended-regexp F:fixed-strings G:basic-regexp P:perl-regexp e:regexp= f:file= y:ignore-case
      x:word-regexp L:files-without-match n:line-number H:with-filename h:no-filename r:recursive
      R:recursive d:directories= D:devices= b:column q:quiet V:version
      """,
      "include exclude exclude-dir exclude-from include-dir label binary-files group-separator"),
  UGREP(
      """
      E:extended-regexp F:fixed-strings G:basic-regexp P:perl-regexp e:regexp= f:file= j:smart-case
      x:word-regexp L:files-without-match n:line-number H:with-filename h:no-filename r:recursive
      R:recursive d:directories= D:devices= k:column q:quiet V:version g:glob= t:type= O:type=
      M:exclude= N:exclude= J:jobs= K:range= +:heading
      """,
      "include exclude exclude-dir exclude-from include-dir label iglob file-type file-extension"),
  GIT_GREP(
      """
      E:extended-regexp F:fixed-strings G:basic-regexp P:perl-regexp e:regexp= f:file= q:quiet
      L:files-without-match n:line-number H:with-filename h:no-filename W:function-context
      p:function-context
      """,
      "max-depth threads"),
  RIPGREP(
      """
      F:fixed-strings P:perl-regexp e:regexp= f:file= S:smart-case s:case-sensitive x:word-regexp
      n:line-number N:no-line-number H:with-filename I:no-filename g:glob= t:type= T:type-not=
      r:replace= E:encoding= M:max-columns= j:threads= d:max-depth= p:pretty b:column q:quiet
      V:version h:help
      """,
      """
      iglob type-add type-clear color colors sort sortr max-filesize ignore-file pre pre-glob engine
      context-separator field-context-separator field-match-separator path-separator maxdepth
      dfa-size-limit regex-size-limit hostname-bin hyperlink-format generate
      """),
  AG(
      """
      Q:fixed-strings F:fixed-strings S:smart-case s:case-sensitive L:files-without-match H:heading
      G:file-search-regex= g:files= p:path-to-ignore= W:width= h:help
      """,
      "ignore ignore-dir depth pager workers"),
  ACK(
      """
      Q:fixed-strings S:smart-case I:case-sensitive L:files-without-match H:with-filename
      h:no-filename g:files= f:files t:type= T:type-not=
      """,
      "match ignore-dir ignore-file output pager type-add type-set files-from");

  private static final String SHARED =
      """
      i:ignore-case w:word-regexp v:invert-match l:files-with-matches c:count m:max-count=
      A:after-context= B:before-context= C:context= o:only-matching
      """;

  private final Map<Character, String> longNames = new HashMap<>();
  private final Set<String> valued = new HashSet<>();

  Program(String shortOptions, String otherValued) {
    valued.addAll(Vocabulary.words(otherValued));
    for (String option : Vocabulary.words(SHARED + shortOptions)) {
      String name = option.substring(2).replace("=", "");
      longNames.put(option.charAt(0), name);
      if (option.endsWith("=")) {
        valued.add(name);
      }
    }
  }

  static Optional<Program> named(String name) {
    return Optional.ofNullable(
        switch (name) {
          case "grep", "egrep", "fgrep", "ggrep", "rgrep", "zgrep" -> GREP;
          case "ugrep", "ug" -> UGREP;
          case "rg", "ripgrep" -> RIPGREP;
          case "ag" -> AG;
          case "ack", "ack-grep" -> ACK;
          default -> null;
        });
  }

  String longName(char option) {
    return longNames.getOrDefault(option, "");
  }

  boolean takesValue(String longName) {
    return valued.contains(longName);
  }
}
