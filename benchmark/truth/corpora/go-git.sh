#!/usr/bin/env bash
# A workspace of Go modules with their tests, from Debian 12: go-git and its file systems
# (Apache-2.0), and the generic packages of x/exp (BSD-3-Clause). Usage: go-git.sh DEST
# shellcheck source-path=SCRIPTDIR source=lib-conda-debian.sh
. "$(dirname "$0")/lib-conda-debian.sh"
deb_unpack golang-github-go-git-go-{git-dev=5.4.2-3,billy-dev=5.3.1-3} \
  golang-golang-x-exp-dev=0.0~git20221028.83b7d23-2
cd "$TMP/deb/usr/share/gocode/src"
mv github.com/go-git/go-billy/v5 go-billy
mv github.com/go-git/go-git golang.org/x/exp .
copy_from . go-git go-billy exp -name testdata -prune -o '(' -name '*.go' -o -name go.mod ')'
printf 'go 1.19\n\nuse (\n\t./exp\n\t./exp/typeparams\n\t./go-billy\n\t./go-git\n)\n' >"$DEST/go.work"
