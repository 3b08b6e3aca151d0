#!/usr/bin/env bash
# Apache Airflow 2.10.0, Apache-2.0: unlike in 3.x, exactly_one has callers here. Usage: airflow2.sh DEST
# shellcheck source-path=SCRIPTDIR source=lib-conda-debian.sh
. "$(dirname "$0")/lib-conda-debian.sh"
# Installed by address, because --no-deps still solves for dependencies that are not needed here.
micromamba search -c conda-forge --json airflow=2.10.0=py38h578d9bd_0 >"$TMP/found.json"
conda_unpack "$(python3 -c 'import json, sys; print(json.load(sys.stdin)["result"]["pkgs"][0]["url"])' <"$TMP/found.json")"
copy_from "$(site_packages)" airflow -name '*.py'
