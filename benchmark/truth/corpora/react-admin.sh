#!/bin/bash
# react-admin.sh DEST: react-admin's core, a React code base with its tests and stories.
# shellcheck source-path=SCRIPTDIR source=lib-maven-npm.sh
. "$(dirname "$0")/lib-maven-npm.sh"
npm_unpack ra-core@5.4.0 "$TMP/core"
mkdir -p "${1:?DEST}"
cp -r "$TMP/core/src" "$TMP/core/package.json" "$1"
