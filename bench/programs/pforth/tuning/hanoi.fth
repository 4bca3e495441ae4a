\ Calls: the towers of Hanoi, and binomial coefficients by recursion.
variable moves
: note ( from to -- ) 3 * + moves @ 5 * + 1048575 and moves ! ;
: spare ( from to -- peg ) + 3 swap - ;
: hanoi ( from to n -- )
  dup 0= if drop 2drop exit then
  1- >r 2dup over swap spare r@ recurse
  2dup note
  tuck spare swap r> recurse ;
: choose ( n k -- c )
  2dup = over 0= or if 2drop 1 exit then
  swap 1- swap 2dup recurse >r 1- recurse r> + ;
0 2 19 hanoi moves @ . 23 10 choose . cr
