package dev.hookd.builder.lang.java;

import static dev.hookd.builder.testing.Bindings.assertBindings;

import org.junit.jupiter.api.Test;

/** Classes of one name in several modules or source sets. */
class JavaModulesTest {
  @Test
  void mavenModuleSeesItsDependenciesAndTheirs() {
    assertBindings(
        """
        --- old/pom.xml
        <project><groupId>g</groupId><artifactId>old</artifactId></project>
        --- old/src/main/java/p/Util.java
        package p;
        public class Util { public static void /*def old*/run() {} }
        --- libs/new/pom.xml
        <project><groupId>g</groupId><artifactId>new</artifactId></project>
        --- libs/new/src/main/java/p/Util.java
        package p;
        public class Util { public static void /*def new*/run() {} }
        --- api/pom.xml
        <project><artifactId>api</artifactId><dependencies>
          <dependency><groupId>g</groupId><artifactId>old</artifactId><scope>test</scope></dependency>
          <dependency><groupId>${project.groupId}</groupId><artifactId>new</artifactId></dependency>
        </dependencies></project>
        --- api/src/main/java/q/Api.java
        class Api { void f() { p.Util./*to new*/run(); } }
        --- api/src/test/java/q/ApiTest.java
        class ApiTest { void f() { p.Util./*to old*/run(); } }
        --- pom.xml
        <project><artifactId>parent</artifactId><dependencies>
          <dependency><artifactId>api</artifactId></dependency>
        </dependencies></project>
        --- app/pom.xml
        <project><parent><artifactId>parent</artifactId></parent><artifactId>app</artifactId></project>
        --- app/src/main/java/App.java
        class App { void f() { p.Util./*to new*/run(); } }
        """);
  }

  @Test
  void gradleProjectSeesWhatAnyScriptGivesIt() {
    assertBindings(
        """
        --- settings.gradle
        include 'old', 'new-lib', 'app', 'tool'
        project(':new-lib').projectDir = file('libs/new')
        --- build.gradle
        project(':tool') {
          dependencies { implementation project(':old') }
        }
        --- old/src/main/java/p/Util.java
        package p;
        public class Util { public static void /*def old*/run() {} }
        --- libs/new/src/main/java/p/Util.java
        package p;
        public class Util { public static void /*def new*/run() {} }
        --- app/build.gradle.kts
        dependencies {
          // implementation(project(":old"))
          implementation(projects.newLib)
        }
        --- app/src/main/java/App.java
        class App { void f() { p.Util./*to new*/run(); } }
        --- tool/src/main/java/Tool.java
        class Tool { void f() { p.Util./*to old*/run(); } }
        """);
  }

  @Test
  void mainCodeDoesNotSeeTests() {
    assertBindings(
        """
        --- pom.xml
        <project><artifactId>a</artifactId></project>
        --- src/test/java/p/List.java
        package p;
        class List { void /*def fake*/clear() {} }
        --- src/test/java/p/ATest.java
        package p;
        class ATest { void f(List list) { list./*to fake*/clear(); } }
        --- src/main/java/p/A.java
        package p;
        import java.util.*;
        class A { void f(List<A> list) { list./*external*/clear(); } }
        """);
  }

  @Test
  void withNoManifestTheNearestWinsAndATieIsUndecided() {
    assertBindings(
        """
        --- one/lib/p/Util.java
        package p;
        public class Util { public static void /*def one*/run() {} }
        --- two/lib/p/Util.java
        package p;
        public class Util { public static void /*def two*/run() {} }
        --- two/app/App.java
        class App { void f() { p.Util./*to two*/run(); } }
        --- three/Other.java
        class Other { void f() { p.Util./*possible*/run(); } }
        """);
  }

  @Test
  void withNoManifestAnImportOfANamesakeMayBeStale() {
    assertBindings(
        """
        --- shop/Tool.java
        package shop;
        public class Tool {
          public static Tool /*def make*/make() { return null; }
          public void /*def oil*/oil() {}
          public static class Part { public static void /*def fit*/fit() {} }
        }
        --- app/Use.java
        package app;
        import org.acme.Tool;
        class Use {
          void f(Tool tool) {
            tool./*possible*/oil();
            Tool./*possible*/make()
                ./*possible*/oil();
            Tool.Part./*possible*/fit();
            new /*possible*/Tool();
            tool./*external*/polish();
          }
        }
        """);
  }

  @Test
  void nearnessAloneDoesNotChooseBetweenTwins() {
    assertBindings(
        """
        --- a/one/src/main/java/p/Twin.java
        package p;
        public class Twin { public static void /*def one*/run() {} }
        --- b/src/main/java/p/Twin.java
        package p;
        public class Twin { public static void /*def two*/run() {} }
        --- a/app/src/main/java/p/Use.java
        package p;
        class Use { void f() { Twin./*possible*/run(); } }
        --- b/src/test/java/p/TwinTest.java
        package p;
        class TwinTest { void f() { Twin./*to two*/run(); } }
        """);
  }
}
