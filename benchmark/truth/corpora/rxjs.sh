#!/bin/bash
# rxjs.sh DEST: RxJS, as DEST/src/... with its tsconfig files.
# shellcheck source-path=SCRIPTDIR source=lib-maven-npm.sh
. "$(dirname "$0")/lib-maven-npm.sh"
npm_unpack rxjs@7.8.2 "$TMP/rxjs"
mkdir -p "${1:?DEST}"
cp -r "$TMP/rxjs/src" "$TMP/rxjs/tsconfig.json" "$1"
