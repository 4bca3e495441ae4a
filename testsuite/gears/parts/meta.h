/* A meta that counts its transitions.  */

__code
meta (struct Context *context, enum Code next)
{
  context->transitions++;
  goto context->code[next](context);
}
