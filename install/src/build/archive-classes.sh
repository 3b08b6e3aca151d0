#!/bin/sh
# archive-classes.sh ROOT: gives the runtime in ROOT its class-data archive, which shortens each JVM's
# start. The classes are those that a short, real session loads.
set -eu
root=$1
own_source=$(cd "$(dirname "$0")/../main/java" && pwd)
scratch=$(mktemp -d)
export HOOKD_HOME="$scratch/home"
trap '"$root/bin/hookd" stop; rm -rf "$scratch"' EXIT

mkdir -p "$scratch/sample/.git" "$scratch/lists"
cd "$scratch/sample"
echo 'class A { int total() { return "".length(); } int twice() { return 2 * total(); } }' >A.java
printf 'def total():\n    return 1\ndef twice():\n    return 2 * total()\n' >a.py
echo 'export function total() { return 1; } export const twice = () => 2 * total();' >a.ts
echo 'package a; func total() int { return 1 }; func twice() int { return 2 * total() }' >a.go
cp -R "$own_source" real # Most of a binder is loaded only for real code.
echo '*.log' >.gitignore

# recording COMMAND...: lists the classes of each JVM that COMMAND starts.
recording() { env "HOOKD_JAVA_OPTS=\"-XX:DumpLoadedClassList=$scratch/lists/%p\"" "$@"; }

recording "$root/bin/hookd" index
recording "$root/bin/hookd" start --wait .
recording "$root/bin/hookd" status --json
recording "$root/bin/hook-client-java" hook <<'PAYLOAD'
{"session_id": "sample", "hook_event_name": "PostToolUse", "tool_name": "Bash",
 "tool_input": {"command": "grep -rl total ."}, "tool_response": {"stdout": "A.java"}}
PAYLOAD
recording "$root/bin/hook-client-java" hook <<'PAYLOAD'
{"session_id": "other", "hook_event_name": "UserPromptSubmit", "prompt": "Who calls A.total()?"}
PAYLOAD
recording "$root/bin/hook-client-java" note total

# Each process numbers its classes by itself, so the numbers go, and the lines that use them.
sed -e '/ source: /d' -e 's/ id: [0-9]*$//' "$scratch"/lists/* | awk '!seen[$0]++' >"$scratch/classes"
"$root/runtime/bin/java" -XX:+UseSerialGC -Xshare:dump "-XX:SharedClassListFile=$scratch/classes" \
  --module dev.hookd/dev.hookd.cli.Hookd
chmod u+w "$root/runtime/lib/server/classes.jsa"
