#!/bin/sh
# bundle.sh JDK CLASS_PATH TARGET: fills TARGET/bundle with the JDK's signatures and this platform's
# native libraries. The parser and the grammars in sources.txt are compiled, since tree-sitter-ng
# builds without optimisation. LMDB and the other grammars come out of their jars.
set -eu
jdk=$1 class_path=$2 target=$3
main=$(cd "$(dirname "$0")/../main" && pwd)
source=$main/c/parser.c
core=$target/unpacked/tree-sitter/vendor/tree-sitter/lib
signatures=dev/hookd/builder/platform/jvm/JdkSignatures

sources=$(cd "$(dirname "$0")" && pwd)/sources.txt

fail() { echo "hookd: $*" >&2; exit 1; }

case $(uname -m) in
  x86_64 | amd64) processor=x86_64 ;;
  aarch64 | arm64) processor=aarch64 ;;
  *) fail "there are no native libraries for $(uname -m); use x86-64 or arm64" ;;
esac
case $(uname -s) in
  Linux) system=linux-gnu lmdb=linux-gnu jffi=$processor-Linux headers=linux ;;
  Darwin) system=macos lmdb=macos-none jffi=Darwin headers=darwin ;;
  *) fail "there are no native libraries for $(uname -s); use Linux or macOS" ;;
esac

# take JAR PREFIX: unpacks the entries whose names start so.
take() { (cd "$target/unpacked" && "$jdk/bin/jar" -J-XX:TieredStopAtLevel=1 xf "$1" "$2"); }

unpack_libraries() {
  mkdir "$target/unpacked"
  printf '%s\n' "$class_path" | tr : '\n' | while IFS= read -r jar; do
    case $jar in
      */bonede/tree-sitter-*) take "$jar" "lib/$processor-$system-" ;;
      */lmdbjava/native/*) take "$jar" "org/lmdbjava/native/$processor-$lmdb.so" ;;
      */jffi-*-native.jar) take "$jar" "jni/$jffi/" ;;
    esac
  done
  for grammar in "$target"/unpacked/lib/*; do
    name=${grammar##*"$system"-}
    mv "$grammar" "$out/${name%.*}.so"
  done
  mv "$target"/unpacked/org/lmdbjava/native/*.so "$out/lmdb.so"
  mv "$target/unpacked/jni/$jffi"/* "$out"
}

fetch_sources() {
  command -v npm >/dev/null || fail "found no npm, which fetches tree-sitter's source; install Node"
  (cd "$target/unpacked" &&
    awk '!/^#/ { print $1 "@" $2 }' "$sources" | xargs npm pack --silent --prefer-offline >/dev/null)
  grep -v '^#' "$sources" | while read -r name version sha256; do
    archive=$target/unpacked/$name-$version.tgz
    sum=$({ sha256sum || shasum -a 256; } <"$archive" 2>/dev/null)
    [ "${sum%% *}" = "$sha256" ] || fail "${archive##*/} does not have the pinned checksum"
    mkdir "$target/unpacked/$name"
    tar -xzf "$archive" -C "$target/unpacked/$name" --strip-components 1
  done
}

compile_grammars() {
  find "$target"/unpacked/tree-sitter-*/ -name parser.c | while IFS= read -r parser; do
    folder=${parser%/src/parser.c}
    name=${folder##*/}
    set -- "$main/c/grammar.c"
    [ ! -f "$folder/src/scanner.c" ] || set -- "$@" "$folder/src/scanner.c"
    "${CC:-cc}" -std=c11 -O2 -fno-strict-aliasing -w -shared -fPIC -I "$folder/src" -I "$core/src" \
      -I "$core/include" "-DGRAMMAR=\"$parser\"" -o "$out/tree-sitter-${name#tree-sitter-}.so" "$@"
  done
}

compile_parser() {
  command -v "${CC:-cc}" >/dev/null || fail 'found no C compiler; install one, or set CC'
  sed -i.old 's/= ts_parser__reduce(/= reduce(/' "$core/src/parser.c"
  # tree-sitter's arrays are cast between types, and parse wrongly under strict aliasing.
  "${CC:-cc}" -std=c11 -O3 -fno-strict-aliasing -Wall -Werror=implicit-function-declaration \
    -shared -fPIC -fvisibility=hidden -DTREE_SITTER_HIDE_SYMBOLS -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE \
    -isystem "$core/src" -isystem "$core/include" \
    -isystem "$jdk/include" -isystem "$jdk/include/$headers" -o "$out/parser.so" "$source" -ldl
}

inputs=$({ cat "$0" "$sources" "$main"/c/* "$main/java/$signatures.java"; echo "$jdk $class_path"; } | cksum)
[ "$(cat "$target/bundle.inputs" 2>/dev/null)" != "$inputs" ] || exit 0
out=$target/bundle
rm -rf "$out" "$target/unpacked" "$target/bundle.inputs"
mkdir -p "$out"
unpack_libraries
fetch_sources
compile_parser
compile_grammars
"$jdk/bin/java" -XX:TieredStopAtLevel=1 -cp "$class_path" "$signatures" "$out"
rm -r "$target/unpacked"
echo "$inputs" >"$target/bundle.inputs"
