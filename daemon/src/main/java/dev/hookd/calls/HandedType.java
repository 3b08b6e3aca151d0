package dev.hookd.calls;

import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import dev.hookd.model.Trait;
import dev.hookd.model.UnwrittenCaller;
import dev.hookd.model.Visibility;
import dev.hookd.model.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How a class, or an object of it, may reach code that calls its members unseen. */
record HandedType(CallGraph graph, Definition type, String language) {
  /** Here a library needs no interface or annotation to call the methods of what it is given. */
  private static final Set<String> DUCK_TYPED = Set.of("python", "typescript", "ruby", "php");

  /** Here containers and serializers build objects, and find methods, by reflection. */
  private static final Set<String> REFLECTIVE = Set.of("jvm", "csharp");

  /** Their binders make no site of the call that the compiler adds to a constructor. */
  private static final Set<String> SILENT_SUPER = Set.of("dart", "swift");

  /** The roles by whose names frameworks look for classes. */
  private static final Pattern ROLE =
      Pattern.compile(
          ".*(Policy|Controller|Command|Listener|Observer|Subscriber|Seeder|Job|Middleware|Provider"
              + "|Serializer|Resolver|Steps|Plugin|Extension|Migration|Mailer|Decorator|Hooks?)");

  private static final Pattern EXTENDS_A_CLASS =
      Pattern.compile("class \\w++(<.*?>)?(\\(.*\\))? ?: *+(?!([\\w.]+\\.)?I\\p{Lu})");

  private static final Pattern ACCESSOR = Pattern.compile("(get|is|set)\\p{Lu}.*");

  /** Each site that is looked at costs a read of its file's row. */
  private static final int MOST_SITES = 20;

  Optional<Handover> throughSubclass(Definition member) {
    if (!SILENT_SUPER.contains(language) || !needsNoArguments(member)) {
      return Optional.empty();
    }
    return graph.index().subsOf(type.id()).stream()
        .limit(MOST_SITES)
        .flatMap(id -> graph.definition(id).stream())
        .flatMap(subclass -> graph.constructorsOf(subclass).stream())
        .filter(constructor -> !delegates(constructor))
        .findFirst()
        .map(it -> new Handover("a subclass may call it unwritten, as in ", it.path(), it.line()));
  }

  /** For a member that nothing is seen to call. */
  Optional<Handover> of(Definition member) {
    boolean isPrivate = member.visibility() == Visibility.PRIVATE;
    // In Java a private one is there to forbid instances.
    if (needsNoArguments(member) && isReflective() && !(isPrivate && !language.equals("csharp"))) {
      return Optional.of(new Handover("reflection may call it, since it takes no arguments"));
    }
    if (isPrivate) {
      return Optional.of(new Handover("a library's base class may call it by reflection"))
          .filter(unused -> mayBeFoundByItsBase(member));
    }
    if (mayBeReopened()) {
      return Optional.of(new Handover("its class may be a library's, reopened here"));
    }
    if (ROLE.matcher(type.name()).matches() && couldBeDiscovered()) {
      return Optional.of(new Handover("a framework may find its class, which nothing uses"));
    }
    if (isProperty(member)) {
      return Optional.of(new Handover("reflection may call it, as one of its class's accessors"));
    }
    Optional<Definition> implementer = subclassForALibrary(member);
    if (implementer.isPresent()) {
      return implementer.map(
          it ->
              new Handover("a library may call it through a subclass, at ", it.path(), it.line()));
    }
    return handedOver(member);
  }

  /** For a member with known calls, which a test or its own class may make of a library's hook. */
  Optional<Handover> besideItsCallers(Definition member) {
    boolean mayBeAHook =
        isDuckTyped()
            && member.visibility() != Visibility.PRIVATE
            && KnownNames.isOfAProtocol(member)
            && graph.callersOf(member).exact().stream()
                .map(Call::site)
                .allMatch(site -> isOwn(site) || graph.isInTest(site));
    return mayBeAHook ? handedOver(member) : Optional.empty();
  }

