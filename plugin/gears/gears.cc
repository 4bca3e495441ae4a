/* Turn the short form on, and connect its parts to the parser.

     __code push (struct Stack *stack)      parameter.cc adds the context
     {                                      stub.cc and data.cc add push_stub
       grow (8);                            helper.cc passes the context
       goto pop ();                         transition.cc goes through meta
     }  */

#include "gcc/gcc.h"

#include "gears/archive.h"
#include "gears/context.h"
#include "gears/gears.h"
#include "gears/helper.h"
#include "gears/parameter.h"
#include "gears/program.h"
#include "gears/stub.h"
#include "gears/transition.h"
#include "options.h"
#include "segment.h"

namespace cbc
{
namespace
{

bool enabled;

void
enable_if_asked ()
{
  enabled = options.gears || pragma_remembered_p ();
  if (enabled)
    for (tree fndecl : remembered_functions ())
      watch_calls_of (fndecl);
}

void
handle_pragma (cpp_reader *)
{
  tree ignored;
  if (pragma_lex (&ignored) != CPP_EOF)
    warning (OPT_Wpragmas, "junk at end of %<#pragma cbc gears%>");
  if (!global_bindings_p ())
    error ("%<#pragma cbc gears%> is valid only at file scope");
  else if (!enabled)
    {
      remember_pragma ();
      enable_if_asked ();
    }
}

void
start_unit ()
{
  c_register_pragma ("cbc", "gears", handle_pragma);
  start_adding_parameters ();
  enable_if_asked ();
}

void
supply_name (tree name)
{
  if (enabled)
    declare_stub (name);
}

void
inspect_declaration (tree node)
{
  if (!enabled)
    return;
  add_context_parameter (node);
  if (TREE_CODE (node) == FUNCTION_DECL)
    {
      watch_calls_of (node);
      yield_to_declared_stub (node);
    }
}

void
finish_declaration (tree decl)
{
  if (!decl || TREE_CODE (decl) != FUNCTION_DECL)
    return;
  if (takes_context_p (TREE_TYPE (decl)) || segment_name_of (DECL_NAME (decl)))
    remember_function (decl);
  if (enabled)
    promise_stub (decl);
}

token_list
extra_goto_arguments (location_t loc)
{
  return enabled ? capture_context (loc) : token_list ();
}

void
finish_unit ()
{
  if (!unit_has_cbc && !enabled)
    return;
  program unit;
  announce_written_stubs (unit);
  if (!enabled)
    return;
  route_gotos (unit);
  define_stubs (unit);
}

} // namespace

const syntax_extension gears_extension
    = { start_unit,          enable_if_asked,    supply_name,
        inspect_declaration, finish_declaration, extra_goto_arguments,
        finish_unit };

} // namespace cbc
