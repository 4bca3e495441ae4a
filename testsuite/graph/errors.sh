# Bad input gets a message, and leaves no file.
# shellcheck source=testsuite/graph/parts/graph.sh
. "$CBC_TESTSUITE/graph/parts/graph.sh"

echo '__code f (void) { int n; goto g (&n); } __code g (int *p) { *p = 0; }' >bad.c
cp "$parts/server.c" good.c

fails 'lifetime ends' cbc -c bad.c -fplugin-arg-cbc-{graph=out,optimized-graph=out}.dot
fails 'missing filename' cbc -c good.c -fplugin-arg-cbc-graph
fails 'cannot write graph file .missing/out.dot.: No such' \
  cbc -c good.c -fplugin-arg-cbc-graph=missing/out.dot
fails 'is the input file' cbc -c good.c -fplugin-arg-cbc-graph=./good.c
cmp good.c "$parts/server.c"
fails 'needs .-flto-partition=one' \
  cbc -flto good.c "$parts/client.c" -fplugin-arg-cbc-optimized-graph=out.dot

for type in svg html; do
  fails 'bad.c:1:.*lifetime ends' cbc_graph good.c bad.c -o out.$type
done
fails 'absent.c: No such file' cbc_graph absent.c -o out.svg
fails 'no input file' cbc_graph -o out.svg
fails 'must end in' cbc_graph good.c -o out.txt
fails '^cbc-graph: error: .*No such file' cbc_graph good.c -o missing/out.svg
fails "cannot run './absent'" cbc_graph good.c --compiler ./absent -o out.svg
equal 'bad.c good.c' "$(echo *)"
