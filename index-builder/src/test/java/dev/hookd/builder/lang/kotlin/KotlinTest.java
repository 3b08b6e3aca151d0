package dev.hookd.builder.lang.kotlin;

import static dev.hookd.builder.testing.Bindings.assertBindings;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.hookd.builder.testing.Bindings;
import java.util.List;
import org.junit.jupiter.api.Test;

class KotlinTest {
  @Test
  void theNearestReceiverThatHasTheNameWins() {
    assertBindings(
        """
        --- Tax.kt
        package tax
        fun /*def vat*/vat(net: Int, note: String? = null, then: () -> Unit) = net
        --- Cart.kt
        package shop
        import tax.vat as levy
        class Cart {
          fun /*def clear*/clear() {}
          fun run(items: MutableList<Int>) {
            /*to vat*/levy(1) { }
            items.forEach { /*to clear*/clear() }
            items.apply { /*external*/clear() }
            Cart./*to empty*/empty()
          }
          fun MutableList<Int>.reset() = /*external*/clear()
          companion object {
            fun /*def empty*/empty() = 0
          }
          class Nested {
            fun run() = /*to empty*/empty() + /*to free*/clear()
          }
        }
        fun /*def free*/clear() = 0
        """);
  }

  @Test
  void aMemberGivesWayToAnOuterOverloadThatFits() {
    assertBindings(
        """
        --- A.kt
        fun /*def text*/put(a: String) {}
        class A {
          fun /*def number*/put(a: Long) {}
          fun run() {
            /*to text*/put("a")
            /*to number*/put(1)
          }
        }
        """);
  }

  @Test
  void typesFlowThroughCastsLambdasAndDelegates() {
    assertBindings(
        """
        --- A.kt
        class Decoy {
          fun ship() {}
        }
        class Line {
          fun /*def ship*/ship() {}
        }
        data class Order(val id: Int, val top: Line)
        val spare by lazy { Line() }
        fun first(orders: List<Order>) = orders.map { it.top }.first()
        fun Any.run(any: Any, order: Order, byName: Map<String, Line>, block: Order.() -> Line) {
          spare./*to ship*/ship()
          first(listOf(order))./*to ship*/ship()
          if (any is Line && order.id > 0) any./*to ship*/ship()
          for ((_, line) in byName) line./*to ship*/ship()
          val (_, top) = order.copy(id = 2)
          top./*to ship*/ship()
          order.block()./*to ship*/ship()
          when (this) {
            is Line -> /*to ship*/ship()
          }
          listOf(top).forEach(Line::/*to ship*/ship)
          if (any !is Line) return
          any./*to ship*/ship()
        }
        """);
  }

  @Test
  void stackedAnnotationsHideNoDeclaration() {
    var bound =
        assertBindings(
            """
            --- A.kt
            @Entry
            @InstallIn(Single::class)
            fun interface Port {
              fun /*def open*/open(mail: String)
            }
            @Preview @Composable
            private fun show(port: Port) = port./*to open*/open("a@b(c)")
            """);
    assertEquals(List.of("Port", "Port.open", "show"), bound.qualifiedNames());
  }

  @Test
  void callsCrossBetweenKotlinAndJava() {
    assertBindings(
        """
        --- tax.kt
        package shop
        import app.User
        @JvmOverloads fun /*def vat*/vat(net: Int, rate: Int = 1) = net
        open class Pass(val /*def owner*/owner: User) {
          open fun /*def punch*/punch() {}
          companion object {
            fun /*def issue*/issue(): Pass = TODO()
          }
        }
        fun rename(users: List<User>) = users[0].friends[0]./*to greet*/greet(1)
        --- User.java
        package app;
        import shop.*;
        import java.util.List;
        public class User {
          public List<User> getFriends() { return null; }
          public void /*def greet*/greet(int times) {}
          public void greet(String text) {}
          void ring() {
            TaxKt./*to vat*/vat(1);
            Pass.Companion./*to issue*/issue()./*to owner*/getOwner()./*to greet*/greet(2);
          }
          class Gold extends Pass {
            public void /*inherits punch*/punch() {}
          }
        }
        """);
  }

  @Test
  void aPropertyOfAJavaClassCallsItsAccessors() {
    var bound =
        Bindings.of(
            """
            --- User.java
            public class User {
              public String getName() { return ""; }
              public void setName(String name) {}
              public String getURLPath() { return ""; }
            }
            --- a.kt
            fun rename(user: User) {
              user.name = user.urlPath
            }
            """);
    assertEquals(List.of("rename"), bound.callersOf("setName"));
    assertEquals(List.of("rename"), bound.callersOf("getURLPath"));
    assertEquals(List.of(), bound.callersOf("getName"));
  }

  @Test
  void lineEndsThatTheGrammarMisreadsLoseNothing() {
    assertBindings(
        """
        --- A.kt
        class Block
        @Inject
        private constructor(val size: Int) {
          fun /*def grow*/grow(by: Int = 1) = this
          fun grow(by: Int = 1, twice: Boolean = false) = this
          fun run(any: Any, annotation: Block, all: List<*>) {
            annotation./*to grow*/grow()
            val block = any
              as Block
            when (size) {
              0 -> block./*to grow*/grow()
              in 1..2 -> all./*to count*/tally()
            }
          }
        }
        fun List<*>./*def count*/tally() = 0
        fun Set<*>.tally() = 1
        """);
  }

