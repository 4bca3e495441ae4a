# Both tools work from an installation that has been moved.
# shellcheck source=testsuite/debug/parts/gdb.sh
. "$CBC_TESTSUITE/debug/parts/gdb.sh"

require_program dot
project_make -o all install DESTDIR="$PWD/stage" prefix=/private
mv stage/private 'moved here'

'moved here/bin/cbc-graph' "$ring" -o ring.html
prints '>return to triangle<' cat ring.html

'moved here/bin/cbc-gcc' $trace "$ring" -o ring
prints 'first -> last' gdb -q -batch -nx -x 'moved here/share/cbc/cbc_trace.py' \
  -ex 'run crash' -ex cbc-trace ring
