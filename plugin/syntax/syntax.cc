/* Connect the parts of the syntax to the C front end.

   The names that CbC adds are declared when the parser first looks for them,
   through the binding oracle, so plain C never meets them.  */

#include "gcc/gcc.h"

#include "segment.h"
#include "syntax/code-type.h"
#include "syntax/environment.h"
#include "syntax/forward.h"
#include "syntax/goto.h"
#include "syntax/lower.h"
#include "syntax/rectype.h"
#include "syntax/result.h"
#include "syntax/syntax.h"
#include "syntax/tokens.h"

namespace cbc
{
namespace
{

const syntax_extension *layer;
void (*after_parsing) ();
void (*chained_parse_file) ();
void (*chained_insert_attributes) (tree, tree *);
void (*chained_post_pch_load) ();

/* Whether a declaration can mention __code or __rectype.  */
bool types_declared;

void
supply_name (c_oracle_request request, tree name)
{
  if (request != C_ORACLE_SYMBOL || notice_goto (name))
    return;
  if (declare_code_type (name) || declare_rectype (name))
    types_declared = true;
  else
    declare_environment_name (name);
  layer->supply_name (name);
}

/* The attribute `copy' would pass on what the plugin has noted about another
   function.  */
void
drop_own_attributes (tree *attributes)
{
  for (tree own; (own = lookup_attribute_by_prefix ("cbc ", *attributes));)
    *attributes = remove_attribute (IDENTIFIER_POINTER (TREE_PURPOSE (own)),
                                    copy_list (*attributes));
}

/* GCC shows this hook each declaration, before merging it with earlier ones,
   and each type name.  */
void
inspect_declaration (tree node, tree *attributes)
{
  if (TREE_CODE (node) != PARM_DECL)
    drop_own_attributes (attributes);
  layer->inspect_declaration (node);
  if (types_declared || unit_has_cbc)
    {
      apply_code_type (node);
      apply_rectype (node, attributes);
    }
  chained_insert_attributes (node, attributes);
}

void
after_pch_load ()
{
  types_declared = true;
  chained_post_pch_load ();
  layer->after_pch_load ();
}

void
parse_file ()
{
  start_token_hooks ();
  start_parsing_gotos (layer->extra_goto_arguments);
  start_parsing_rectype ();
  start_parsing_results ();
  c_binding_oracle = supply_name;
  chained_insert_attributes
      = std::exchange (targetm.insert_attributes, inspect_declaration);
  chained_post_pch_load = std::exchange (lang_post_pch_load, after_pch_load);
  layer->start_unit ();

  chained_parse_file ();

  /* The file that includes a precompiled header may declare its targets.  */
  if (pch_file)
    return;
  layer->finish_unit ();
  lower_unit ();
  after_parsing ();
}

void
define_macro (void *, void *)
{
  if (cpp_get_options (parse_in)->preprocessed)
    return;
  /* With -g3, it is too early to tell the debugging back end of a macro.  */
  cpp_callbacks *callbacks = cpp_get_callbacks (parse_in);
  auto announce = callbacks->define;
  if (!flag_preprocess_only)
    callbacks->define = nullptr;
  cpp_force_token_locations (parse_in, BUILTINS_LOCATION);
  cpp_define (parse_in, "__CbC__");
  cpp_stop_forcing_token_locations (parse_in);
  callbacks->define = announce;
}

void
finish_declaration (void *decl, void *)
{
  resolve_forward_target (static_cast<tree> (decl));
  layer->finish_declaration (static_cast<tree> (decl));
}

void
start_function (void *fndecl, void *)
{
  start_definition (static_cast<tree> (fndecl));
}

void
finish_function (void *fndecl, void *)
{
  finish_definition ();
  finish_declaration (fndecl, nullptr);
}

void
finish_type (void *type, void *)
{
  if (types_declared)
    apply_rectype_to_members (static_cast<tree> (type));
}

} // namespace

void
register_syntax (const char *plugin, const syntax_extension &extension,
                 void (*parsed) ())
{
  register_callback (plugin, PLUGIN_PRAGMAS, define_macro, nullptr);
  if (flag_preprocess_only)
    return;

  layer = &extension;
  after_parsing = parsed;
  prepare_token_hooks ();
  chained_parse_file = std::exchange (lang_hooks.parse_file, parse_file);
  register_callback (plugin, PLUGIN_FINISH_DECL, finish_declaration, nullptr);
  register_callback (plugin, PLUGIN_START_PARSE_FUNCTION, start_function,
                     nullptr);
  register_callback (plugin, PLUGIN_FINISH_PARSE_FUNCTION, finish_function,
                     nullptr);
  register_callback (plugin, PLUGIN_FINISH_TYPE, finish_type, nullptr);
}

} // namespace cbc
