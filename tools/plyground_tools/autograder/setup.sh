#!/usr/bin/env bash
# Gradescope runs this once, as root and with the network, to build the autograder's image.
set -euo pipefail

root=${AUTOGRADER_ROOT:-/autograder}
export HOME=${HOME:-$root} PLYGROUND_CACHE=$root/cache PATH=$PATH:$root/bin

if [ ! -d "${PLYGROUND_ENV:-}" ] && ! command -v micromamba >/dev/null; then
  export DEBIAN_FRONTEND=noninteractive
  apt-get update
  apt-get install --yes --no-install-recommends ca-certificates curl
  release=2.9.0-0
  machine=$(uname -m)
  mkdir -p "$root/bin"
  curl --fail --location --retry 3 --silent --show-error --output "$root/bin/micromamba" \
    "https://github.com/mamba-org/micromamba-releases/releases/download/$release/micromamba-linux-${machine/x86_64/64}"
  chmod +x "$root/bin/micromamba"
fi

# The key's own answers must earn all the points. If they do not, the build fails here.
kit=$root/source/kit
chmod 700 "$root/source" # students' code runs as another user
bash "$kit/plyground" autograder "$kit" --self-test
