package dev.hookd.builder.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.hookd.builder.InMemory;
import dev.hookd.builder.bind.BoundFile;
import dev.hookd.builder.facts.ReadSet;
import dev.hookd.builder.facts.SharedReads;
import dev.hookd.builder.testing.Programs;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.model.Confidence;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import dev.hookd.model.StoredSite;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ten times the code may take 15 times the allocation and the stored data. */
class GrowthTest {
  private static final int SMALL = 150;

  /**
   * Lines behind a plus are repeated, with @ for their number, ^ for the next and ;; for breaks.
   */
  enum Form {
    REASSIGNED_LOCAL(
        """
        --- a.py
        class A:
            def step(self) -> 'A': ...
        def go(x: A):
        +    x = x.step()
        """),
    REASSIGNED_IN_BRANCHES(
        """
        --- a.py
        class A:
            def step(self): ...
        def go(c):
            x = A()
            while c:
        +        if c: x = A();;        x.step()
        """),
    SWAPPED_LOCALS(
        """
        --- a.py
        class A:
            def step(self): ...
        def go(c, a: A):
            b = a
            while c:
        +        if c: a = b;;        if c: b = a;;        b.step()
        """),
    REASSIGNED_FIELD(
        """
        --- a.py
        class A:
            def step(self): ...
        class B:
        +    def set@(self):;;        self.a = A();;        self.a.step()
        """),
    REASSIGNED_GLOBAL(
        """
        --- a.py
        class A:
            def step(self): ...
        +x = A();;def f@(): x.step()
        """),
    WIDE_UNION(
        """
        --- a.py
        +class C@:;;    def step(self): ...
        Any = (None
        +  | C@
        )
        def go(x: Any):
        +    if isinstance(x, C@): return x.step()
        """),
    DEEP_CLASSES(
        """
        --- a.py
        class C0:
            def step(self): ...
        +class C^(C@):;;    def own@(self): self.step()
        """),
    STAR_BARREL(
        """
        --- lib/__init__.py
        +from .m@ import *
        +--- lib/m@.py;;def f@(): ...
        +--- app/u@.py;;from lib import *;;len(f@())
        """),
    NAMED_BARREL(
        """
        --- lib/__init__.py
        +from .m@ import f@
        +--- lib/m@.py;;def f@(): ...
        +--- app/u@.py;;import lib;;lib.f@()
        """),
    DJANGO_APPS(
        """
        --- urls.py
        from django.urls import include, path
        urlpatterns = [
        +  path("a@/", include("a@.urls")),
        ]
        +--- a@/urls.py;;from django.urls import path;;def view(request): ...;;urlpatterns = [path("", view)]
        """),
    FASTAPI_ROUTERS(
        """
        --- main.py
        from fastapi import FastAPI
        app = FastAPI()
        +import r@;;app.include_router(r@.router, prefix="/r@")
        +--- r@.py;;from fastapi import APIRouter;;router = APIRouter();;def view(): ...;;router.add_api_route("/", view)
        """),
    GO_REASSIGNED_LOCAL(
        """
        --- a.go
        package a
        type A struct{}
        func (A) Step() (A, error)
        func run(x A) {
        +  x@, err := x.Step();;  x, err = x@.Step()
        }
        """),
    GO_INTERFACES_THAT_SHARE_A_METHOD(
        """
        +--- a@.go;;package a;;type I@ interface { Close(); Special@() };;type T@ int;;func (T@) Close();;func (T@) Special@();;func f@(i I@) { i.Close() }
        """),
    DART_BARREL(
        """
        --- all.dart
        +export 'm@.dart';
        +--- m@.dart;;void f@() {}
        +--- u@.dart;;import 'all.dart'; void run() { f@(); }
        """),
    C_VENDORED_PARSERS(
        """
        +--- g@/parser.h;;typedef int Lexer; static int advance(Lexer l) { return l; }
        +--- g@/parser.c;;#include "parser.h";;static int lex(Lexer l) { return advance(l); }
        """),
    CSHARP_PARTS_OF_A_CLASS(
        """
        +--- P@.cs;;partial class Whole { void M@() { M0(); } }
        """),
    RUST_GLOBS(
        """
        --- src/lib.rs
        +mod m@; pub use m@::*; mod u@;
        +--- src/m@.rs;;pub fn f@() -> Vec<u8> { Vec::new() }
        +--- src/u@.rs;;use crate::*;;;fn run() { f@().len(); drop(1); }
        """),
    RUST_IMPLS_OF_ONE_TYPE(
        """
        --- src/lib.rs
        pub struct Client;
        +mod m@;
        +--- src/m@.rs;;impl crate::Client { pub fn f@(&self) { self.f0() } }
        """),
    RUST_WIDE_ENUM(
        """
        --- src/lib.rs
        struct A;
        impl A { fn step(&self) -> A { A } }
        enum E {
        +  V@(A),
        }
        fn run(e: E, x: A) {
        +  let x = x.step();
          match e {
        +    E::V@(a) => a.step(),
          };
        }
        """);

