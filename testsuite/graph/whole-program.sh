# cbc-graph follows gotos and pointers across files, and keeps namesakes apart.
# shellcheck source=testsuite/graph/parts/graph.sh
. "$CBC_TESTSUITE/graph/parts/graph.sh"

program=("$parts/client.c" "$parts/server.c")
cbc_graph "${program[@]}" -o program.dot
has_edges program.dot <<END
main direct helper
helper direct serve
serve direct helper (2)
helper (2) indirect *reply
*reply indirect main.__return
END
equal 'helper (server.c)' "$(attribute program.dot 'helper (2)' label)"

cbc_graph "${program[@]}" --optimized -o apart.dot
prints '^helper direct serve$' edges apart.dot
prints '^\*any pointer indirect main.__return$' edges apart.dot
cbc_graph "${program[@]}" -flto --optimized -o together.dot
prints 'inlined: serve' cat together.dot

cbc_graph "${program[@]}" -o program.svg
prints '>return to main</text>' cat program.svg
cbc_graph "${program[@]}" -o program.png
equal PNG "$(head -c 4 program.png | tail -c 3)"
