#!/bin/bash
# vscode-editor.sh DEST: VS Code's base, platform and editor layers, as DEST/src/vs/...
# The original TypeScript is taken from the source maps of monaco-editor-core.
# shellcheck source-path=SCRIPTDIR source=lib-maven-npm.sh
. "$(dirname "$0")/lib-maven-npm.sh"
npm_unpack monaco-editor-core@0.55.1 "$TMP/monaco"
python3 - "$TMP/monaco/esm" "${1:?DEST}/src" <<'PY'
import json, pathlib, sys
esm, dest = map(pathlib.Path, sys.argv[1:])
for path in esm.glob("vs/**/*.js.map"):
    out = dest / str(path.relative_to(esm)).replace(".js.map", ".ts")
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(json.loads(path.read_bytes())["sourcesContent"][0].encode())
PY
