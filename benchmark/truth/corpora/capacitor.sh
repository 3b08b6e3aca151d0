#!/bin/bash
# capacitor.sh DEST: the Swift of Capacitor's iOS runtime.
# shellcheck source-path=SCRIPTDIR source=lib-maven-npm.sh
. "$(dirname "$0")/lib-maven-npm.sh"
npm_unpack @capacitor/ios@6.2.0 "$TMP/package"
copy_sources "$TMP/package/Capacitor" "${1:?DEST}" swift
