# shellcheck shell=bash disable=SC2034,SC2086
# Sourced by every script test, which starts in an empty directory and fails
# with its first failing command.

set -eEuo pipefail
trap 'echo "${BASH_SOURCE[0]}:$LINENO: failed: $BASH_COMMAND" >&2' ERR
unset MAKEFLAGS MFLAGS MAKELEVEL CC CXX BUILD TESTS TESTFLAGS LEVELS RESULTS

top=$(dirname "$CBC_TESTSUITE")
parts=$(dirname "$0")/parts
plugin=$CBC_BUILD/cbc.so
# A self-checking program that uses most of the language.
workout=$CBC_TESTSUITE/flags/workout.c
scratch=$PWD

crash_in() { grep -qEf "$CBC_TESTSUITE/lib/crash-messages" "$@"; }

# The compiler without the plugin, and with it.  A crash or a hang fails the
# test, even where the test ignores the status and the messages.
stock() {
  local messages status=0
  messages=$(mktemp)
  timeout 600 $CBC_CC -I"$CBC_TESTSUITE/lib" -Wno-psabi $CBC_FLAGS "$@" \
    2>"$messages" || status=$?
  if ((status > 1)) || crash_in "$messages"; then
    cat "$messages" >>"$scratch/compiler-crashed"
  fi
  cat "$messages" >&2
  rm "$messages"
  return $status
}
cbc() { stock -fplugin="$plugin" "$@"; }

# Run a program built for the target.
run() { "$CBC_TESTSUITE/lib/run-program" "$@"; }

# Run make on the project, for the compiler under test.
project_make() {
  make -s -C "$top" CC="$CBC_CC" CXX="$CBC_CXX" BUILD="$CBC_BUILD" "$@"
}

die() {
  echo "$*" >&2
  exit 1
}

skip() {
  echo "$*"
  exit 77
}

# equal EXPECTED ACTUAL
equal() { [ "$1" = "$2" ] || die "expected '$1', got '$2'"; }

# prints PATTERN COMMAND...: it succeeds, and its output matches.
prints() {
  local output
  output=$("${@:2}" 2>&1) || die "failed: ${*:2}: $output"
  grep -qE -- "$1" <<<"$output" || die "no '$1' in: $output"
}

# silent COMMAND...: it succeeds and prints nothing.
silent() {
  local output
  output=$("$@" 2>&1) || die "failed: $*: $output"
  equal '' "$output"
}

# fails PATTERN COMMAND...: it fails, no compiler crashes, and the output matches.
fails() {
  local output
  if output=$("${@:2}" 2>&1); then die "succeeded: ${*:2}: $output"; fi
  if crash_in <<<"$output"; then die "crashed: $output"; fi
  grep -qE -- "$1" <<<"$output" || die "no '$1' in: $output"
}

require_native() {
  [ -z "$CBC_EMULATOR$CBC_FLAGS" ] || skip 'needs the native target'
}

require_slow() { [ -n "$CBC_SLOW" ] || skip 'needs SLOW=1'; }

require_program() { command -v "$1" >/dev/null || skip "needs $1"; }

require_flags() {
  { stock "$@" "$CBC_TESTSUITE/lib/probe.c" -o probe && run ./probe; } ||
    skip "plain C does not work with $*"
}
