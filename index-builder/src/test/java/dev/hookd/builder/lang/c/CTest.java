package dev.hookd.builder.lang.c;

import static dev.hookd.builder.testing.Bindings.assertBindings;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.builder.InMemory;
import dev.hookd.builder.testing.Bindings;
import dev.hookd.model.FileGraph;
import dev.hookd.model.Words;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CTest {
  @Test
  void linkageAndIncludesDecideACall() {
    assertBindings(
        """
        --- tax.h
        int vat(int net);
        --- tax.c
        #include "tax.h"
        static int /*def mine*/scale(int v) { return v; }
        int /*def vat*/vat(int net) { return /*to mine*/scale(net); }
        int undeclared(void) { return 0; }
        --- other/tax.c
        int vat(int net) { return 0; }
        --- main.c
        #include "tax.h"
        static int /*def theirs*/scale(int v) { return v; }
        int run(int (*undo)(int), struct ops *ops) {
          /*to vat*/vat(/*to theirs*/scale(1));
          /*external*/undo(1);
          ops->/*external*/scale(1);
          /*possible*/undeclared();
          return each(/*to vat*/vat);
        }
        """);
  }

  @Test
  void aGeneratedTableKeepsWhatIsNewInItAndTheRestAsWords() {
    String text =
        "#define GO(x) x\nenum { a };\nint last(int);\nvoid *table[] = {\n"
            + "  GO(a),\n".repeat(5_000)
            + "  last,\n};\nint last(int x) { return x; }\n";

    FileGraph graph = InMemory.bind(Map.of("t.c", text)).get("t.c").graph();

    List<String> names = graph.sites().stream().map(each -> each.site().name()).toList();
    assertEquals(3, Collections.frequency(names, "GO"));
    assertEquals(1, Collections.frequency(names, "last"));
    assertTrue(graph.words().spots().has(Words.hash("GO"), 5_000));
  }

  @Test
  void aMacroIsADefinitionThatCalls() {
    var bound =
        assertBindings(
            """
        --- a.c
        int /*def vat*/vat(int net) { return net; }
        #define /*def gross*/GROSS(net) \\
          ((net) /* a comment */ + /*to vat*/vat(net))
        #ifdef FAST
        #define twice(x) (2 * (x))
        #else
        int twice(int x) { return 2 * x; }
        #endif
        int run(void) {
          return /*to gross*/GROSS(/*possible*/twice(1));
        }
        """);
    assertEquals(List.of("GROSS"), bound.callersOf("vat"));
  }

  @Test
  void macrosAndConditionalsHideNoFunctionOrCall() {
    var bound =
        assertBindings(
            """
        --- a.c
        BEGIN_DECLS
        API int CALLING /*def first*/first(int a) NO_THROW { return a; }
        int second(int a) {
        #if OLD
          if (a) {
        #else
          if (/*possible*/first(a)) {
        #endif
            return /*to first*/first(a);
          }
        }
        END_DECLS
        """);
    assertEquals(List.of("second", "second"), bound.callersOf("first"));
    assertEquals(11, bound.definition("second").endLine());
  }

  @Test
  void theUsualBuildDecidesBetweenTwinsWhereItCan() {
    var bound =
        Bindings.of(
            """
            --- Makefile
            CFLAGS += -DUSE_TLS
            --- config.h
            #ifdef __linux__
            #define HAVE_EPOLL 1
            #endif
            --- a.c
            #include "config.h"
            #ifdef HAVE_EPOLL
            int poll(void) { return 1; }
            #else
            int poll(void) { return 2; }
            #endif
            #ifdef USE_TLS
            int open(void) { return 1; }
            #else
            int open(void) { return 2; }
            #endif
            int run(void) { return poll() + open(); }
            """);
    assertEquals(List.of("exact 3", "possible 5"), targetsOf("poll", bound));
    assertEquals(List.of("possible 10", "possible 8"), targetsOf("open", bound));
  }

  @Test
  void aFieldIsFoundThroughTypedefsAndForwardDeclarations() {
    assertBindings(
        """
        --- list.h
        typedef struct list list;
        API void (list_free) (list *l);
        --- list.c
        #include "list.h"
        struct other { int size; };
        struct list { list *next; union { int /*def size*/size; }; void (*/*def drop*/drop)(void *); };
        void /*def free*/list_free(list *l) { l->next[0]./*to size*/size = 0; l->/*to drop*/drop(l); }
        --- main.c
        #include "list.h"
        int main(void) { /*to free*/list_free(0); }
        """);
  }

  @Test
  void anotherPlatformsFilesAndIncludesGiveWay() {
    var bound =
        Bindings.of(
            """
            --- lock.h
            #ifdef __MVS__
            #include "zos.h"
            #endif
            void lock(void);
            UNUSED(static int tick(void)) { return 0; }
            --- zos.h
            int poll(void);
            --- zos.c
            int poll(void) { return 0; }
            --- unix/lock.c
            #include "../lock.h"
            void lock(void) {}
            --- win/lock.c
            #include "../lock.h"

            void lock(void) {}
            --- main.c
            #include "lock.h"
            int main(void) { lock(); return poll() + tick(); }
            """);
    assertEquals(List.of("exact 2", "possible 3"), targetsOf("lock", bound));
    assertEquals(List.of("exact 5"), targetsOf("tick", bound));
    assertEquals(List.of(), targetsOf("poll", bound));
    assertEquals(List.of("main"), bound.callersOf("poll"));
  }

  private static List<String> targetsOf(String name, Bindings bound) {
    return bound.sites().stream()
        .filter(site -> site.name().equals(name))
        .flatMap(
            site ->
                bound.definitions().stream()
                    .filter(each -> each.id().equals(site.target()))
                    .map(each -> site.confidence().label() + " " + each.line()))
        .sorted()
        .toList();
  }

  @Test
  void macrosThatCannotParseLeaveTheCodeAroundThemWhole() {
    assertBindings(
        """
        --- list.h
        #define EXPORT(head) static head
        enum kind {
        #define XX(name) KIND_##name,
          KINDS(XX)
        #undef XX
          PAIR(LAST),
          KIND_MAX
        };
        struct job {
          COMMON_FIELDS
          LIST_ENTRY(job) link;
          int step;
        };
        EXPORT(int /*def first*/first(struct job *all)) { return 0; }
        --- a.c
        #include "list.h"
        #define /*def quoted*/QUOTED(x) "'" x "'"
        static LIST_HEAD(, job) jobs;
        static void printflike(1, 2)
        /*def say*/say(const char * nonnull format, ...) {}
        static int /*def step*/step(void) { return 0; }
        void run(void *p) {
          struct job *job = container_of(p, struct job, link);
          LIST_FOREACH(job, &jobs, link) {
            TRACE(job)
            /*to say*/say("no " /*to quoted*/QUOTED("job") " %" PRIu64, /*to first*/first(job));
          }
          each(/*to step*/step);
        }
        """);
  }

  @Test
  void aDefinitionForLinuxAndACsOwnViewOfAHeaderCount() {
    var bound =
        assertBindings(
            """
        --- io.h
        int watch(int fd);
        #ifdef __cplusplus
        inline int watch(long fd) { return 0; }
        #endif
        --- linux-watch.c
        #include "io.h"
        int /*def linux*/watch(int fd) { return 1; }
        --- no-watch.c
        #include "io.h"
        int watch(int fd) { return 0; }
        --- main.c
        #include "io.h"
        int run(void) { return /*to linux*/watch(1); }
        """);
    assertEquals(2, bound.sites().stream().filter(site -> site.name().equals("watch")).count());
  }

  @Test
  void anAttributeMayHaveAFunctionCalled() {
    var bound =
        Bindings.of(
            """
        --- a.c
        __attribute__((constructor)) static void start(void) {}
        static void stop(void) __attribute__((destructor));
        static void stop(void) {}
        __attribute__((unused)) static void idle(void) {}
        """);
    assertEquals("__attribute__", bound.definition("start").registeredBy());
    assertEquals("__attribute__", bound.definition("stop").registeredBy());
    assertEquals(List.of(), bound.definition("idle").unwrittenCallers());
  }

  @Test
  void anAttributeCountsBehindMacrosAndOnAPrototypeElsewhere() {
    var bound =
        Bindings.of(
            """
        --- a.h
        #define PLACED(name) __attribute__((section(name)))
        #define EARLY PLACED(".early")
        #define COLD __attribute__((cold))
        #define LOOP LOOP
        void declared(void) __attribute__((destructor));
        EARLY void announced(void);
        --- a.c
        #include "a.h"
        #define INIT __attribute__((constructor))
        void plain(void) {}
        INIT static void local(void) {}
        EARLY void nested(void) {}
        SEC("xdp") int filter(void *packet) { return 0; }
        __attribute__((
          constructor
        )) static void spread(void) {}
        void declared(void) {}
        void announced(void) {}
        COLD LOOP void rare(int used) {}
        --- b.cpp
        [[using gnu: used, noinline]] static void listed() {}
        struct Probe { [[gnu::used]] void dump() {} };
        """);
    for (String kept :
        "local nested filter spread declared announced listed Probe.dump".split(" ")) {
      assertEquals("__attribute__", bound.definition(kept).registeredBy(), kept);
    }
    assertEquals(List.of(), bound.definition("plain").unwrittenCallers());
    assertEquals(List.of(), bound.definition("rare").unwrittenCallers());
  }

  @Test
  void anOptionHasItsDefaultAndAFallbackYieldsToTheLibrary() {
    assertBindings(
        """
        --- debug.h
        #ifndef LEVEL
        #define LEVEL 0
        #endif
        #if LEVEL > 1
        #define LOG(text) puts(text)
        #else
        #define /*def quiet*/LOG(text)
        #endif
        #ifndef assert
        #define /*def own*/assert(test)
        #endif
        --- a.c
        #include "debug.h"
        void run(void) {
          /*to quiet*/LOG("a");
          /*to own*/assert(1);
        }
        --- b.c
        #include <assert.h>
        #include "debug.h"
        void check(void) { /*external*/assert(1); }
        """);
  }

  @Test
  void anyHeaderOfThatNameMayBeOnTheIncludePath() {
    assertBindings(
        """
        --- include/cfg.h
        static inline int /*def far*/limit(void) { return 1; }
        --- src/cfg.h
        static inline int /*def near*/limit(void) { return 2; }
        --- src/net/a.c
        #include <cfg.h>
        int a(void) { return /*possible*/limit(); }
        --- src/b.c
        #include "cfg.h"
        int b(void) { return /*to near*/limit(); }
        """);
  }
}
