/* Finding the functions whose __return never has to unwind.  */

#ifndef CBC_SYNTAX_PLAIN_RETURN_H
#define CBC_SYNTAX_PLAIN_RETURN_H

namespace cbc
{

/* Those among FUNCTIONS, none of which has been lowered yet.  */
std::set<tree> find_plain_returns (const std::vector<tree> &functions);

} // namespace cbc

#endif
