/* Rewriting the token stream between the preprocessor and the C parser.  */

#ifndef CBC_SYNTAX_TOKENS_H
#define CBC_SYNTAX_TOKENS_H

namespace cbc
{

using token_list = std::vector<cpp_token>;

/* The tokens after a hooked identifier, with macros expanded.  Whatever a
   hook reads and does not claim is read again after it.  */
class token_reader
{
public:
  /* The INDEXth token ahead, not counting padding.  Past the end of the file,
     of a macro argument or of a directive, it is CPP_EOF.  */
  cpp_token peek (size_t index);

  /* Whether some reader is peeking, so that the hook which is running will be
     called again for the same token.  */
  static bool peeking_p ();

  /* Remove the next COUNT tokens, which were peeked at, and return them.  */
  token_list claim (size_t count);

  /* Have TOKENS read in place of the one at INDEX, which was peeked at.  The
     others keep their indices.  */
  void replace (size_t index, const token_list &tokens);

  /* How many tokens the bracket at INDEX and its contents take, or 0 if it is
     not closed properly.  */
  size_t group_length (size_t index);

  /* The index of the first token from INDEX on, outside of brackets, that is a
     comma or a semicolon, or else is a bracket that lacks its partner.  If
     BRACES is false, an opening brace ends the item too.  */
  size_t item_end (size_t index, bool braces = true);

  /* Have FIRST read next, and then the tokens not claimed.  */
  void give_back (const token_list &first);

private:
  token_list m_tokens;
  std::vector<size_t> m_real; /* Indices in M_TOKENS that are not padding.  */
  bool m_ended = false;
};

/* A hook returns the tokens that replace NAME, or nothing to keep it.  It is
   also called while the argument of a macro is being expanded, which the
   parser may see much later, or only as a string.  */
using token_hook = std::optional<token_list> (*) (const cpp_token &name,
                                                  token_reader &rest);

/* Call HOOK wherever the identifier NAME occurs, unless it is a macro.  */
void hook_identifier (const char *name, token_hook hook);

/* Make hooks work in preprocessed input.  Call before options are final.  */
void prepare_token_hooks ();

/* Start calling hooks.  */
void start_token_hooks ();

cpp_token punctuator (cpp_ttype type, location_t loc);

/* The identifier NAME, which reads SPELLING if it is made a string.  */
cpp_token identifier (const char *name, location_t loc,
                      const char *spelling = nullptr);

/* The identifier NAME, even if there is a macro of that name.  */
cpp_token unexpanded (const char *name, location_t loc);

/* The identifier that TOKEN is, or null.  */
tree name_of (const cpp_token &token);

/* Whether TOKEN can be the first of a type name.  */
bool starts_type_name_p (const cpp_token &token);

/* The keyword that TOKEN is, or RID_MAX.  */
rid keyword_of (const cpp_token &token);

} // namespace cbc

#endif