  private Optional<Handover> handedOver(Definition member) {
    List<Site> creations =
        graph.callersOf(type).exact().stream()
            .map(Call::site)
            .filter(site -> site.kind() == SiteKind.NEW && !graph.isInTest(site))
            .toList();
    return creations.isEmpty() ? builtElsewhere(member) : passedOn(member, creations);
  }

  /** Whether nothing uses the class, in a language whose frameworks look for classes. */
  boolean couldBeDiscovered() {
    return (isDuckTyped() || isReflective())
        && type.kind() == DefinitionKind.CLASS
        && Stream.concat(Stream.of(type), graph.constructorsOf(type).stream())
            .flatMap(it -> graph.sitesTo(it.id()).stream())
            .allMatch(site -> isOwn(site) || graph.isInTest(site));
  }

  /** Game engines and actor libraries for C# look for private methods too. */
  private boolean mayBeFoundByItsBase(Definition member) {
    return language.equals("csharp")
        && member.kind() == DefinitionKind.METHOD
        && !member.is(Trait.STATIC)
        && Stream.concat(Stream.of(type), graph.ancestorsOf(type).stream())
            .filter(it -> graph.supersOf(it).stream().allMatch(HandedType::isInterface))
            .anyMatch(it -> EXTENDS_A_CLASS.matcher(it.signature().text()).find());
  }

  private static boolean isInterface(Definition type) {
    return type.kind() == DefinitionKind.INTERFACE;
  }

  /** An inherited method can meet an interface that only the subclass names, and no index holds. */
  private Optional<Definition> subclassForALibrary(Definition member) {
    if (!language.equals("java") || member.visibility() != Visibility.PUBLIC) {
      return Optional.empty();
    }
    return graph.index().subsOf(type.id()).stream()
        .limit(MOST_SITES)
        .flatMap(id -> graph.definition(id).stream())
        .filter(it -> it.signature().text().matches(".* extends .* implements .*"))
        .filter(it -> graph.supersOf(it).size() == 1)
        .findFirst();
  }

  /** A record's component, or a computed property beside those that are known to be reflected. */
  private boolean isProperty(Definition member) {
    if (language.equals("csharp") && member.is(Trait.STATIC) && member.name().matches("[GS]et.+")) {
      // XAML looks up the accessors of an attached property.
      String field = member.name().substring("Get".length()) + "Property";
      return graph.definitionsIn(type.path()).stream().anyMatch(it -> it.name().equals(field));
    }
    if (!language.equals("java") || member.is(Trait.STATIC)) {
      return false;
    }
    Stream<Definition> siblings =
        graph.definitionsIn(type.path()).stream().filter(it -> type.id().equals(it.owner()));
    if (type.kind() == DefinitionKind.RECORD && member.maxArguments() == 0) {
      return type.signature().text().matches(".* " + Pattern.quote(member.name()) + "[,)].*");
    }
    return ACCESSOR.matcher(member.name()).matches()
        && member.visibility() == Visibility.PUBLIC
        && siblings.anyMatch(
            it -> it.registration().orElse(null) instanceof UnwrittenCaller.Convention);
  }

  /** A class that is named but never built is built by something else. */
  private Optional<Handover> builtElsewhere(Definition member) {
    Stream<Handover> inCode =
        Stream.of(graph.sitesTo(type.id()), graph.index().narrowedSitesTo(type.id()))
            .flatMap(List::stream)
            .filter(site -> site.kind() != SiteKind.IMPORT && !isOwn(site) && !graph.isInTest(site))
            .limit(MOST_SITES)
            .filter(site -> mayHandOver(site, member) && !usesAMember(site))
            .map(site -> namedAt(site.path(), site.line()));
    Stream<Handover> inText =
        graph.namingsOf(type).stream()
            .filter(naming -> naming.spelling().equals(type.name()))
            .map(naming -> namedAt(naming.path(), naming.lines().get(0)));
    Stream<Handover> byMark =
        Stream.of(type.registeredBy())
            .filter(mark -> !mark.isEmpty() && isDuckTyped())
            .map(it -> new Handover("a framework may call it: its class has " + Plain.name(it)));
    return Stream.of(inText, byMark, inCode).flatMap(found -> found).findFirst();
  }

