/* Neither name means anything at file scope.
   { dg-do compile } */

void *env = __environment; /* { dg-error "'__environment'" } */
void (*done) (void *) = __return; /* { dg-error "'__return'" } */
