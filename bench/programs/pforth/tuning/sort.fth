\ Loops over memory: fill an array with random numbers, and sort it by insertion.
1000 constant size
create items size cells allot
variable seed  1 seed !
: random ( -- n ) seed @ 1103515245 * 12345 + 2147483647 and dup seed ! ;
: scramble ( -- ) size 0 do random items i cells + ! loop ;
: sink ( addr -- )
  dup @ >r
  begin dup items > if dup cell - @ r@ > else 0 then
  while dup cell - @ over ! cell - repeat
  r> swap ! ;
: sort ( -- ) size 1 do items i cells + sink loop ;
: main ( -- ) 0 12 0 do scramble sort items 500 cells + @ + loop . cr ;
main
