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
}
