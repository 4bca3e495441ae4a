/* The preprocessor has one hook for context-sensitive keywords: it asks
   macro_to_expand what to do with a macro flagged NODE_CONDITIONAL.  To
   replace such a name, push the new tokens and answer with an empty macro.

   Hooked names pose as built-in macros.  Those are not defined for #ifdef, and
   stay out of debug information and of the checks on precompiled headers.  */

#include "gcc/gcc.h"

#include "syntax/tokens.h"

namespace cbc
{
namespace
{

/* By name, as a precompiled header moves every identifier.  */
std::map<std::string, token_hook, std::less<>> hooks;

/* What GCC had installed.  */
cpp_callbacks chained;

bool faked_directives_only;
int peeks_in_progress;

/* Hooked names that #undef or poison has just taken the flag from.  */
std::vector<std::string> undefined;

cpp_hashnode *
hash_node (const char *name)
{
  return CPP_HASHNODE (GCC_IDENT_TO_HT_IDENT (get_identifier (name)));
}

void
flag_hooked (cpp_hashnode *node)
{
  if (node->type != NT_VOID)
    return;
  node->type = NT_BUILTIN_MACRO;
  node->value.builtin = BT_SPECLINE;
  node->flags |= NODE_CONDITIONAL;
}

void
flag_all_hooked ()
{
  for (const auto &hook : hooks)
    flag_hooked (hash_node (hook.first.c_str ()));
}

cpp_hashnode *
empty_macro ()
{
  cpp_hashnode *node = hash_node ("__cbc_nothing");
  if (node->type == NT_VOID)
    {
      cpp_macro *macro = ggc_cleared_alloc<cpp_macro> ();
      macro->kind = cmk_macro;
      macro->line = BUILTINS_LOCATION;
      macro->used = 1;
      node->type = NT_USER_MACRO;
      node->value.macro = macro;
    }
  return node;
}

cpp_hashnode *
run_hook (cpp_reader *reader, const cpp_token *token)
{
  cpp_token name = *token;
  auto hook = hooks.find (IDENTIFIER_POINTER (name_of (name)));
  if (hook == hooks.end ())
    return chained.macro_to_expand ? chained.macro_to_expand (reader, token)
                                   : nullptr;

  token_reader rest;
  std::optional<token_list> replacement = hook->second (name, rest);

  /* Reading on into another line reuses the memory of *TOKEN.  */
  if (!replacement && token->src_loc != name.src_loc)
    {
      name.flags |= NO_EXPAND;
      replacement = { name };
    }
  rest.give_back (replacement.value_or (token_list ()));
  return replacement ? empty_macro () : nullptr;
}

/* The hooked name that is the first of a message's ARGUMENTS, unless the
   program has made it a macro; or null.  */
const char *
hooked_subject (va_list *arguments)
{
  va_list copy;
  va_copy (copy, *arguments);
  const char *name = va_arg (copy, const char *);
  va_end (copy);
  return hooks.count (name) && !cpp_user_macro_p (hash_node (name)) ? name
                                                                    : nullptr;
}

/* Let a program define or poison a hooked name without a warning.  Macros
   from before the poison may still use the name, so it stays hooked.  */
bool
filter_diagnostic (cpp_reader *reader, cpp_diagnostic_level level,
                   cpp_warning_reason reason, rich_location *where,
                   const char *message, va_list *arguments)
{
  if (reason == CPP_W_BUILTIN_MACRO_REDEFINED && hooked_subject (arguments))
    return false;
  if (!strcmp (message, dgettext ("cpplib", poisoned_macro_message)))
    if (const char *name = hooked_subject (arguments))
      {
        undefined.emplace_back (name);
        return false;
      }
  return chained.diagnostic (reader, level, reason, where, message, arguments);
}

/* Some targets install a hook of their own along with their built-in
   macros.  */
void
reclaim_hook (cpp_reader *reader, const line_map_ordinary *map)
{
  auto &installed = cpp_get_callbacks (reader)->macro_to_expand;
  if (installed != run_hook)
    chained.macro_to_expand = std::exchange (installed, run_hook);
  chained.file_change (reader, map);
}

/* Preprocessed input keeps its definitions only for the debugger.  */
void
disable_definition (cpp_reader *reader, location_t loc, cpp_hashnode *node)
{
  node->flags |= NODE_DISABLED;
  if (chained.define)
    chained.define (reader, loc, node);
}

void
note_undefined (cpp_reader *reader, location_t loc, cpp_hashnode *node)
{
  const char *name = reinterpret_cast<const char *> (NODE_NAME (node));
  if (hooks.count (name))
    undefined.emplace_back (name);
  if (chained.undef)
    chained.undef (reader, loc, node);
}

void
restore_undefined (cpp_reader *reader, const cpp_token *token,
                   int in_arguments)
{
  for (const std::string &name : std::exchange (undefined, {}))
    flag_hooked (hash_node (name.c_str ()));
  chained.line_change (reader, token, in_arguments);
}

/* The bracket that closes OPEN, or CPP_EOF if OPEN is none.  */
cpp_ttype
closer_of (cpp_ttype open)
{
  switch (open)
    {
    case CPP_OPEN_PAREN:
      return CPP_CLOSE_PAREN;
    case CPP_OPEN_SQUARE:
      return CPP_CLOSE_SQUARE;
    case CPP_OPEN_BRACE:
      return CPP_CLOSE_BRACE;
    default:
      return CPP_EOF;
    }
}

bool
closer_p (cpp_ttype type)
{
  return type == CPP_CLOSE_PAREN || type == CPP_CLOSE_SQUARE
         || type == CPP_CLOSE_BRACE;
}

/* If TOKEN names a macro that was not invoked, let it stay so when it is read
   again.  */
void
settle (cpp_token &token)
{
  if (token.type == CPP_NAME && cpp_user_macro_p (token.val.node.node))
    token.flags |= NO_EXPAND;
}

} // namespace

cpp_token
token_reader::peek (size_t index)
{
  while (index >= m_real.size () && !m_ended)
    {
      location_t loc;
      peeks_in_progress++;
      cpp_token token = *cpp_get_token_with_location (parse_in, &loc);
      peeks_in_progress--;
      token.src_loc = loc;
      m_ended = token.type == CPP_EOF;
      if (m_ended)
        {
          _cpp_backup_tokens (parse_in, 1);
          break;
        }
      if (token.type != CPP_PADDING)
        m_real.push_back (m_tokens.size ());
      m_tokens.push_back (token);
    }
  return index < m_real.size () ? m_tokens[m_real[index]]
                                : punctuator (CPP_EOF, input_location);
}

bool
token_reader::peeking_p ()
{
  return peeks_in_progress;
}

token_list
token_reader::claim (size_t count)
{
  token_list claimed;
  for (size_t i = 0; i < count; i++)
    {
      cpp_token &token = m_tokens[m_real[i]];
      settle (token);
      claimed.push_back (token);
      token = punctuator (CPP_PADDING, token.src_loc);
    }
  m_real.erase (m_real.begin (), m_real.begin () + count);
  return claimed;
}

void
token_reader::replace (size_t index, const token_list &tokens)
{
  auto place = m_tokens.erase (m_tokens.begin () + m_real[index]);
  m_tokens.insert (place, tokens.begin (), tokens.end ());
  for (size_t later = index + 1; later < m_real.size (); later++)
    m_real[later] += tokens.size () - 1;
}

size_t
token_reader::group_length (size_t index)
{
  std::vector<cpp_ttype> closers;
  size_t end = index;
  do
    {
      cpp_ttype type = peek (end++).type;
      if (closer_of (type) != CPP_EOF)
        closers.push_back (closer_of (type));
      else if (closers.empty () || type == CPP_EOF)
        return 0;
      else if (type == closers.back ())
        closers.pop_back ();
      else if (closer_p (type))
        return 0;
    }
  while (!closers.empty ());
  return end - index;
}

size_t
token_reader::item_end (size_t index, bool braces)
{
  for (;;)
    {
      cpp_ttype type = peek (index).type;
      if (type == CPP_COMMA || type == CPP_SEMICOLON || type == CPP_EOF
          || closer_p (type) || (type == CPP_OPEN_BRACE && !braces))
        return index;
      size_t length = closer_of (type) == CPP_EOF ? 1 : group_length (index);
      if (!length)
        return index;
      index += length;
    }
}

void
token_reader::give_back (const token_list &first)
{
  size_t count = first.size () + m_tokens.size ();
  if (!count)
    return;
  /* The end of the file can be read only once more, and a macro in search of
     its arguments would swallow it.  */
  if (!cpp_get_buffer (parse_in))
    std::for_each (m_tokens.begin (), m_tokens.end (), settle);
  /* Never freed: the expansion of a macro argument may point here.  */
  cpp_token *stored = XNEWVEC (cpp_token, count);
  std::copy (m_tokens.begin (), m_tokens.end (),
             std::copy (first.begin (), first.end (), stored));
  _cpp_push_token_context (parse_in, nullptr, stored, count);
}

void
hook_identifier (const char *name, token_hook hook)
{
  hooks[name] = hook;
  flag_hooked (hash_node (name));
}

/* The preprocessor turns macros off for good in preprocessed input, unless
   that is said to have had only its directives handled.  */
void
prepare_token_hooks ()
{
  cpp_options *cpp = cpp_get_options (parse_in);
  if (cpp->preprocessed && !cpp->directives_only)
    {
      faked_directives_only = true;
      cpp->directives_only = 1;
      cpp_warn_unused_macros = 0;
    }
}

void
start_token_hooks ()
{
  if (faked_directives_only)
    cpp_get_options (parse_in)->directives_only = 0;

  cpp_callbacks *callbacks = cpp_get_callbacks (parse_in);
  chained = *callbacks;
  callbacks->macro_to_expand = run_hook;
  callbacks->file_change = reclaim_hook;
  callbacks->diagnostic = filter_diagnostic;
  callbacks->undef = note_undefined;
  callbacks->line_change = restore_undefined;
  if (faked_directives_only)
    callbacks->define = disable_definition;
  lang_post_pch_load = flag_all_hooked;
}

cpp_token
punctuator (cpp_ttype type, location_t loc)
{
  cpp_token token = {};
  token.type = type;
  token.src_loc = loc;
  return token;
}

cpp_token
identifier (const char *name, location_t loc, const char *spelling)
{
  cpp_token token = punctuator (CPP_NAME, loc);
  token.val.node.node = hash_node (name);
  token.val.node.spelling = hash_node (spelling ? spelling : name);
  return token;
}

cpp_token
unexpanded (const char *name, location_t loc)
{
  cpp_token token = identifier (name, loc);
  token.flags |= NO_EXPAND;
  return token;
}

tree
name_of (const cpp_token &token)
{
  return token.type == CPP_NAME
             ? HT_IDENT_TO_GCC_IDENT (HT_NODE (token.val.node.node))
             : NULL_TREE;
}

bool
starts_type_name_p (const cpp_token &token)
{
  rid keyword = keyword_of (token);
  if (keyword != RID_MAX)
    return keyword_begins_type_specifier (keyword)
           || keyword_is_type_qualifier (keyword);
  tree decl = name_of (token) ? lookup_name (name_of (token)) : NULL_TREE;
  return decl && TREE_CODE (decl) == TYPE_DECL;
}

rid
keyword_of (const cpp_token &token)
{
  tree name = name_of (token);
  return name && C_IS_RESERVED_WORD (name) ? C_RID_CODE (name) : RID_MAX;
}

} // namespace cbc
