package dev.hookd.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.search.Symbol.Extent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternsTest {
  /** Ways to ask for a name, as extended and as basic patterns. */
  private static final List<List<String>> FRAMES =
      List.of(
          List.of("%s", "%s"),
          List.of("\\b%s\\b", "\\<%s\\>"),
          List.of("%s\\(", "%s("),
          List.of("\\.%s\\s*\\(", "\\.%s[[:space:]]*("),
          List.of("^\\s*(async )?def %s", "^ *\\(async \\)\\?def %s"),
          List.of("func.*%s", "func.*%s"),
          List.of("(?:class|struct)\\s+%s", "\\(class\\|struct\\) \\+%s"),
          List.of("store\\.%s", "store\\.%s"),
          List.of("public .* %s\\(", "public .* %s("));

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          total => total mention open
          \\btotal\\b => total mention whole
          total\\( => total call whole
          def total => total definition open
          Cart\\.total => Cart.total mention open
          Cart#total => Cart.total mention open
          self\\.total\\( => total call whole
          Cart\\.prototype\\.total => Cart.total mention open
          func \\(c \\*Cart\\) Total\\( => Cart.Total definition whole
          Money totalOf => totalOf definition open
          total\\(.*\\): number => total definition whole
          total\\(\\) \\{ => total definition whole
          new Cart\\( => Cart call whole
          implements .*Priced => Priced subtypes open
          class \\w+\\(Priced\\) => Priced subtypes whole
          impl Priced for => Priced subtypes whole
          from shop import total => total import open, shop import whole?
          const \\{ useCart \\} => useCart mention whole
          ctx context\\.Context => context.Context mention open, ctx mention whole?
          def render_\\w+ => render_ definition prefix?
          def .*_handler => _handler definition suffix?
          \\w+Sprayer => Sprayer mention suffix?
          handle.*Error => handle mention open?, Error mention open?
          "picked_at" => picked_at mention whole?
          open|close => open mention open?, close mention open?
          failed to call parse_yaml => parse_yaml mention open?
          """)
  void tellsQualifierRoleAndExtent(String pattern, String expected) {
    Names names = read(pattern, Dialect.EXTENDED);
    List<String> described = new ArrayList<>();
    names.symbols().forEach(symbol -> described.add(describe(symbol)));
    names.guesses().forEach(guess -> described.add(describe(guess) + "?"));

    assertEquals(expected, String.join(", ", described));
  }

  @Test
  void everyNameOfAnAlternationIsFoundInOrderInBothDialects() {
    Random random = new Random(4);
    for (int round = 0; round < 1_000; round++) {
      List<String> names = new ArrayList<>();
      List<String> extended = new ArrayList<>();
      List<String> basic = new ArrayList<>();
      for (int i = random.nextInt(6); i >= 0; i--) {
        String name = randomName(random) + i;
        List<String> frame = FRAMES.get(random.nextInt(FRAMES.size()));
        names.add(name);
        extended.add(frame.get(0).formatted(name));
        basic.add(frame.get(1).formatted(name));
      }

      assertEquals(names, namesIn(String.join("|", extended), Dialect.EXTENDED));
      assertEquals(names, namesIn(String.join("\\|", basic), Dialect.BASIC));
    }
  }

  @Test
  void theNamesOfAPatternMadeOfGroupsAreThoseThatItMatches() {
    Random random = new Random(5);
    for (int round = 0; round < 500; round++) {
      StringBuilder pattern = new StringBuilder("x_");
      int combinations = 1;
      for (int group = random.nextInt(3); group >= 0; group--) {
        int choices = 2 + random.nextInt(2);
        combinations *= choices;
        pattern.append(random.nextBoolean() ? "(" : "(?:");
        for (int choice = 0; choice < choices; choice++) {
          pattern.append(choice > 0 ? "|" : "").append(randomName(random)).append(choice);
        }
        pattern.append(')');
      }

      List<String> names = namesIn(pattern.toString(), Dialect.EXTENDED);
      assertEquals(combinations, names.size(), pattern::toString);
      assertTrue(names.stream().allMatch(Pattern.compile(pattern.toString()).asMatchPredicate()));
    }
  }

  @Test
  void anyTextGivesNamesOrAReason() {
    Random random = new Random(6);
    String[] pieces =
        "\\ ( ) [ ] { } | * + ? . ^ $ ?: ?< \\b \\w - : , 1 a B _ def func ' é \0".split(" ");
    for (int round = 0; round < 10_000; round++) {
      StringBuilder pattern = new StringBuilder();
      for (int i = random.nextInt(12); i >= 0; i--) {
        pattern.append(random.nextInt(8) == 0 ? " " : pieces[random.nextInt(pieces.length)]);
      }
      Names names = read(pattern.toString(), Dialect.values()[round % 3]);

      assertEquals(names.symbols().isEmpty(), !names.reason().isEmpty(), pattern::toString);
      for (Symbol symbol : names.symbols()) {
        assertTrue(symbol.name().codePoints().allMatch(Character::isJavaIdentifierPart));
        assertTrue(symbol.extent() == Extent.WHOLE || symbol.extent() == Extent.OPEN);
      }
    }
  }

  @Test
  void patternsThatMultiplyOrNestAreBounded() {
    assertTimeoutPreemptively(
        Duration.ofSeconds(20),
        () -> {
          assertTrue(read("(aB|cD)".repeat(1_000), Dialect.EXTENDED).symbols().isEmpty());
          assertTrue(read("(".repeat(5_000), Dialect.EXTENDED).reason().contains("nests"));
          assertTrue(read("a".repeat(9_000), Dialect.EXTENDED).reason().contains("longer than"));
        });
  }

  private static String randomName(Random random) {
    List<String> words = List.of("Load", "Row", "Cart", "Größe", "Type", "New", "Get");
    String first = words.get(random.nextInt(words.size()));
    String second = words.get(random.nextInt(words.size()));
    return switch (random.nextInt(3)) {
      case 0 -> first + second;
      case 1 -> first.toLowerCase(Locale.ROOT) + second;
      default -> (first + "_" + second).toLowerCase(Locale.ROOT);
    };
  }

  private static List<String> namesIn(String pattern, Dialect dialect) {
    return read(pattern, dialect).symbols().stream()
        .map(Symbol::name)
        .distinct()
        .collect(Collectors.toList());
  }

  private static Names read(String pattern, Dialect dialect) {
    Options options = new Options();
    options.patterns.add(pattern);
    options.dialect = dialect;
    return Names.of(options);
  }

  private static String describe(Symbol symbol) {
    String qualifier = symbol.qualifier().isEmpty() ? "" : symbol.qualifier() + ".";
    String use = " " + symbol.role() + " " + symbol.extent();
    return qualifier + symbol.name() + use.toLowerCase(Locale.ROOT);
  }
}
