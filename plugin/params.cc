/* Setting a parameter by its name, in which a dash stands for an underscore.
 */

#include "gcc/gcc.h"

#include "params.h"

namespace cbc
{
namespace
{

const std::pair<const char *, int param_values::*> known_params[] = {
#define PARAM(name, value, meaning) { #name, &param_values::name },
#include "params.def"
#undef PARAM
};

} // namespace

param_values params;

bool
set_param (const char *text)
{
  const char *equals = strchr (text, '=');
  std::string name (text, equals ? equals : text + strlen (text));
  std::string member = name;
  std::replace (member.begin (), member.end (), '-', '_');
  HOST_WIDE_INT value
      = equals && equals[1] ? integral_argument (equals + 1) : -1;

  for (auto [known, field] : known_params)
    if (member == known && IN_RANGE (value, 0, 1 << 20))
      return params.*field = value, true;
    else if (member == known)
      return error ("parameter %qs takes a number from 0 to %d", name.c_str (),
                    1 << 20),
             false;
  error ("unrecognized parameter %qs", name.c_str ());
  return false;
}

} // namespace cbc
