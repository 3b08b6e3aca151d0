#!/bin/sh
# Installs hookd from a checkout, which it builds first, or from an unpacked release archive.
set -eu

usage() {
  cat <<'USAGE'
Usage: install.sh [--prefix DIR] [--java-client] [--bundled-parser] [--no-class-archive] [REPO]

Installs DIR/bin/hookd and DIR/bin/hook-client, with their files in DIR/lib/hookd.
With REPO, goes on to run `hookd install` there.

  --prefix DIR        where to install (default: ~/.local)
  --java-client       use the Java client even where the C client can be had
  --bundled-parser    do not fetch the optimised tree-sitter from conda-forge
  --no-class-archive  install sooner, at the price of slower starts

Examples:
  install.sh ~/src/shop
  install.sh --prefix /opt/hookd
USAGE
}

say() { printf '%s\n' "$*" >&2; }
fail() { say "install.sh: $*"; exit 1; }
misuse() { say "install.sh: $*; see install.sh --help"; exit 2; }

read_arguments() {
  prefix=${HOME:+$HOME/.local} repo='' c_client=yes fetch_parser=yes class_archive=yes
  while [ $# -gt 0 ]; do
    case $1 in
      --prefix) [ $# -gt 1 ] || misuse '--prefix needs a folder'; prefix=$2; shift ;;
      --prefix=*) prefix=${1#*=} ;;
      --java-client) c_client=no ;;
      --bundled-parser) fetch_parser=no ;;
      --no-class-archive) class_archive=no ;;
      -h | --help) usage; exit 0 ;;
      -*) misuse "unknown option $1" ;;
      '') misuse 'REPO is empty' ;;
      *) [ -z "$repo" ] || misuse 'give one REPO at most'; repo=$1 ;;
    esac
    shift
  done
  case $prefix in
    '') misuse '--prefix needs a folder' ;;
    *:*) fail "Java cannot load from a path with a colon, as $prefix; choose another --prefix" ;;
    /*) ;;
    \~/*) prefix=$HOME/${prefix#*/} ;;
    *) prefix=$PWD/$prefix ;;
  esac
  [ -z "$repo" ] || [ -d "$repo" ] || fail "$repo is not a folder; give the path of a repository"
}

check_prefix() {
  existing=$prefix/lib
  while [ ! -e "$existing" ]; do existing=$(dirname "$existing"); done
  if [ ! -d "$existing" ] || [ ! -w "$existing" ]; then
    fail "cannot write to $existing; choose another --prefix"
  fi
  if [ -e "$root" ] && [ ! -f "$root/lib/hookd.jar" ]; then
    fail "$root is not an installation of hookd; move it away, or choose another --prefix"
  fi
}

# Sets $java_home, behind any version manager's shim, which could choose another Java later.
choose_java() {
  java=${HOOKD_JAVA:-${JAVA_HOME:+$JAVA_HOME/bin/}java}
  facts=$("$java" -XshowSettings:properties -version 2>&1) ||
    fail "cannot run $java; install a JDK, version 17 or later, or point JAVA_HOME at one"
  version=$(printf '%s\n' "$facts" | sed -n 's/^ *java\.specification\.version = //p')
  java_home=$(printf '%s\n' "$facts" | sed -n 's/^ *java\.home = //p')
  [ "${version%%.*}" -ge 17 ] 2>/dev/null ||
    fail "$java is Java ${version:-of unknown version}; point JAVA_HOME at a JDK, 17 or later"
}

# Builds the release archive from the checkout in $1, and sets $files to its unpacked folder.
build() {
  [ -x "$java_home/bin/javac" ] ||
    fail "$java_home has no compiler; install a JDK, or install from a release archive"
  command -v mvn >/dev/null ||
    fail 'found no mvn; install Maven, or install from a release archive'
  say 'Building hookd...'
  rm -f "$1"/daemon/target/hookd-*.tar.gz
  if ! (cd "$1" && JAVA_HOME=$java_home mvn -B -q -Dquick -Dmaven.test.skip -pl daemon -am package) \
    >"$scratch/build.log" 2>&1 </dev/null; then
    tail -n 30 "$scratch/build.log" >&2
    fail 'the build failed, as above; nothing was installed'
  fi
  files=$scratch/archive
  mkdir "$files"
  tar -xzf "$1"/daemon/target/hookd-*.tar.gz -C "$files" --strip-components 1
}

