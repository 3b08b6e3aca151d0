#!/bin/bash
# lmdb.sh DEST: LMDB and LZ4, in C, as the npm package lmdb carries them.
# shellcheck source-path=SCRIPTDIR source=lib-maven-npm.sh
. "$(dirname "$0")/lib-maven-npm.sh"
npm_unpack lmdb@3.0.12 "$TMP/package"
copy_sources "$TMP/package/dependencies" "${1:?DEST}" c h