    private final String template;

    Form(String template) {
      this.template = template;
    }

    Map<String, String> files(int size) {
      return filesOf(template, size);
    }
  }

  private static Map<String, String> filesOf(String template, int size) {
    var text = new StringBuilder();
    for (String line : template.lines().toList()) {
      for (int i = 0; i < (line.startsWith("+") ? size : 1); i++) {
        String numbered =
            line.replaceFirst("^\\+", "").replace("@", "" + i).replace("^", "" + (i + 1));
        text.append(numbered.replaceAll(";;(?!;)", "\n")).append('\n');
      }
    }
    return Programs.split(text.toString());
  }

  private record Cost(long allocated, long stored, long exactCalls) {}

  @ParameterizedTest
  @EnumSource(Form.class)
  void costFollowsSize(Form form) {
    int size = form == Form.DEEP_CLASSES ? SMALL * 2 : SMALL;
    Cost small = costOf(form.files(size));
    Cost large = costOf(form.files(size * 10));

    String growth = small + " grew to " + large;
    assertTrue(large.allocated <= small.allocated * 15, growth);
    assertTrue(large.stored <= small.stored * 15, growth);
    assertTrue(form == Form.DEEP_CLASSES || large.exactCalls >= size * 10L, growth);
  }

  /** Each of these files looks at all the others, which costs time but must not fill the disk. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        --- all.h
        +#include "m@.h"
        +--- m@.h;;#include "t@.h"
        +--- t@.h;;static int f@(void) { return 0; }
        +--- u@.c;;#include "all.h";;int g@(void) { return f@(); }
        """,
        """
        --- Usings.cs
        +global using N@;
        +--- C@.cs;;namespace N@; class C@ {} static class E { public static void F@(this C@ c) {} }
        +--- U@.cs;;class U@ { void Run(C@ c) { c.F@(); } }
        """,
        """
        --- Shop.csproj
        <Project Sdk="Microsoft.NET.Sdk"><ItemGroup>
        +<Using Include="N@" />
        </ItemGroup></Project>
        +--- C@.cs;;namespace N@; class C@ { public static void F() {} }
        +--- U@.cs;;class U@ { void Run() { C@.F(); } }
        """
      })
  void storedReadsFollowSize(String template) {
    Cost small = costOf(filesOf(template, 40));
    Cost large = costOf(filesOf(template, 400));

    assertTrue(large.stored <= small.stored * 15, small + " grew to " + large);
    assertEquals(400, large.exactCalls);
  }

  private static Cost costOf(Map<String, String> files) {
    long before = allocatedByWorkers();
    Collection<BoundFile> bound = InMemory.bind(files).values();
    long allocated = allocatedByWorkers() - before;
    var reads = new ByteWriter(64);
    var shared = new SharedReads();
    for (BoundFile file : bound) {
      ReadSet set = shared.share(file.reads(), bound.size());
      shared.count(set, 1);
      set.writeTo(reads, bound.size());
    }
    long parts = shared.takeChanges().values().stream().mapToLong(row -> row.length).sum();
    List<Site> sites =
        bound.stream()
            .flatMap(file -> file.graph().sites().stream())
            .map(StoredSite::site)
            .toList();
    long exact =
        sites.stream()
            .filter(site -> site.kind() == SiteKind.CALL && site.confidence() == Confidence.EXACT)
            .count();
    return new Cost(allocated, reads.size() + parts + sites.size(), exact);
  }

  private static long allocatedByWorkers() {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    return Arrays.stream(threads.getThreadInfo(threads.getAllThreadIds()))
        .filter(thread -> thread != null && thread.getThreadName().equals("worker"))
        .mapToLong(thread -> threads.getThreadAllocatedBytes(thread.getThreadId()))
        .sum();
  }
}
