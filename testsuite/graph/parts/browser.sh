# shellcheck shell=bash
# What the tests of the HTML page share.
# shellcheck source=testsuite/graph/parts/graph.sh
. "$CBC_TESTSUITE/graph/parts/graph.sh"

require_native
require_program chromium

# browse PAGE: open it, and run the checks on standard input, which may use
# those of checks.js.
browse() {
  local options=(--headless --disable-gpu --disable-quic --no-first-run
    --disable-background-networking --disable-component-update --disable-sync
    "--user-data-dir=$PWD/profile" '--window-size=1400,900')
  [ "$UID" != 0 ] || options+=(--no-sandbox)
  {
    cat "$1"
    echo '<script>'
    cat "$parts/checks.js"
    echo "verify(() => { $(cat) });</script>"
  } >checked.html
  chromium "${options[@]}" --dump-dom checked.html >result.html 2>chromium.log
  equal 'verdict="passed"' "$(grep -o -m 1 'verdict="[^"]*"' result.html)"
}
