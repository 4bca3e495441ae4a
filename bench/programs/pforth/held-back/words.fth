\ Calls through a table, bytes and exceptions: classify the words of a text.
4096 constant length
create text length allot
: write ( -- )
  length 0 do s" to be, or 42 not 7 x " drop i i 9 / + 21 mod + c@ text i + c! loop ;
variable letters  variable digits  variable hash
: on-letter ( c -- ) hash @ 33 * xor 16777215 and hash !  1 letters +! ;
: on-digit ( c -- ) [char] 0 - digits +! ;
: on-blank ( c -- ) drop hash @ 1 rshift hash ! ;
: on-other ( c -- ) throw ;
create actions  ' on-letter , ' on-digit , ' on-blank , ' on-other ,
: class ( c -- n )
  dup [char] a [char] z 1+ within if drop 0 exit then
  dup [char] 0 [char] 9 1+ within if drop 1 exit then
  bl = if 2 else 3 then ;
: act ( c -- ) dup class cells actions + @ execute ;
: scan-text ( -- errors )
  0 length 0 do text i + c@ ['] act catch if drop 1+ then loop ;
: main ( -- ) write 0 180 0 do scan-text + loop . letters ? digits ? hash ? cr ;
main
