/* At file scope no type is being declared.
   { dg-do compile } */

__rectype *nothing; /* { dg-error "'__rectype'" } */
