#!/usr/bin/env bash
# rack.sh DEST: Rack, in Ruby, from Debian 12.
# shellcheck source-path=SCRIPTDIR source=lib-conda-debian.sh
. "$(dirname "$0")/lib-conda-debian.sh"
deb_unpack ruby-rack=2.2.22-0+deb12u2
copy_from "$(dirname "$(find "$TMP/deb" -name rack.rb -print -quit)")" . -name '*.rb'
