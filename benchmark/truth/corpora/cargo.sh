#!/usr/bin/env bash
# Cargo and its TOML editor, from Debian 12, with their tests, examples and binaries. Usage: cargo.sh DEST
# shellcheck source-path=SCRIPTDIR source=lib-conda-debian.sh
. "$(dirname "$0")/lib-conda-debian.sh"
deb_unpack librust-{cargo-dev=0.66.0-1,toml-edit-dev=0.14.4-2}
cd "$TMP/deb/usr/share/cargo/registry"
for crate in *; do mv "$crate" "${crate%-*}"; done
copy_from . ./* '(' -name '*.rs' -o -name Cargo.toml ')' -not -path '*/testsuite/*' -not -path '*/benches/*' -not -name build.rs
{
  printf '[workspace]\nmembers = ["*"]\n\n[patch.crates-io]\n'
  for crate in *; do echo "$crate = { path = \"$crate\" }"; done
} >"$DEST/Cargo.toml"
