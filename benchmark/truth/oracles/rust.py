"""Call-graph truth for Rust, from rust-analyzer's syntax trees and go-to-definition.

Usage: rust.py CORPUS OUT_PREFIX USR
CORPUS has one folder per crate. USR is an unpacked /usr with rust-analyzer, the standard
library's source and the corpus's dependencies.
"""

import json
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from common import Json, LanguageServer, Position, write

KINDS = {"FN": "function", "STRUCT": "struct", "ENUM": "enum", "UNION": "struct",
         "TRAIT": "trait", "TYPE_ALIAS": "type"}
VARIABLES = ("IDENT_PAT", "CONST", "STATIC")
OTHER_TARGETS = ("tests/*.rs", "examples/*.rs", "src/main.rs", "src/bin/*.rs", "src/bin/*/main.rs")
BLANKET_METHODS = ("into", "try_into", "to_string", "parse")


def library_crate(folder: Path, manifest: Json, member: bool, index: dict[str, int]) -> Json:
    features = ["default"]
    for feature in features:
        features += [f for f in manifest.get("features", {}).get(feature, []) if f not in features]
    needs = manifest.get("dependencies", {})
    if member:
        needs = needs | manifest.get("dev-dependencies", {})
    return {"root_module": str(folder / manifest.get("lib", {}).get("path", "src/lib.rs")),
            "is_workspace_member": member,
            "edition": manifest["package"].get("edition", "2015"),
            "cfg": [f'feature="{f}"' for f in features] + ["test"] * member,
            "deps": [dependency(name, index) for name in needs if name in index]}


def dependency(name: str, index: dict[str, int]) -> Json:
    return {"crate": index[name], "name": name.replace("-", "_")}


def project(root: Path, usr: Path) -> Json:
    """The crate graph, with default features and cfg(test), so that Cargo is not needed."""
    members = sorted(folder for folder in root.iterdir() if folder.is_dir())
    folders = members + sorted(usr.glob("share/cargo/registry/*"))
    manifests = [tomllib.loads((folder / "Cargo.toml").read_text()) for folder in folders]
    index = {manifest["package"]["name"]: i for i, manifest in enumerate(manifests)}
    crates = [library_crate(folder, manifests[i], folder in members, index)
              for i, folder in enumerate(folders)]
    for i, folder in enumerate(members):
        own = {"crate": i, "name": manifests[i]["package"]["name"].replace("-", "_")}
        crates += [crates[i] | {"root_module": str(file), "deps": crates[i]["deps"] + [own]}
                   for pattern in OTHER_TARGETS for file in sorted(folder.glob(pattern))]
    library, names = next(usr.glob("src/rustc-*/library")), ["core", "alloc", "std"]
    standard = [{"root_module": str(library / name / "src/lib.rs"), "display_name": name,
                 "edition": "2024", "deps": [{"crate": j, "name": names[j]} for j in range(i)]}
                for i, name in enumerate(names)]
    return {"sysroot_src": str(library), "sysroot_project": {"crates": standard}, "crates": crates}


def children(node: Json, *kinds: str) -> list[Json]:
    return [child for child in node.get("children", []) if child["kind"] in kinds]


def position(node: Json) -> Position:
    return node["start"][1] + 1, node["start"][2]


def last_name(node: Json) -> Json | None:
    """The `c` of a::b::c::<T>, or the NAME_REF of a method call; None for other expressions."""
    for kind in ("PATH", "PATH_SEGMENT", "NAME_REF"):
        node = (children(node, kind) or [node])[-1]
    return node if node["kind"] == "NAME_REF" else None


