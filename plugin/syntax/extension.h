/* Where a layer on top of CbC joins the parser.  */

#ifndef CBC_SYNTAX_EXTENSION_H
#define CBC_SYNTAX_EXTENSION_H

#include "syntax/tokens.h"

namespace cbc
{

struct syntax_extension
{
  /* Nothing has been parsed yet.  */
  void (*start_unit) ();

  /* A precompiled header has replaced every identifier and declaration.  */
  void (*after_pch_load) ();

  /* The parser found no declaration of NAME.  */
  void (*supply_name) (tree name);

  /* NODE is a declaration that is not yet merged with earlier ones, a type
     name, or the type of a declaration's specifiers.  */
  void (*inspect_declaration) (tree node);

  /* DECL, which may be null, is complete with its initializer or body.  */
  void (*finish_declaration) (tree decl);

  /* The tokens to parse after the arguments of the goto at LOC.  FINISH_UNIT
     takes them off again.  */
  token_list (*extra_goto_arguments) (location_t loc);

  /* The scopes are closed, and the gotos are about to be lowered.  */
  void (*finish_unit) ();
};

} // namespace cbc

#endif
