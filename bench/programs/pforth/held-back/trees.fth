\ Allocation, recursion and locals: grow search trees, measure and free them.
: left ( node -- addr ) cell+ ;
: right ( node -- addr ) 2 cells + ;
: leaf { value | node -- node }
  3 cells allocate throw -> node
  value node !  0 node left !  0 node right !  node ;
: insert { value link -- }
  begin link @ while
    value link @ @ < if link @ left else link @ right then -> link
  repeat value leaf link ! ;
: height { node -- n }
  node if node left @ recurse node right @ recurse max 1+ else 0 then ;
: fell { node -- }
  node if node left @ recurse node right @ recurse node free throw then ;
variable root
: grow ( seed -- seed )
  0 root !  1000 0 do 75 * 74 + 65535 and dup root insert loop ;
: main ( -- )
  0 190 0 do i grow drop root @ height + root @ fell loop . cr ;
main
