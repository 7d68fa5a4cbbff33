#!/usr/bin/env bash
# What `./plyground bench` runs, in the activated environment.
set -euo pipefail

[ "${1:-}" != class ] || exec python -m class_benchmark "${@:2}"

echo "plyground: Building the benchmarks." >&2
(cd "$PLYGROUND_HOME" && mvn --batch-mode --quiet -Pbenchmarks -Dquick -Dmaven.test.skip package >&2 </dev/null)
python -c 'from plyground_tools.launcher.library import stamp_jar; stamp_jar()'
exec java -jar "$PLYGROUND_HOME/benchmarks/target/benchmarks.jar" "$@"
