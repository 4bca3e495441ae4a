\ Allocation: build, reverse, sum and free linked lists.
: cons ( list n -- list ) 2 cells allocate throw tuck cell+ ! tuck ! ;
: build ( n -- list ) 0 swap 0 do i i * cons loop ;
: reverse ( list -- list )
  0 swap begin dup while dup @ >r tuck ! r> repeat drop ;
: total ( list -- n )
  0 swap begin dup while dup cell+ @ rot 3 * + 65535 and swap @ repeat drop ;
: release ( list -- ) begin dup while dup @ swap free throw repeat drop ;
: main ( -- ) 0 2300 0 do 500 build reverse dup total swap release + loop . cr ;
main
