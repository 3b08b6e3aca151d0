"""Shared by the Python and Rust oracles: a minimal language-server client and the output files."""

import gzip
import json
import subprocess
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlparse

Json = dict[str, Any]
Position = tuple[int, int]  # the line counts from 1, the column from 0


class LanguageServer:
    def __init__(self, command: Sequence[str | Path], root: Path, settings: Json,
                 **initialize: Json) -> None:
        self.settings = settings
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        self.request("initialize", {"processId": None, "rootUri": root.as_uri(), **initialize,
                                    "workspaceFolders": [{"uri": root.as_uri(), "name": "corpus"}]})
        self.send(method="initialized", params={})

    def send(self, **message: object) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.input.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.input.flush()

    def receive(self) -> Json:
        header = self.output.readline()
        if not header:
            raise RuntimeError("the language server has ended")
        while self.output.readline().strip():
            pass
        message: Json = json.loads(self.output.read(int(header.split(b":")[1])))
        if "method" in message and "id" in message:  # the server asks for its settings
            items = message.get("params", {}).get("items", [])
            answers = [self.settings.get(item.get("section"), {}) for item in items]
            self.send(id=message["id"], result=answers)
        return message

    def wait_for(self, wanted: Callable[[Json], object]) -> None:
        """Reads notifications until the parameters of one satisfy `wanted`."""
        while not wanted(self.receive().get("params") or {}):
            pass

    def request(self, method: str, params: Json) -> Any:
        self.send(id=1, method=method, params=params)
        while "method" in (message := self.receive()):
            pass
        if "error" in message:
            raise RuntimeError(f"{method} {params}: {message['error']}")
        return message["result"]

    def definitions(self, path: Path, at: Position,
                    method: str = "definition") -> list[tuple[Path, Position]]:
        found = self.request(f"textDocument/{method}", {
            "textDocument": {"uri": path.as_uri()},
            "position": {"line": at[0] - 1, "character": at[1]}})
        return [(Path(unquote(urlparse(d["uri"]).path)),
                 (d["range"]["start"]["line"] + 1, d["range"]["start"]["character"]))
                for d in found or []]


def write(path: str, rows: Iterable[Json]) -> None:
    text = "".join(json.dumps(row) + "\n" for row in rows)
    Path(path).write_bytes(gzip.compress(text.encode(), mtime=0))
