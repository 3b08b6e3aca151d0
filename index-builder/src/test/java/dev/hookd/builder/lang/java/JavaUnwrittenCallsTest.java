package dev.hookd.builder.lang.java;

import static dev.hookd.builder.testing.Bindings.assertBindings;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.hookd.builder.testing.Bindings;
import dev.hookd.model.Fault;
import dev.hookd.model.Site;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JavaUnwrittenCallsTest {
  @Test
  void aConstructorThatCallsNoOtherCallsTheNearestWrittenOneAbove() {
    var program =
        Bindings.of(
            """
        --- A.java
        class A { A() {} A(int n) {} }
        class B extends A {}
        class C extends B { C() {}
          C(int n) { this(); } }
        class D extends A { D() { super(1); } }
        """);
    assertEquals(List.of("A.java:2 exact A.A", "A.java:3 exact A.A"), program.conventions());
  }

  @Test
  void anImplicitSuperThatNoLongerFitsIsAFault() {
    var program = Bindings.of("--- A.java\nclass A { A(int n) {} }\nclass B extends A {}");
    assertEquals(
        List.of(Fault.TOO_FEW_ARGUMENTS),
        program.sites().stream().map(Site::fault).filter(Objects::nonNull).toList());
  }

  @Test
  void aCallOnASubclassSaysWhich() {
    var program =
        Bindings.of(
            """
        --- A.java
        class A { void f() {} }
        class B extends A { void g(A a) { a.f(); } }
        class C extends A { void g(B b) { b.f();
          f(); } }
        """);
    assertEquals(
        Arrays.asList(null, program.definition("B").id(), program.definition("C").id()),
        program.sites().stream()
            .filter(site -> site.name().equals("f"))
            .map(Site::receiver)
            .toList());
  }

  @Test
  void writesAreToldFromReadsAlsoThroughLombok() {
    var program =
        Bindings.of(
            """
        --- A.java
        @lombok.Data @lombok.Builder class A { int n; int[] cells;
          void f(A other) { n = 1;
            this.n++;
            cells[n] = 2;
            other.getN();
            other.setN(1);
            A.builder().n(1).build(); } }
        """);
    assertEquals(
        List.of("2 WRITE", "3 READ_WRITE", "4 READ", "5 READ", "6 WRITE", "7 WRITE"),
        program.sites().stream()
            .filter(site -> program.definition("A.n").id().equals(site.target()))
            .map(site -> site.line() + " " + site.access())
            .toList());
    assertEquals(List.of("A.java:7 exact A"), program.conventions());
  }

  @Test
  void aRepositoryHasTheMethodsThatItInheritsWithTheirTypes() {
    var program =
        assertBindings(
            """
        --- A.java
        import org.springframework.data.jpa.repository.JpaRepository;
        class Pet { void /*def feed*/feed() {} }
        interface Pets extends JpaRepository<Pet, Long> {}
        class Use { void f(Pets pets, Pet pet) {
          pets.findById(1L).orElseThrow()./*to feed*/feed();
          pets.deleteById(1L);
          java.util.List.of(pet).forEach(pets::save); } }
        """);
    assertEquals(
        List.of(
            "A.java:5 exact Pets.findById",
            "A.java:6 exact Pets.deleteById",
            "A.java:7 exact Pets.save"),
        program.conventions());
  }

  @Test
  void anEventReachesTheListenersThatTakeItAndAJobItsMethod() {
    var program =
        Bindings.of(
            """
        --- Ears.java
        import org.springframework.context.event.EventListener;
        class Paid {} class PaidLate extends Paid {} class Lost {}
        class Ears {
          @EventListener void any(Paid e) {}
          @EventListener void late(PaidLate e) {}
          @EventListener(Paid.class) void bare() {}
          @EventListener(condition = "#e.big") void big(Paid e) {}
          @EventListener void lost(Lost e) {}
          public void execute(Object context) {}
        }
        --- Till.java
        import org.springframework.context.ApplicationEventPublisher; import org.quartz.JobBuilder;
        class Till { void pay(ApplicationEventPublisher events, Paid paid) { events.publishEvent(paid);
          JobBuilder.newJob(Ears.class); } }
        """);
    assertEquals(
        List.of(
            "Till.java:2 exact Ears.any",
            "Till.java:2 possible Ears.late",
            "Till.java:2 exact Ears.bare",
            "Till.java:2 possible Ears.big",
            "Till.java:3 exact Ears.execute"),
        program.conventions());
  }

  @Test
  void aCallThroughAFieldReachesWhatIsStoredThere() {
    var program =
        Bindings.of(
            """
        --- A.java
        class A {
          private final Runnable fixed = this::f; private Runnable loose;
          void f() {} void g() {}
          void set(Runnable other) { loose = this::g; loose = other; }
          void run() { fixed.run();
            this.loose.run(); }
        }
        """);
    assertEquals(List.of("A.java:5 exact A.f", "A.java:6 possible A.g"), program.conventions());
  }

  @Test
  void whatALibraryMayCallSaysSo() {
    var program =
        Bindings.of(
            """
        --- A.java
        import lib.Plugin; import lib.Component; import org.mapstruct.Mapper;
        class A implements Plugin { public void start() {} void own() {} private Object readResolve() { return this; } }
        @Component class B { B() {} void plain() {} }
        @Mapper interface C { default String text(int n) { return ""; } }
        """);
    assertEquals(
        List.of("its base class Plugin", "", "Java's serialization", "@Component", "", "@Mapper"),
        Stream.of("A.start", "A.own", "A.readResolve", "B.B", "B.plain", "C.text")
            .map(name -> program.definition(name).registeredBy())
            .toList());
  }

  @Test
  void accessorsMayBeReflectedOnWhereAFrameworkDoesThat() {
    String bean = " { int n; public int getN() { return n; } public int getSum() { return 0; } }\n";
    var program =
        Bindings.of(
            "--- web/build.gradle\nid 'org.springframework.boot'\n--- web/A.java\nclass A"
                + bean
                + "--- lib/B.java\nclass B"
                + bean);
    assertEquals(
        List.of("reflection on bean properties", "", ""),
        Stream.of("A.getN", "A.getSum", "B.getN")
            .map(name -> program.definition(name).registeredBy())
            .toList());
  }

  @Test
  void aClassWhoseFileIsHalfWrittenIsNoLibrarys() {
    assertBindings(
        """
        --- src/tools/Saw.java
        packa tools;
        class Saw { void cut() {} }
        --- src/app/A.java
        package app;
        import tools.Saw; import lib.Drill;
        class A { void f(Saw saw, Drill drill) { saw./*possible*/cut();
          drill./*external*/cut(); } }
        """);
  }

  @Test
  void aPomThatDoesNotParseLeavesATieOpen() {
    String pom = "<project>\n<<<<<<< HEAD\n</project>";
    assertEquals("not valid XML at line 2", new JavaLanguage().manifestProblem("pom.xml", pom));
    assertBindings(
        "--- x/app/pom.xml\n"
            + pom
            + """

        --- x/near/src/main/java/p/Saw.java
        package p; public class Saw { public void cut() {} }
        --- far/src/main/java/p/Saw.java
        package p; public class Saw { public void cut() {} }
        --- x/app/src/main/java/A.java
        class A { void f(p.Saw saw) { saw./*possible*/cut(); } }
        """);
  }

  @Test
  void aSubclassHandsAnInheritedMethodToALibrarysInterface() {
    assertBindings(
        """
        --- Pipe.java
        class Pipe { public void /*def close*/close() {} }
        --- Tap.java
        class Tap extends Pipe implements AutoCloseable { int /*possible*/close; }
        class Hose extends Pipe implements io.vendor.Handle { int /*possible*/close; }
        """);
  }
}
