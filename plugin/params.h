/* The numbers that steer the optimiser.  */

#ifndef CBC_PARAMS_H
#define CBC_PARAMS_H

namespace cbc
{

struct param_values
{
#define PARAM(name, value, meaning) int name = value;
#include "params.def"
#undef PARAM
};

extern param_values params;

/* Carry out -fplugin-arg-cbc-param=TEXT, and return whether it was good.  */
bool set_param (const char *text);

} // namespace cbc

#endif
