#!/usr/bin/env bash
# The go command of Go 1.26.3 (module "cmd": go/ and internal/), BSD-3-Clause. Usage: gocmd.sh DEST
# shellcheck source-path=SCRIPTDIR source=lib-conda-debian.sh
. "$(dirname "$0")/lib-conda-debian.sh"
conda_unpack go=1.26.3=h282a287_0
# internal/obj is the assembler: megabytes of generated tables.
copy_from "$TMP/env/go/src/cmd" go.mod go internal '(' -name testdata -o -path internal/obj ')' -prune \
  -o '(' -name '*.go' -o -name go.mod ')'
