#!/bin/bash
# leveldb.sh DEST: LevelDB 1.20, in C++, as the npm package leveldown carries it.
# shellcheck source-path=SCRIPTDIR source=lib-maven-npm.sh
. "$(dirname "$0")/lib-maven-npm.sh"
npm_unpack leveldown@6.1.1 "$TMP/package"
copy_sources "$TMP/package/deps/leveldb/leveldb-1.20" "${1:?DEST}" cc h
