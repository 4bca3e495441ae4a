/* The plugin predefines __CbC__.
   { dg-do preprocess }
   { dg-levels "-O0" } */

#ifndef __CbC__
#error __CbC__ is not defined
#endif