  @Test
  void whatTheGrammarMisreadsIsMended() {
    assertBindings(
        """
        --- a.kt
        interface Api { fun commit() }
        class Id { infix fun /*def eq*/eq(other: Id) = true; var next: Id? = null }
        class Tx(impl: Api) : Api by impl {
          override fun /*def commit*/commit() {}
          fun /*def id*/id(n: Int) = Id()
          fun adjust(body: Id?.() -> Unit) {}
          fun link(a: Id, all: (Int) -> MutableMap<Id, Id>) {
            /*to id*/id(1).next = a /*to or*/or a
            all(1)[a] = /*to id*/id(2)
          }
        }
        infix fun Id./*def or*/or(other: Id) = this
        fun run(tx: Tx, a: Id, isOpen: Boolean) {
          listOf(a).any { it /*to eq*/eq a }
          when {
            isOpen -> a
            !isOpen && a /*to eq*/eq a -> tx./*to commit*/commit()
          }
        }
        """);
  }

  @Test
  void overloadsDifferInNullAndInWhatTheyLeaveToInference() {
    assertBindings(
        """
        --- a.kt
        open class Table { fun /*def name*/name() = "" }
        fun /*def all*/sized(all: Collection<Table>) {}
        fun <T> sized(vararg each: T) {}
        fun /*def text*/show(text: String, wide: Boolean = false) {}
        fun /*def maybe*/show(text: String?) {}
        fun /*def create*/create(vararg tables: Table, logs: Boolean = true) {}
        open class Base { protected fun String./*def quoted*/quoted() = this }
        class Sub : Base() { fun f(s: String) = s./*to quoted*/quoted() }
        fun <T : Table> T.use(tables: Array<Table>, note: String?, make: () -> Table) {
          /*to all*/sized(listOf(Table()))
          /*to text*/show(/*to name*/name())
          /*to maybe*/show(note)
          /*to create*/create(tables = tables, false)
          make.invoke()./*to name*/name()
        }
        """);
  }

  @Test
  void anInterfaceMayExtendAFunctionType() {
    assertBindings(
        """
        --- a.kt
        class Request { fun /*def header*/header() = this }
        class Decoy { fun header() = this }
        fun interface /*def filter*/Filter : (Request) -> Request
        val traced = /*to filter*/Filter { it./*to header*/header() }
        fun run(request: Request) = traced(request)./*to header*/header()
        """);
  }

  @Test
  void aTestNarrowsAPathAndNullYieldsToAValue() {
    assertBindings(
        """
        --- a.kt
        open class Shape
        class Ring : Shape() { fun /*def spin*/spin() {} }
        class Decoy { fun spin() {} }
        class Holder(val shape: Shape)
        fun run(holder: Holder, ring: Ring) {
          if (holder.shape is Ring) holder.shape./*to spin*/spin()
          holder.shape./*possible*/spin()
          val found = try { ring } catch (e: Exception) { null }
          found?./*to spin*/spin()
        }
        """);
  }

  @Test
  void anUnseenReceiverMayHideAnOuterFunction() {
    assertBindings(
        """
        --- a.kt
        import io.vendor.*
        fun /*def Title*/Title() {}
        class Outer {
          fun /*def flush*/flush(force: Boolean = false) {}
          fun /*def all*/flushAll() {}
          inner class Sub : Widget() {
            fun run() {
              /*possible*/flushAll()
              /*to flush*/flush(force = true)
            }
          }
          inner class Ear : Listener { fun hear() = /*to all*/flushAll() }
          fun use(sink: Sink, names: List<String>) {
            sink.apply { /*possible*/flush() }
            routing { /*possible*/flush() }
            column { /*to Title*/Title() }
            names.forEach { /*to flush*/flush() }
          }
        }
        """);
  }

  @Test
  void overloadsForNullAreUndecidedUnlessTheArgumentTells() {
    assertBindings(
        """
        --- a.kt
        class Pt
        fun /*def sure*/show(x: Pt) {}
        fun /*def maybe*/show(x: Pt?) {}
        fun find(): Pt? = null
        fun f(byName: Map<String, Pt>, p: Pt, q: Pt?, r: Pt?) {
          /*to sure*/show(p)
          /*to sure*/show(Pt())
          /*to sure*/show(r!!)
          val found = find()
          /*to maybe*/show(found)
          /*possible*/show(byName["a"])
          /*possible*/show(p as? Pt)
          if (q != null) /*possible*/show(q)
        }
        """);
  }

  @Test
  void theMembersOfAnActualClassStandBehindTheExpected() {
    assertBindings(
        """
        --- src/commonMain/kotlin/a.kt
        expect class Clock { fun /*def tick*/tick(other: Clock) }
        fun use(clock: Clock) = clock./*to tick*/tick(clock)
        --- src/jvmMain/kotlin/a.kt
        actual class Clock { actual fun /*inherits tick*/tick(other: Clock) {} }
        --- src/jsMain/kotlin/a.kt
        actual class Clock { actual fun /*inherits tick*/tick(other: Clock) {} }
        """);
  }

  @Test
  void withNoManifestAnImportOfANamesakeMayBeStale() {
    assertBindings(
        """
        --- shop/Tool.kt
        package shop
        class Tool { fun /*def oil*/oil() {} }
        --- app/Use.kt
        package app
        import org.acme.Tool
        fun f(tool: Tool) = tool./*possible*/oil()
        """);
  }
}
