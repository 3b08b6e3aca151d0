package dev.hookd.builder.lang.python;

import static dev.hookd.builder.testing.Bindings.assertBindings;

import org.junit.jupiter.api.Test;

/** Annotations, generics and inferred types. */
class TypesTest {
  @Test
  void annotationsInEveryFormAreRead() {
    assertBindings(
        """
        --- a.py
        import typing as t
        class Job:
            def /*def run*/run(self): ...
        Jobs = t.List["Job"]
        type Pairs[T] = list[tuple[str, T]]
        def go(a: t.Optional[Job], b: "dict[str, Job | None]", c: Jobs, d: Pairs[Job],
               e: t.Annotated[Job, "note"], f: t.Callable[[], Job], g: type[Job], *h: Job):
            a./*to run*/run()
            b["x"]./*to run*/run()
            c.pop()./*to run*/run()
            d[0][1]./*to run*/run()
            e./*to run*/run()
            f()./*to run*/run()
            g()./*to run*/run()
            h[0]./*to run*/run()
            t.cast("Job", a.b)./*to run*/run()
        """);
  }

  @Test
  void containersAndBuiltInsHandElementsBack() {
    assertBindings(
        """
        --- a.py
        import copy
        class Job:
            def /*def run*/run(self): ...
        def go(jobs: list[Job], named: dict[str, list[Job]]):
            for i, job in enumerate(sorted(jobs)):
                job./*to run*/run()
            for key, (first, *rest) in named.items():
                first./*to run*/run()
                rest[0]./*to run*/run()
            for each in named.get("a", []):
                each./*to run*/run()
            max(jobs, key=lambda j: j./*to run*/run())
            next(j for j in jobs[1:])./*to run*/run()
            copy.deepcopy(jobs[0])./*to run*/run()
            [*jobs[0]./*to run*/run()]
            return *jobs[0]./*to run*/run(), 1
        """);
  }

  @Test
  void genericClassesAndFunctionsAreSolved() {
    assertBindings(
        """
        --- a.py
        from typing import Generic, TypeVar
        class Job:
            def /*def run*/run(self): ...
        T = TypeVar("T")
        J = TypeVar("J", bound="Job")
        class Box(Generic[T]):
            def __init__(self, item: T): self.item = item
        class JobBox(Box[Job]): ...
        def make[U](kind: type[U]) -> U: ...
        def go(box: JobBox, bounded: J):
            box.item./*to run*/run()
            Box(Job()).item./*to run*/run()
            make(Job)./*to run*/run()
            bounded./*to run*/run()
        """);
  }

  @Test
  void withAwaitAndYieldUnwrap() {
    assertBindings(
        """
        --- a.py
        from contextlib import asynccontextmanager, contextmanager
        class Conn:
            def __enter__(self): return self
            def /*def send*/send(self): ...
        @contextmanager
        def borrowed():
            yield Conn()
        @asynccontextmanager
        async def leased():
            yield Conn()
        async def opened() -> Conn: ...
        async def stream():
            yield Conn()
        async def go():
            with Conn() as a, borrowed() as b:
                a./*to send*/send()
                b./*to send*/send()
            async with leased() as c:
                c./*to send*/send()
            (await opened())./*to send*/send()
            async for d in stream():
                d./*to send*/send()
        """);
  }

  @Test
  void typedDictsAndNamedTuplesHaveATypeForEachEntry() {
    assertBindings(
        """
        --- a.py
        from typing import NamedTuple, TypedDict
        class Job:
            def /*def run*/run(self): ...
        class Context(TypedDict):
            job: Job
        class Row(NamedTuple):
            name: str
            job: Job
        def go(context: Context, row: Row):
            context["job"]./*to run*/run()
            context.get("job")./*to run*/run()
            name, job = row
            job./*to run*/run()
        """);
  }

  @Test
  void whatALibraryHandsBackIsPossibleUnlessItIsPlainData() {
    assertBindings(
        """
        --- a.py
        import os, pickle, vendor
        class Path:
            def /*def split*/split(self): ...
        os.getcwd()./*external*/split()
        vendor.Client()./*external*/split()
        vendor.load()./*possible*/split()
        pickle.loads(b"")./*possible*/split()
        """);
  }

