#!/usr/bin/env bash
# The library crates behind ripgrep, from Debian 12 (MIT): one folder per crate. Usage: ripgrep.sh DEST
# shellcheck source-path=SCRIPTDIR source=lib-conda-debian.sh
. "$(dirname "$0")/lib-conda-debian.sh"
deb_unpack librust-{regex-dev=1.7.1-1,regex-syntax-dev=0.6.27-1,aho-corasick-dev=0.7.19-1} \
  librust-{globset-dev=0.4.9-1,ignore-dev=0.4.18-2+b1,walkdir-dev=2.3.2-1,termcolor-dev=1.1.2-1} \
  librust-grep-{matcher-dev=0.1.5-2,regex-dev=0.1.10-1,searcher-dev=0.1.10-1,printer-dev=0.1.6-1,cli-dev=0.1.6-2}
cd "$TMP/deb/usr/share/cargo/registry"
for crate in *; do mv "$crate" "${crate%-*}"; done
copy_from . ./*/Cargo.toml ./*/src '(' -name '*.rs' -o -name Cargo.toml ')'
# A workspace that points the crates' dependencies at each other, as a checkout would.
{
  printf '[workspace]\nmembers = ["*"]\n\n[patch.crates-io]\n'
  for crate in *; do echo "$crate = { path = \"$crate\" }"; done
} >"$DEST/Cargo.toml"
