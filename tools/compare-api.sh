#!/usr/bin/env bash
# Fails if the public API would break a program written against an earlier commit.
# Usage: tools/compare-api.sh COMMIT. Needs git, Maven and a JDK.
set -euo pipefail

[ $# -eq 1 ] || { echo "Usage: tools/compare-api.sh COMMIT" >&2; exit 2; }
cd "$(dirname "$0")/.."
earlier=$(mktemp -d)
trap 'rm -rf "$earlier"' EXIT
quickly=(--batch-mode --quiet -Dquick -Dmaven.test.skip --projects lib)

git archive "$1" pom.xml .mvn lib | tar -x -f - -C "$earlier"
(cd "$earlier" && mvn "${quickly[@]}" compile jar:jar)
mvn "${quickly[@]}" -DearlierJar="$(echo "$earlier"/lib/target/plyground-*.jar)" verify
echo "Nothing breaks since $1. The changes are in lib/target/japicmp/." >&2
