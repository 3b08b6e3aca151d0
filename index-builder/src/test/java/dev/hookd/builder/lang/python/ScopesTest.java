package dev.hookd.builder.lang.python;

import static dev.hookd.builder.testing.Bindings.assertBindings;

import org.junit.jupiter.api.Test;

/** Which binding of a name is in force. */
class ScopesTest {
  @Test
  void parametersAndLocalsHideFunctions() {
    assertBindings(
        """
        --- a.py
        def /*def run*/run(): ...
        def first(run):
            /*external*/run()
        def second(jobs):
            [/*external*/run() for run in jobs]
            /*to run*/run()
        """);
  }

  @Test
  void methodsDoNotSeeTheirClassScope() {
    assertBindings(
        """
        --- a.py
        def /*def free*/check(): ...
        class Form:
            early = /*to free*/check()
            def /*def method*/check(self=None):
                /*to free*/check()
            late = /*to method*/check()
        """);
  }

  @Test
  void defaultsAndDecoratorsAreEvaluatedOutside() {
    assertBindings(
        """
        --- a.py
        def /*def wrap*/wrap(f): return f
        @/*to wrap*/wrap
        def job(
            wrap=/*to wrap*/wrap,
        ): ...
        """);
  }

  @Test
  void aLaterDefinitionReplacesAnEarlierOne() {
    assertBindings(
        """
        --- a.py
        def /*def old*/step(): ...
        /*to old*/step()
        def /*def new*/step(): ...
        def run():
            /*to new*/step()
        """);
  }

  @Test
  void anImportInABranchReachesOnlyThatBranch() {
    assertBindings(
        """
        --- x.py
        def /*def x*/load(): ...
        --- y.py
        def /*def y*/load(): ...
        --- main.py
        def run(flag):
            if flag:
                from x import load
                /*to x*/load()
            else:
                from y import load
                /*to y*/load()
            /*possible*/load()
        """);
  }

  @Test
  void aGlobalGetsItsTypeWhereItIsAssigned() {
    assertBindings(
        """
        --- a.py
        class Pool:
            def /*def take*/take(self): ...
        pool = None
        def start():
            global pool
            pool = Pool()
        def use():
            pool./*to take*/take()
        """);
  }

  @Test
  void aliasesInModulesAndClassesAreFollowed() {
    assertBindings(
        """
        --- a.py
        class Log:
            def /*def warn*/warning(self): ...
            warn = /*to warn*/warning
        log = Log()
        warn = log./*to warn*/warn
        /*to warn*/warn()
        """);
  }

  @Test
  void overloadsGiveWayToTheirImplementation() {
    assertBindings(
        """
        --- a.py
        from typing import overload
        class A:
            def /*def a*/go(self): ...
        class B:
            def /*def b*/go(self): ...
        @overload
        def pick(key: int) -> A: ...
        @overload
        def pick(key: str) -> B: ...
        def /*def pick*/pick(key): ...
        /*to pick*/pick(1)./*to a*/go()
        /*to pick*/pick("b")./*to b*/go()
        def either(key):
            /*to pick*/pick(key)./*possible*/go()
        """);
  }
}
