package dev.hookd.builder.lang.csharp;

import static dev.hookd.builder.testing.Bindings.assertBindings;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.builder.testing.Bindings;
import dev.hookd.model.Trait;
import org.junit.jupiter.api.Test;

class CSharpTest {
  @Test
  void usingsPartsAndBasesDecideACall() {
    assertBindings(
        """
        --- Tax.cs
        namespace Taxes;
        static class Tax { public static int /*def vat*/Vat(int net) => net; }
        class Priced { public virtual int /*def priced*/Total() => 0; }
        --- Cart.cs
        using Taxes;
        namespace Shop;
        partial class Cart : Priced, IDisposable {
          public /*def make*/Cart(int net) { }
          public override int /*inherits priced*/Total() =>
            Tax./*to vat*/Vat(base./*to priced*/Total()) + /*to fee*/Fee(1);
        }
        --- Fees.cs
        namespace Shop;
        partial class Cart {
          int /*def fee*/Fee(int a) => a;
          int Fee(int a, int b) => a;
          void Run(Cart other, dynamic any) {
            other./*to fee*/Fee(1);
            any./*possible*/Fee(1);
            Each(/*to log*/Log);
            new /*to make*/Cart(1);
            Console./*external*/Log();
          }
          void /*def log*/Log() { }
        }
        """);
  }

  @Test
  void anUnseenBaseMayOverloadWhatIsOverridden() {
    var bound =
        assertBindings(
            """
            --- A.cs
            class Writer : TextWriter {
              public override void /*def write*/Write(string text) { }
              [Fact] void Run(dynamic any) {
                /*external*/Write('c');
                /*to write*/Write("text");
                /*possible*/Write(any);
              }
            }
            """);
    assertEquals("TextWriter.Write", bound.definition("Writer.Write").overridesExternal());
    assertTrue(bound.definition("Writer.Run").is(Trait.TEST));
  }

  @Test
  void argumentsChooseAnOverload() {
    assertBindings(
        """
        --- A.cs
        class Money { public static implicit operator Money(decimal d) => null; }
        class Out {
          void /*def long*/Put(long n) { }
          void /*def maybe*/Put(long? n) { }
          void /*def text*/Put(string s) { }
          void /*def any*/Put(object o) { }
          void /*def many*/Put(string s, params object[] rest) { }
          void /*def pay*/Pay(Money m) { }
          void Pay(string s) { }
          void /*def named*/Pay(int cents, bool now = false) { }
          void Run(string s, dynamic d, Out o) {
            /*to long*/Put(s.Length + 1);
            /*to maybe*/Put(s?.Length);
            /*to text*/Put($"{s}" + 1);
            /*to any*/Put(o);
            /*to many*/Put(s, 1, 2);
            /*possible*/Put(d);
            /*to pay*/Pay(1.5m);
            /*to named*/Pay(now: true, cents: d);
          }
        }
        """);
  }

  @Test
  void aNearerMethodThatFitsBeatsABetterInheritedOne() {
    assertBindings(
        """
        --- A.cs
        class Base { public void Put(int n) { } public virtual void Take(int n) { } }
        class Derived : Base {
          public void /*def put*/Put(long n) { }
          public override void Take(int n) { }
          public void /*def take*/Take(long n) { }
          void Run() { /*to put*/Put(1); /*to take*/Take(1); }
        }
        """);
  }

  @Test
  void typesFlowThroughLambdasQueriesAndPatterns() {
    assertBindings(
        """
        --- A.cs
        class Decoy { public void Ship() { } }
        record Order(Line Top, List<Line> Lines);
        class Line { public void /*def ship*/Ship() { } public int Size; }
        class Shop {
          async Task Run(Order[] orders, Dictionary<string, Line> byName, object o, Task<Order> next) {
            orders.SelectMany(it => it.Lines).OrderBy(it => it.Size).First()./*to ship*/Ship();
            foreach (var (name, line) in byName) line./*to ship*/Ship();
            if (byName.TryGetValue("a", out var found)) found./*to ship*/Ship();
            if (o is Order { Top: var top }) top./*to ship*/Ship();
            (await next.ConfigureAwait(false)).Lines[0]./*to ship*/Ship();
            (from x in orders group x.Top by 1 into g select g.Last()).First()./*to ship*/Ship();
            orders.Select(it => new { it.Top }).Last().Top./*to ship*/Ship();
            var (first, _) = orders[0];
            first./*to ship*/Ship();
            Fake.Of<Line>()./*possible*/Ship();
            Post.Open("a")./*external*/Ship();
          }
        }
        """);
  }

  @Test
  void anExtensionNeedsItsNamespaceAndItsReceiver() {
    assertBindings(
        """
        --- A.cs
        namespace Near {
          static class Words {
            public static void /*def text*/Shout(this string s) { }
            public static void /*def list*/Shout<T>(this IEnumerable<T> s) { }
          }
          class Crier : List<int> { public void /*def own*/Shout() { } }
        }
        namespace Far { static class Words { public static void Shout(this int[] s) { } } }
        --- B.cs
        using Near;
        class B {
          void Run(Crier crier, int[] numbers) {
            "a"./*to text*/Shout();
            numbers./*to list*/Shout();
            crier./*to own*/Shout();
            Words./*to text*/Shout("a");
          }
        }
        """);
  }

