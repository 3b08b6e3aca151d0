#!/usr/bin/env bash
# Sphinx 9.1.0, BSD-2-Clause: fully annotated. Usage: sphinx.sh DEST
# shellcheck source-path=SCRIPTDIR source=lib-conda-debian.sh
. "$(dirname "$0")/lib-conda-debian.sh"
conda_unpack python=3.12 sphinx=9.1.0=pyhd8ed1ab_0
copy_from "$(site_packages)" sphinx -name '*.py'
