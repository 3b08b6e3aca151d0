"""Call-graph truth for Python: `ast` finds the sites, pyright's language server binds them.

Usage: python.py CORPUS OUT_PREFIX PYRIGHT_PACKAGE_DIR
Run it with the interpreter of an environment that holds the corpus's dependencies.
"""

from __future__ import annotations

import ast
import json
import re
import sys
import sysconfig
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Final, Literal

from common import Json, LanguageServer, Position, write

Declaration = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
Name = ast.Name | ast.Attribute
DECLARATIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
NAMES = (ast.Name, ast.Attribute)
KEYWORD = re.compile(rb"(async\s+)?(def|class)\s+")
PROPERTY = re.compile(r"property$|^(setter|getter|deleter|declared_attr)$")
OUTSIDE: Final = "outside"  # bound, but not to a function or class of the corpus
MOST_ALIASES_FOLLOWED = 5


def start_pyright(package: str, root: Path) -> LanguageServer:
    launcher = str(Path(__file__).with_name("pyright-server.js"))
    server = LanguageServer(["node", "--max-old-space-size=6144", launcher, package, "--stdio"],
                            root, {"python": {"pythonPath": sys.executable}},
                            capabilities={"workspace": {"configuration": True}})
    server.send(method="workspace/didChangeConfiguration", params={"settings": None})
    server.wait_for(lambda params: re.match(r"Found \d+ source", params.get("message", "")))
    return server


def simple_name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")


def unsubscripted(node: ast.expr) -> ast.expr:
    return node.value if isinstance(node, ast.Subscript) else node


class Definition:
    def __init__(self, module: Module, node: Declaration, parent: Definition | None) -> None:
        self.module, self.node, self.parent = module, node, parent
        self.line, self.name = node.lineno, node.name
        self.members: dict[str, list[Definition]] = defaultdict(list)
        self.qualified: str = f"{parent.qualified if parent else module.name}.{node.name}"
        self.decorators = [simple_name(d) for d in node.decorator_list]
        self.kind: str = "method" if parent and parent.kind == "class" else "function"
        if isinstance(node, ast.ClassDef):
            self.kind = "class"
        siblings = parent.members if parent else module.members
        self.namesakes = siblings[node.name]  # overloads, conditional definitions
        self.namesakes.append(self)
        self.bases: list[Definition] = []

    def overridden(self) -> list[Definition]:
        if self.kind != "method" or not self.parent:
            return []
        classes = [self.parent]
        for each in classes:
            classes += [base for base in each.bases if base not in classes]
        return [member for each in classes[1:] for member in each.members.get(self.name, [])]


Target = Definition | Literal["outside"]


class Module:
    """One file's definitions, variables and sites, keyed by (line, UTF-16 column) of the name."""

    def __init__(self, root: Path, path: Path) -> None:
        self.path, self.file = path, path.relative_to(root).as_posix()
        self.name: str = self.file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        source = path.read_bytes()
        self.lines = source.splitlines()
        self.members: dict[str, list[Definition]] = defaultdict(list)
        self.definitions: dict[Position, Definition] = {}
        self.variables: set[Position] = set()
        self.aliases: dict[Position, Name] = {}
        self.sites: list[tuple[Name, str, Definition | None]] = []
        self.renamed: dict[str, str] = {}  # `import a as b`: b -> a
        self.visit(ast.parse(source), None, None)

    def position(self, line: int, offset: int) -> Position:
        return line, len(self.lines[line - 1][:offset].decode().encode("utf-16-le")) // 2

    def token(self, node: Name) -> Position:
        assert node.end_lineno and node.end_col_offset
        return self.position(node.end_lineno, node.end_col_offset - len(simple_name(node).encode()))

    def visit(self, node: ast.AST, parent: ast.AST | None, scope: Definition | None) -> None:
        if isinstance(node, DECLARATIONS):
            self.visit_definition(node, scope)
            return
        if isinstance(node, ast.arg):
            self.variables.add(self.position(node.lineno, node.col_offset))
        elif isinstance(node, ast.alias) and node.asname:
            self.renamed[node.asname] = node.name
        elif isinstance(node, NAMES) and isinstance(node.ctx, ast.Store):
            self.variables.add(self.token(node))
            if (not scope or scope.kind == "class") and isinstance(parent, ast.Assign):
                if isinstance(value := unsubscripted(parent.value), NAMES):
                    self.aliases[self.token(node)] = value
        elif isinstance(node, NAMES) and isinstance(node.ctx, ast.Load):
            if role := role_of(node, parent):
                self.sites.append((node, role, scope))
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Subscript):  # Box[int]()
            if isinstance(node.func.value, NAMES):
                self.sites.append((node.func.value, "generic", scope))
        for child in ast.iter_child_nodes(node):
            self.visit(child, node, scope)

    def visit_definition(self, node: Declaration, scope: Definition | None) -> None:
        keyword = KEYWORD.match(self.lines[node.lineno - 1], node.col_offset)
        assert keyword
        definition = Definition(self, node, scope)
        self.definitions[self.position(node.lineno, keyword.end())] = definition
        # Decorators, defaults and bases run in the surrounding scope.
        for child in ast.iter_child_nodes(node):
            self.visit(child, node, definition if isinstance(child, ast.stmt) else scope)


def role_of(node: Name, parent: ast.AST | None) -> str | None:
    if isinstance(parent, ast.Call):
        return "call" if parent.func is node else "argument"
    if isinstance(parent, ast.keyword):
        return "argument"
    if isinstance(parent, DECLARATIONS):
        return "decorator" if node in parent.decorator_list else None
    return None if isinstance(parent, ast.Attribute) else "value"