  @Test
  void whatIsExpectedTypesANewAndAFunction() {
    assertBindings(
        """
        --- A.cs
        class Gift { public /*def gift*/Gift(int n) { } public Gift(string s) { } }
        class Shop {
          List<Gift> all = new() { /*to gift*/new(1) };
          async Task<Gift> Make() { return /*to gift*/new(2); }
          void /*def act*/On(Action a) { }
          void /*def get*/On(Func<int> f) { }
          static int /*def parse*/Parse(string s) => 0;
          static int Parse(int n) => 0;
          void Run(string[] words) {
            /*to act*/On(() => { });
            /*to get*/On(() => 1);
            words.Select(/*to parse*/Parse);
          }
        }
        """);
  }

  @Test
  void aProjectSeesWhatItReferences() {
    assertBindings(
        """
        --- App/App.csproj
        <Project><ProjectReference Include="..\\Lib\\Lib.csproj"/><Using Include="Tools"/></Project>
        --- App/Main.cs
        Tool./*to run*/Run();
        --- Lib/Lib.csproj
        <Project></Project>
        --- Lib/Tool.cs
        namespace Tools; public class Tool { public static void /*def run*/Run() { } }
        --- Old/Old.csproj
        <Project></Project>
        --- Old/Tool.cs
        namespace Tools; public class Tool { public static void Run() { } }
        """);
  }

  @Test
  void interfacesAreMetByNameOrExplicitly() {
    assertBindings(
        """
        --- A.cs
        interface IStore<T> { void /*def put*/Put(T item); void /*def drop*/Drop(); }
        class Base { public void /*inherits drop*/Drop() { } }
        class Store : Base, IStore<int> {
          void IStore<int>./*inherits put*/Put(int item) { }
          public void /*def own*/Put(long item) { }
          void Run(IStore<int> store) {
            /*to own*/Put(1);
            store./*to put*/Put(1);
          }
        }
        """);
  }

  @Test
  void whatCannotBeReachedOrInferredIsNoCandidate() {
    assertBindings(
        """
        --- A.cs
        ref partial struct Buffer { public void /*def add*/Add() { } }
        class Base {
          public void /*def open*/Write(object o) { }
          protected void Write(string s) { }
          public void /*def plain*/All(object o) { }
          public void All<T>(string s) { }
        }
        class Derived : Base {
          void Run(Base other, Buffer buffer) {
            other./*to open*/Write("a");
            other./*to plain*/All("a");
            buffer./*to add*/Add();
          }
        }
        """);
  }

  @Test
  void aLibraryOrAGeneratorMayCallAMethodByItsName() {
    var bound =
        Bindings.of(
            """
        --- a.cs
        partial class Player : UnityEngine.MonoBehaviour { void Update() {} }
        partial class Model { partial void OnNameChanged() {} void Idle() {} }
        class Peer : Photon.MonoBehaviourPun { void Awake() {} void Help() {} }
        class Orders : ServiceStack.Service { public void Any() {} }
        class Chat : Hub<Model> { public void Send() {} }
        class Home : System.Web.UI.Page { protected void Page_Load() {} }
        class Plain { public void Update() {} }
        struct Point { public void Move() {} }
        """);
    for (String found : "Peer.Awake Orders.Any Chat.Send Home.Page_Load".split(" ")) {
      assertEquals(1, bound.definition(found).unwrittenCallers().size(), found);
    }
    for (String idle : "Peer.Help Plain.Update Point.Move".split(" ")) {
      assertEquals(0, bound.definition(idle).unwrittenCallers().size(), idle);
    }
    assertEquals(1, bound.definition("Player.Update").unwrittenCallers().size());
    assertEquals(1, bound.definition("Model.OnNameChanged").unwrittenCallers().size());
    assertEquals(0, bound.definition("Model.Idle").unwrittenCallers().size());
  }

  @Test
  void whatTheGrammarMisreadsIsMended() {
    assertBindings(
        """
        --- a.cs
        class Span {
          double Total;
          Span[] parts = [];
          static Span /*def real*/From(double value) => null;
          static Span From(Huge value) => null;
          void /*def show*/Show() {}
          void Scale(Span left, double right) {
            /*to real*/From(left.Total * right);
            Unsafe.AsRef(in this) = /*to real*/From(right);
            left./*to show*/Show();
          }
        }
        """);
  }

  @Test
  void anUnseenBaseMayHideAnOuterMethod() {
    assertBindings(
        """
        --- A.cs
        class Outer {
          static void /*def flush*/Flush() {}
          class Sub : Vendor.Widget { void Run() { /*possible*/Flush(); } }
          class Plain { void Run() { /*to flush*/Flush(); } }
        }
        """);
  }
}
