#!/bin/bash
# react-native-windows.sh DEST: the C# of React Native for Windows.
# shellcheck source-path=SCRIPTDIR source=lib-maven-npm.sh
. "$(dirname "$0")/lib-maven-npm.sh"
npm_unpack react-native-windows@0.57.2 "$TMP/package"
copy_sources "$TMP/package/ReactWindows/ReactNative.Shared" "${1:?DEST}" cs