def kind_of(node: Name, role: str, target: Target) -> str | None:
    is_class = isinstance(target, Definition) and target.kind == "class"
    if role == "call":
        receiver = getattr(node, "value", None)
        if isinstance(receiver, ast.Call) and simple_name(receiver.func) == "super":
            return "super"
        return "new" if is_class else "call"
    if role == "generic":
        return "new" if is_class else None
    if role == "decorator":
        return "ref"
    if not isinstance(target, Definition):  # it only shares its name with a corpus function
        return "ref" if role == "argument" else None
    return None if is_class or any(map(PROPERTY.search, target.decorators)) else "ref"


def row_of(module: Module, node: Name, kind: str, scope: Definition | None, target: Target) -> Json:
    row: Json = {
        "file": module.file, "line": node.end_lineno, "name": simple_name(node), "kind": kind,
        "caller": scope.qualified if scope else "", "caller_line": scope.line if scope else 0,
        "target": None, "target_file": None, "target_line": None, "also": []}
    if isinstance(target, Definition):
        also = list(target.namesakes)
        if target.kind == "class":
            also += [d for c in target.namesakes
                     for name in ("__init__", "__new__") for d in c.members.get(name, [])]
        row.update(name=target.name, target=target.qualified, target_file=target.module.file,
                   target_line=target.line, also=sorted(d.line for d in also if d is not target))
    return row


class Oracle:
    def __init__(self, root: Path, package: str) -> None:
        self.modules = {path: Module(root, path) for path in sorted(root.rglob("*.py"))}
        # A dependency may lead back to the installed copy of a corpus file.
        installed = Path(sysconfig.get_path("purelib"))
        self.by_path = {installed / m.file: m for m in self.modules.values()} | self.modules
        self.definitions = [d for m in self.modules.values() for d in m.definitions.values()]
        self.counts = Counter(files=len(self.modules), defs=len(self.definitions))
        self.pyright = start_pyright(package, root)

    def bind(self, module: Module, node: Name, depth: int = 0) -> Target | None:
        """What a name means, or None where that is unknown or ambiguous."""
        targets: set[Target | None] = set()
        for path, at in self.pyright.definitions(module.path, module.token(node)):
            home = self.by_path.get(path)
            if not home:
                stub_of_corpus = path.with_suffix(".py") in self.by_path
                targets.add(None if stub_of_corpus else OUTSIDE)
            elif at in home.definitions:
                namesakes = home.definitions[at].namesakes
                bodies = [d for d in namesakes if "overload" not in d.decorators]
                targets.add((bodies or namesakes)[0])
            elif at in home.aliases and depth < MOST_ALIASES_FOLLOWED:
                targets.add(self.bind(home, home.aliases[at], depth + 1))
            else:
                targets.add(OUTSIDE if at in home.variables else None)
        target = targets.pop() if len(targets) == 1 else None
        # A module's __getattr__ says nothing about what the name means.
        lazy = isinstance(target, Definition) and target.name == "__getattr__" != simple_name(node)
        return None if lazy else target

    def calls(self) -> Iterator[Json]:
        functions = {d.name for d in self.definitions if d.kind != "class"}
        for module in self.modules.values():
            rows = sorted(self.sites_of(module, functions), key=lambda row: int(row["line"]))
            # In `f(x=x)` a variable must not contradict a real site of that name on its line.
            real = {(row["line"], row["name"]) for row in rows if row["target_file"]}
            for row in rows:
                inside = row["target_file"]
                if inside or row["kind"] != "ref" or (row["line"], row["name"]) not in real:
                    self.counts[f"{'in-corpus' if inside else 'external'} {row['kind']}"] += 1
                    yield row

    def sites_of(self, module: Module, functions: set[str]) -> Iterator[Json]:
        for node, role, scope in module.sites:
            name = simple_name(node)
            declared = module.renamed.get(name, name) if isinstance(node, ast.Name) else name
            if role in ("argument", "value") and not {name, declared} & functions:
                continue
            if isinstance(node, ast.Name) and name in ("super", "cls", "self"):
                continue
            target = self.bind(module, node)
            if target and (kind := kind_of(node, role, target)):
                yield row_of(module, node, kind, scope, target)
            elif role in ("call", "decorator"):
                self.counts["unbound"] += 1

    def declarations(self) -> Iterator[Json]:
        for d in self.definitions:
            for base in map(unsubscripted, getattr(d.node, "bases", [])):
                found = self.bind(d.module, base) if isinstance(base, NAMES) else None
                if isinstance(found, Definition):
                    d.bases.append(found)
        for d in self.definitions:
            yield {"file": d.module.file, "line": d.line,
                   "start": min([d.line, *(each.lineno for each in d.node.decorator_list)]),
                   "end": d.node.end_lineno, "name": d.name, "qualified": d.qualified,
                   "kind": d.kind,
                   "overrides": [{"file": m.module.file, "line": m.line} for m in d.overridden()]}


def main(corpus: str, prefix: str, package: str) -> None:
    oracle = Oracle(Path(corpus).resolve(), package)
    try:
        write(f"{prefix}.jsonl.gz", oracle.calls())
        write(f"{prefix}.defs.jsonl.gz", oracle.declarations())
    finally:
        oracle.pyright.process.kill()
    print(json.dumps(oracle.counts, sort_keys=True))


if __name__ == "__main__":
    main(*sys.argv[1:])
