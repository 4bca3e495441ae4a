# Names, paths and source text stay text, in any encoding.
# shellcheck source=testsuite/graph/parts/browser.sh
. "$CBC_TESTSUITE/graph/parts/browser.sh"

directory=$'a dir/<b>"x" $title \xff'
first=$directory/$'<img src=x>&amp;"\\N\n\\.c'
mkdir -p "$directory"
printf '%s\r\n' $'\xef\xbb\xbfint puts (const char *);' \
  'static __code node (void) {' $'  /* <!-- </script><img src=x> ${data} \xff */' \
  '  goto puts ("</script></pre><img src=x>&lt;\"\\"); }' \
  "__code größe\$1 (void) { goto node (); }" >"$first"
printf '%s\n' '#line 7 "nowhere\"<img>.c"' 'static __code node (void) {}' \
  '__code graph (void) { goto node (); }' >second.cbc

silent cbc_graph "$first" second.cbc -O0 -o 'my page.html'
browse 'my page.html' <<'END'
const name = 'node (<img src=x>&amp;"\\N?\\.c)';
shows("h1", "<img src=x>&amp;");
click("written", name);
shows("#place", 'a dir/<b>"x" $title ?/');
shows("#source", "<" + "!-- <\/script><img src=x> ${data}");
shows("#gimple", "<\/script></pre><img src=x>&lt;");
click("written", "größe$1");
shows("#source", "goto node ();");
shows("#gimple", "node ();");
click("optimized", 'node (nowhere"<img>.c)');
shows("#place", 'nowhere"<img>.c:7');
check(!all("img").length, "text became markup");
END

silent cbc_graph "$first" second.cbc -o picture.svg
python3 -c 'import sys, xml.dom.minidom as m; m.parse(sys.stdin)' <picture.svg
