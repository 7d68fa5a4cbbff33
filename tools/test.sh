#!/usr/bin/env bash
# What `./plyground test` runs, in the activated environment. Arguments pick groups.
set -euo pipefail
cd "$PLYGROUND_HOME"

usual_groups=(lint java releases notebooks tools browser)

say() { printf 'plyground: %s\n' "$*" >&2; }

fail() {
  say "$@"
  exit 1
}

need_node_packages() {
  local stamp=tools/browser/node_modules/.plyground
  if ! cmp -s tools/browser/package.json "$stamp"; then
    (cd tools/browser && npm install --no-audit --no-fund --loglevel=error)
    cp tools/browser/package.json "$stamp"
  fi
}

find_browser() {
  local name
  for name in "${PLYGROUND_BROWSER:-}" chromium chromium-browser google-chrome google-chrome-stable \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    /Applications/Chromium.app/Contents/MacOS/Chromium; do
    if [ -n "$name" ] && command -v "$name"; then
      return
    fi
  done
  return 1
}

# Python's tools start as modules, since their own scripts fail under a path with a space.
pytest() { (cd tools && python -m pytest -q -rs --durations=8 "$@"); }

maven() { JAVA_HOME=${PLYGROUND_TEST_JDK:-$JAVA_HOME} mvn --batch-mode --no-transfer-progress "$@"; }

test_lint() {
  shellcheck plyground tools/*.sh .ci/run .binder/postBuild tools/plyground_tools/autograder/{setup.sh,run_autograder}
  (cd tools/lint && ../browser/node_modules/.bin/biome ci --error-on-warnings ../../lib/src ..)
  (cd tools && ruff format --check . && ruff check . && python -m mypy)
  maven -Pbenchmarks,aside compile
}

test_java() {
  maven -Pbenchmarks -Dquick -DforkCount=2 clean package
  python -c 'from plyground_tools.launcher.library import stamp_jar; stamp_jar()'
}

test_releases() { pytest -m 'not long' tests/test_releases.py; }

# Cells compile much and compute little, so Java's optimising compiler would only cost time.
test_notebooks() { JAVA_TOOL_OPTIONS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC" ./plyground run --check; }

test_tools() { pytest -m 'not long and not sweep' --ignore tests/test_releases.py -n 2 --dist loadfile; }

test_browser() {
  if PLYGROUND_BROWSER=$(find_browser); then
    PLYGROUND_BROWSER=$PLYGROUND_BROWSER node --test --test-concurrency=1 tools/browser/*.test.mjs
  elif [ -n "${PLYGROUND_REQUIRE_ALL:-}" ]; then
    fail "Found no Chromium or Chrome, and the browser tests are required."
  else
    say "The browser tests were SKIPPED: found no Chromium or Chrome. Install one, or name it in PLYGROUND_BROWSER."
  fi
}

# The jar in a Maven project, the releases' notebooks and handouts, and other tests that take minutes. Only .ci/run adds this group.
test_long() {
  maven -Dquick -DskippedTags=none -Dgroups=long --projects lib test
  pytest -m 'long and not sweep' -n 2 --dist loadfile
}

# Every problem, many seeds and fresh environments, where the other groups take one or a few. It does not fit in CI's half hour.
test_sweep() {
  pytest -m sweep -n 2 --dist loadfile
  PLYGROUND_SWEEP=1 test_browser
}

# Runs those of these groups that were asked for, one after another.
lane() {
  local group started
  for group in "$@"; do
    if [[ $asked == *" $group "* ]]; then
      say "Testing: $group"
      started=$SECONDS
      "test_$group"
      say "Done with $group in $((SECONDS - started)) s."
    fi
  done
}

# Runs a group in the background beside the others, and prints its output after theirs.
beside() {
  local log=.plyground/test-$1.log job
  lane "$1" >"$log" 2>&1 </dev/null &
  job=$!
  trap 'pkill -P "$job" 2>/dev/null || true' EXIT
  lane "${@:2}"
  wait "$job" || failed=$1
  trap - EXIT
  cat "$log"
  [ -z "${failed:-}" ] || fail "The group $failed failed."
}

[ $# -gt 0 ] || set -- "${usual_groups[@]}"
for group in "$@"; do
  declare -F "test_$group" >/dev/null || fail "The groups of tests are: ${usual_groups[*]} long sweep."
done
asked=" $* "
mkdir -p .plyground
rm -f .plyground/test-*.log
[[ ! $asked =~ lint|browser|sweep ]] || need_node_packages

beside lint java
[[ $asked == " lint " ]] || ./plyground setup
beside browser notebooks releases
lane tools long sweep
say "All tests passed in $SECONDS s."
grep -h SKIPPED .plyground/test-*.log >&2 || true
