#!/usr/bin/env bash
# monolog.sh DEST: Monolog, in PHP, from Debian 12.
# shellcheck source-path=SCRIPTDIR source=lib-conda-debian.sh
. "$(dirname "$0")/lib-conda-debian.sh"
deb_unpack php-monolog=2.9.1-1
copy_from "$TMP/deb/usr/share/php" . -name '*.php'