  @Test
  void anEmptyCollectionMayBeFilledWithAnything() {
    assertBindings(
        """
        --- a.py
        class Job:
            def /*def run*/run(self): ...
        def go(extra):
            jobs = []
            jobs.append(extra)
            for job in jobs or [Job()]:
                job./*to run*//*possible*/run()
        """);
  }

  @Test
  void typesThatGrowWithoutBoundEnd() {
    assertBindings(
        """
        --- a.py
        def /*def nest*/nest(x: int):
            return [/*to nest*/nest(x)]
        Tree = list["Tree"]
        def go(tree: Tree, more):
            while more:
                more = (more, more)
            more./*possible*/walk()
        """);
  }

  @Test
  void aDecoratorThatMayChangeTheResultLeavesItUnknown() {
    assertBindings(
        """
        --- m.py
        import functools, vendor
        from typing import Callable
        class Raw:
            def /*def go*/go(self): pass
        class Box:
            def go(self): pass
        def boxed(f):
            @functools.wraps(f)
            def wrapper(*args):
                f(*args)
                return Box()
            return wrapper
        def fluent(f):
            def wrapper(self):
                f(self)
                return self
            return wrapper
        def listed(size):
            def decorate(f): return lambda: [f()]
            return decorate
        def typed[**P, R](f: Callable[P, R]) -> Callable[P, list[R]]: return vendor.lift(f)
        @boxed
        def a() -> Raw: ...
        @fluent
        def b(x) -> Raw: ...
        @listed(2)
        def c() -> Raw: ...
        @typed
        def d() -> Raw: ...
        @vendor.task
        def e() -> Raw: ...
        class Holder:
            @property
            @boxed
            def held(self) -> Raw: ...
        a()./*possible*/go()
        b(1)./*possible*/go()
        c()./*possible*/go()
        d()./*possible*/go()
        e()./*possible*/go()
        Holder().held./*possible*/go()
        """);
  }

  @Test
  void aDecoratorThatHandsTheResultOnKeepsItsType() {
    assertBindings(
        """
        --- m.py
        import functools, vendor
        from typing import Callable
        from django.db import transaction
        class Raw:
            def /*def go*/go(self): pass
        def timed(f=None, *, unit="s"):
            if f is None:
                return functools.partial(timed, unit=unit)
            @functools.wraps(f)
            def wrapper(*args):
                result = f(*args)
                return result
            return wrapper
        def memo(f):
            seen = {}
            def wrapper(key):
                if key not in seen:
                    seen[key] = f(key)
                return seen[key]
            return functools.wraps(f)(wrapper)
        class Registry:
            def add(self, name):
                def decorate(f):
                    self.all[name] = f
                    return f
                return decorate
        class Retry:
            def __call__(self, f): return timed(f)
        def typed[**P, R](f: Callable[P, R]) -> Callable[P, R]: return vendor.lift(f)
        cached = functools.lru_cache(maxsize=None)
        registry = Registry()
        @timed
        def a() -> Raw: ...
        @timed(unit="ms")
        def b() -> Raw: ...
        @memo
        def c(key) -> Raw: ...
        @registry.add("d")
        @Retry()
        def d() -> Raw: ...
        @typed
        @cached
        @transaction.atomic
        def e() -> Raw: ...
        class Holder:
            @staticmethod
            @functools.cache
            def made() -> Raw: ...
        a()./*to go*/go()
        b()./*to go*/go()
        c(1)./*to go*/go()
        d()./*to go*/go()
        e()./*to go*/go()
        Holder.made()./*to go*/go()
        """);
  }

  @Test
  void aDecoratorMayPutAnotherClassInPlace() {
    assertBindings(
        """
        --- m.py
        class Stub:
            def go(self): pass
        def stubbed(cls): return Stub
        def listed(cls): return cls
        @stubbed
        class Real:
            def /*def real*/go(self): pass
        @listed
        class Kept:
            def /*def kept*/go(self): pass
        Real()./*possible*/go()
        Kept()./*to kept*/go()
        """);
  }
}