  private Optional<Handover> passedOn(Definition member, List<Site> creations) {
    boolean isFound =
        isDuckTyped()
            || (isReflective() && ACCESSOR.matcher(member.name()).matches())
            || language.equals("go");
    if (!isFound || member.kind() == DefinitionKind.CONSTRUCTOR) {
      return Optional.empty();
    }
    String reason = "a library may call it: an object of its class may be passed to one in ";
    return creations.stream()
        .limit(MOST_SITES)
        .filter(site -> isBesideAnUnseenCall(site) && !usesAMember(site))
        .findFirst()
        .map(site -> new Handover(reason, site.path(), site.line()))
        .or(() -> givenFromAVariable(member, reason));
  }

  private Optional<Handover> givenFromAVariable(Definition member, String reason) {
    return graph.occurrencesOf(Words.given(type.name())).stream()
        .filter(word -> word.family().equals(type.family()) && !graph.isTestFile(word.path()))
        .flatMap(word -> word.lines().stream().map(line -> new Handover(reason, word.path(), line)))
        .limit(MOST_SITES)
        .filter(given -> mayGoToALibrary(given, member))
        .findFirst();
  }

  /** A line without a call goes on with the arguments of any, which is a faint sign. */
  private boolean mayGoToALibrary(Handover given, Definition member) {
    List<Site> calls =
        graph.sitesIn(given.path()).stream()
            .filter(it -> it.line() == given.line() && it.kind().isCall())
            .toList();
    return calls.isEmpty()
        ? graph.callersOf(member).exact().isEmpty()
        : calls.stream().anyMatch(it -> it.confidence() != Confidence.EXACT);
  }

  /** A container builds what a parameter asks for, and calls what {@code use<T>()} gives it. */
  private boolean mayHandOver(Site site, Definition member) {
    if (site.kind() == SiteKind.REF || isDuckTyped()) {
      return true;
    }
    return isReflective()
        && (member.kind() == DefinitionKind.CONSTRUCTOR
            || (type.kind() == DefinitionKind.CLASS
                && !type.is(Trait.ABSTRACT)
                && isBesideAnUnseenCall(site)));
  }

  private boolean isBesideAnUnseenCall(Site site) {
    return onLineOf(site).anyMatch(it -> it.kind().isCall() && it.confidence() != Confidence.EXACT);
  }

  private boolean usesAMember(Site site) {
    return onLineOf(site)
        .flatMap(it -> graph.definition(it.target()).stream())
        .anyMatch(it -> type.id().equals(it.owner()) && it.kind() != DefinitionKind.CONSTRUCTOR);
  }

  private Stream<Site> onLineOf(Site site) {
    return graph.sitesIn(site.path()).stream().filter(it -> it.line() == site.line());
  }

  private boolean delegates(Definition constructor) {
    return graph.sitesIn(constructor.path()).stream()
        .filter(site -> constructor.id().equals(site.caller()))
        .anyMatch(site -> site.kind() == SiteKind.SUPER || site.name().equals("init"));
  }

  /** Ruby writes a patch just as it does a class, but seldom in a file of the class's name. */
  private boolean mayBeReopened() {
    return language.equals("ruby")
        && type.kind() == DefinitionKind.CLASS
        && graph.supersOf(type).isEmpty()
        && graph.constructorsOf(type).isEmpty()
        && !Spellings.moduleOf(type).replace("_", "").equalsIgnoreCase(type.name());
  }

  private boolean isOwn(Site site) {
    return site.path().equals(type.path())
        && type.startLine() <= site.line()
        && site.line() <= type.endLine();
  }

  private boolean isDuckTyped() {
    return DUCK_TYPED.contains(type.family());
  }

  private boolean isReflective() {
    return REFLECTIVE.contains(type.family());
  }

  private static boolean needsNoArguments(Definition member) {
    return member.kind() == DefinitionKind.CONSTRUCTOR && member.minArguments() == 0;
  }

  private static Handover namedAt(String path, int line) {
    return new Handover(
        "a framework may call it: its class is never built here, yet named in ", path, line);
  }
}
