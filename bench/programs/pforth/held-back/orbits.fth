\ Floating point and integer loops: escape times, and hailstone sequences.
fvariable re  fvariable im
: iterate ( F: x y -- x y )
  fover fover f* fdup f+ im f@ f+ frot frot
  fdup f* fswap fdup f* fswap f- re f@ f+ fswap ;
: outside? ( -- flag ) ( F: x y -- x y ) fover fdup f* fover fdup f* f+ 4e0 f< 0= ;
: escape ( -- n )
  0e0 0e0 0 begin 1+ iterate outside? over 100 = or until fdrop fdrop ;
: area ( -- n )
  0 80 0 do 120 0 do
    i 80 - s>d d>f 40e0 f/ re f!  j 40 - s>d d>f 40e0 f/ im f!  escape +
  loop loop ;
: hailstone ( n -- steps )
  0 swap begin dup 1 > while
    dup 1 and if 3 * 1+ else 1 rshift then swap 1+ swap
  repeat drop ;
: main ( -- ) area area + . 0 25000 1 do i hailstone + loop . cr ;
main
