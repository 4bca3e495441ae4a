# CRLF line endings, a byte order mark and a missing final newline.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

source=$CBC_TESTSUITE/language/goto-spans-lines.c
sed 's/$/\r/' "$source" >crlf.c
{ printf '\xef\xbb\xbf' && cat "$source"; } >bom.c
printf %s "$(cat "$source")" >unterminated.c

for file in crlf.c bom.c unterminated.c; do
  silent cbc -Wall -Wextra "$file" -o program
  run ./program
done
