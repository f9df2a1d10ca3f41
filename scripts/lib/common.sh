# Sourced by every script: moves to the checkout and puts the tools in .deps on the PATH.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
deps=$root/.deps
cd "$root" || exit 1
export PATH=$deps/bin:$PATH:$root/node_modules/.bin

jobs=${MIRRORBALL_JOBS:-$(getconf _NPROCESSORS_ONLN)}
export CMAKE_BUILD_PARALLEL_LEVEL=$jobs

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Prints the comment that opens the calling script, and exits as bad usage does.
usage() {
  sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$root/scripts/$(basename "$0")" >&2
  exit 2
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || {
    printf '%s\n' "$output" >&2
    return 1
  }
}

# step NAME COMMAND... runs a check and goes on if it fails; report_steps then fails for them all.
failed_steps=()
step() {
  local start=$SECONDS outcome=passed
  say "$1"
  "${@:2}" || { outcome=FAILED && failed_steps+=("$1"); }
  say "$1 $outcome in $((SECONDS - start)) s"
}

report_steps() { ((${#failed_steps[@]} == 0)) || fail "these failed: ${failed_steps[*]}"; }