# The core that tree-sitter's Java binding bundles is built without optimisation. The builder takes
# this one if it passes a self-check, so failing to get it is no error.
fetch_optimised_parser() {
  [ "$fetch_parser" = yes ] && [ "$(uname -s)" = Linux ] || return 1
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  set -- "$conda" create -y -q -p "$scratch/core" --override-channels -c conda-forge --no-deps \
    libtree-sitter=0.26.6
  ! command -v timeout >/dev/null || set -- timeout 120 "$@"
  CONDA_REGISTER_ENVS=false MAMBA_REGISTER_ENVS=false "$@" &&
    cp -L "$scratch/core/lib/libtree-sitter.so" "$files/lib/libtree-sitter.so"
}

# `hook` always succeeds in a client that can run here. Far from any hookd, it starts nothing.
client_runs() {
  HOOKD_HOME=$scratch/unused "$1" hook >/dev/null 2>&1 </dev/null
}

# Puts the quickest client that can be had at $1/bin/hook-client.
choose_client() {
  candidate=$1/libexec/hook-client
  if [ "$c_client" = yes ] && ! client_runs "$candidate"; then
    c_client=no
    for compiler in ${CC:-cc gcc clang}; do
      if "$compiler" -O2 -o "$candidate" "$candidate.c" >/dev/null 2>&1 && client_runs "$candidate"; then
        c_client=yes
        break
      fi
    done
    [ "$c_client" = yes ] ||
      say 'Found no working C compiler, so hooks will use the Java client: about 0.1 s a call.'
  fi
  if [ "$c_client" = yes ]; then
    mv "$candidate" "$1/bin/hook-client"
  else
    ln -s hook-client-java "$1/bin/hook-client"
  fi
}

# Lays the installation out beside its place, so that a failure leaves the old one whole.
place_files() {
  mkdir -p "$prefix/bin" "$prefix/lib" || fail "cannot write to $prefix; choose another --prefix"
  mkdir "$staged"
  cp -R "$files/bin" "$files/lib" "$files/libexec" "$files/plugin" "$staged"
  printf '%s\n' "$java_home/bin/java" >"$staged/lib/java-path"
  choose_client "$staged"
  # A daemon that runs from the old files sees them replaced, and retires.
  [ ! -d "$root" ] || mv "$root" "$staged.old"
  mv "$staged" "$root"
  root=$(cd -P "$root" && pwd)
  # Relative links let the prefix be moved, but miss if its bin folder is itself a link.
  targets=../lib/hookd/bin
  [ ! -L "$prefix/bin" ] || targets=$root/bin
  for command in hookd hook-client; do
    ln -sf "$targets/$command" "$prefix/bin/$command"
  done
}

clean_up() { rm -rf "$scratch" "$staged" "$staged.old"; }

unset CDPATH
read_arguments ${1+"$@"} # old versions of bash take an empty "$@" for unset
root=$prefix/lib/hookd
staged=$root.$$
check_prefix
choose_java

scratch=$(mktemp -d "${TMPDIR:-/tmp}/hookd.XXXXXX")
trap clean_up EXIT
trap 'exit 130' HUP INT TERM

files=$(cd -P "$(dirname "$0")" && pwd)
if [ ! -f "$files/lib/hookd.jar" ]; then
  [ -f "$files/../pom.xml" ] || fail 'run this from a checkout or an unpacked release archive'
  build "$files/.."
  if fetch_optimised_parser >/dev/null 2>&1 </dev/null; then
    say "Parser: conda-forge's optimised build of tree-sitter."
  else
    say 'Parser: the bundled build of tree-sitter.'
  fi
fi
place_files
if [ "$class_archive" = yes ]; then
  "$root/libexec/archive-classes" "$root" "$scratch" >/dev/null 2>&1 </dev/null ||
    say 'Could not make the class archive, so hookd will start more slowly.'
fi

say "Installed hookd and hook-client in $prefix/bin."
case :$PATH: in
  *:"$prefix/bin":*) ;;
  *) say "That folder is not on your PATH. Add it: export PATH=\"$prefix/bin:\$PATH\"" ;;
esac
if [ -n "$repo" ]; then
  (cd -- "$repo" && "$prefix/bin/hookd" install)
else
  say 'Next, run "hookd install" in a repository.'
fi