class File:
    """One file's definitions and sites, keyed by the name's position. {} stands for no item."""

    def __init__(self, root: Path, path: Path, server: LanguageServer) -> None:
        self.path, self.source = path, path.read_bytes()
        self.file = path.relative_to(root).as_posix()
        self.definitions: dict[Position, Json] = {}
        self.variables: set[Position] = set()
        self.sites: dict[Position, tuple[str, str, Json]] = {}
        self.implementations: list[Position] = []
        self.attribute_lines: set[int] = set()  # where derived methods, having no source, are
        parts = [part.replace("-", "_") for part in Path(self.file).with_suffix("").parts
                 if part not in ("src", "lib", "mod")]
        document = {"textDocument": {"uri": path.as_uri()}}
        tree = json.loads(server.request("rust-analyzer/viewSyntaxTree", document))
        self.visit(tree, "::".join(parts), {}, {})

    def text(self, node: Json) -> str:
        return self.source[node["start"][0]:node["end"][0]].decode()

    def visit(self, node: Json, prefix: str, owner: Json, caller: Json) -> None:
        kind, names = node["kind"], children(node, "NAME")
        if kind == "ATTR":
            self.attribute_lines.update(range(node["start"][1] + 1, node["end"][1] + 2))
        if kind in ("ATTR", "MACRO_RULES"):
            return
        if kind == "IMPL":
            subject = [c for c in node["children"] if c["kind"].endswith("_TYPE")][-1]
            prefix, owner = f"{prefix}::{self.text(last_name(subject) or subject)}", node
        elif kind == "MODULE":
            prefix += "::" + self.text(names[0])
        elif kind in KINDS:
            prefix += "::" + self.text(names[0])
            definition = self.define(node, names[0], prefix, owner)
            owner = node if kind == "TRAIT" else {}
            caller = definition if kind == "FN" else caller
        elif kind in VARIABLES and names:
            self.variables.add(position(names[0]))
        else:
            self.add_sites(node, caller)
        for child in node.get("children", []):
            self.visit(child, prefix, owner, caller)

    def define(self, node: Json, name: Json, qualified: str, owner: Json) -> Json:
        at, is_method = position(name), node["kind"] == "FN" and owner
        self.definitions[at] = {
            "file": self.file, "line": at[0], "start": position(node)[0], "end": node["end"][1] + 1,
            "name": self.text(name), "qualified": qualified, "overrides": [],
            "kind": "method" if is_method else KINDS[node["kind"]]}
        if is_method and children(owner, "FOR_KW"):
            self.implementations.append(at)
        return self.definitions[at]

    def add_sites(self, node: Json, caller: Json) -> None:
        kind = node["kind"]
        if kind == "CALL_EXPR" and node["children"][0]["kind"] == "PATH_EXPR":
            self.site(last_name(node["children"][0]), "call", caller)
        elif kind in ("METHOD_CALL_EXPR", "RECORD_EXPR", "PATH_EXPR"):
            self.site(last_name(node), "ref" if kind == "PATH_EXPR" else "call", caller)
        elif kind == "TOKEN_TREE":  # macro arguments are not parsed: take each name before "("
            tokens = [c for c in node["children"] if c["kind"] != "WHITESPACE"]
            for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
                is_use = token["kind"] == "IDENT" and before["kind"] != "FN_KW"
                if is_use and self.text(after).startswith("("):
                    self.site(token, "call", caller)

    def site(self, name: Json | None, role: str, caller: Json) -> None:
        if name and self.text(name) not in ("Some", "Ok", "Err", "Self", "self"):
            self.sites.setdefault(position(name), (self.text(name), role, caller))


def calls(files: dict[Path, File], server: LanguageServer, counts: Counter[str]) -> Iterator[Json]:
    functions = {d["name"] for f in files.values() for d in f.definitions.values()}
    for file in files.values():
        for at, (name, role, caller) in sorted(file.sites.items()):
            if role == "ref" and name not in functions:
                continue
            found = set(server.definitions(file.path, at))
            if len(found) != 1:
                counts["unbound"] += role == "call"
                continue
            path, where = found.pop()
            home = files.get(path)
            target = home.definitions.get(where, {}) if home else {}
            is_function = target.get("kind") in ("function", "method")
            if role == "ref" and not is_function:
                continue
            if home and not (target or where in home.variables or where[0] in home.attribute_lines):
                counts["left out: enum variants, macro-made items"] += 1
                continue
            # The editor jumps past std's blanket impls, as from into() to the corpus's from().
            if name in BLANKET_METHODS and name != target.get("name"):
                target = {}
            kind = "new" if target and not is_function else role
            counts[f"{'in-corpus' if target else 'external'} {kind}"] += 1
            yield {"file": file.file, "line": at[0], "name": target.get("name", name), "kind": kind,
                   "caller": caller.get("qualified", ""), "caller_line": caller.get("line", 0),
                   "target": target.get("qualified"), "target_file": target.get("file"),
                   "target_line": target.get("line"), "also": []}


def declarations(files: dict[Path, File], server: LanguageServer) -> Iterator[Json]:
    for file in files.values():
        for at in file.implementations:
            method = file.definitions[at]
            for path, where in server.definitions(file.path, at, method="declaration"):
                base = files[path].definitions.get(where) if path in files else None
                if base and base is not method:
                    method["overrides"].append({"file": base["file"], "line": base["line"]})
        yield from file.definitions.values()


def main(corpus: str, prefix: str, usr_folder: str) -> None:
    root, usr = Path(corpus).resolve(), Path(usr_folder).resolve()
    server = LanguageServer(
        [usr / "bin/rust-analyzer"], root, {},
        capabilities={"general": {"positionEncodings": ["utf-8"]},
                      "experimental": {"serverStatusNotification": True}},
        initializationOptions={"linkedProjects": [project(root, usr)], "checkOnSave": False,
                               "cachePriming": {"enable": False}, "procMacro": {"enable": False},
                               "cargo": {"buildScripts": {"enable": False}}})
    try:
        server.wait_for(lambda params: params.get("quiescent"))
        files = {path: File(root, path, server) for path in sorted(root.rglob("*.rs"))}
        counts = Counter(files=len(files), defs=sum(len(f.definitions) for f in files.values()))
        write(f"{prefix}.jsonl.gz", calls(files, server, counts))
        write(f"{prefix}.defs.jsonl.gz", declarations(files, server))
    finally:
        server.process.kill()
    print(json.dumps(counts, sort_keys=True))


if __name__ == "__main__":
    main(*sys.argv[1:])
