/* One spelling of code segments for every compiler: CbC with the plugin, and
   guaranteed tail calls with any C or C++ compiler that has musttail.

     static CBC_FAST CBC_SEGMENT (long) sum (long n, long total)
     {
       if (n == 0)
         return total;
       CBC_GOTO sum (n - 1, total + n);
     }

   With neither, declarations still compile, and CBC_GOTO is an error.  */

#ifndef CBC_H
#define CBC_H

/* Other compilers may claim an attribute and then ignore it.  */
#if defined __has_attribute && (defined __GNUC__ || defined __clang__)        \
    && !defined __EDG__
#define CBC_HAS_ATTRIBUTE_(name) __has_attribute (name)
#else
#define CBC_HAS_ATTRIBUTE_(name) 0
#endif

/* CBC_SEGMENT (T) stands for the result type T of a segment.  */
#ifdef __CbC__
#define CBC_SEGMENT(T) __code T
#else
#define CBC_SEGMENT(T) T
#endif

/* CBC_GOTO f (a); is one statement, which jumps to F.  CBC_HAS_GOTO says
   whether this compiler can do that.  */
#ifdef __CbC__
#define CBC_HAS_GOTO 1
#define CBC_GOTO goto
#elif CBC_HAS_ATTRIBUTE_(__musttail__)
#define CBC_HAS_GOTO 1
/* The loop keeps a label from taking the attribute for its own.  The short
   keyword still works where a program has defined __attribute__ away.  Clang
   must also be told that ISO C has no say on returning a void call.  */
#ifdef __clang__
#define CBC_GOTO                                                              \
  _Pragma ("clang diagnostic push")                                           \
  _Pragma ("clang diagnostic ignored \"-Wpedantic\"")                         \
  for (;;) __attribute ((__musttail__)) return                                \
  _Pragma ("clang diagnostic pop")
#else
#define CBC_GOTO for (;;) __attribute ((__musttail__)) return
#endif
#else
#define CBC_HAS_GOTO 0
#define CBC_GOTO for (;; CBC_GOTO_needs_the_CbC_plugin_or_musttail) return
#endif

/* CBC_FAST is a calling convention, so every file that calls or defines such a
   segment must agree on it.  A file that is built without preserve_none does
   not: it may call only the other segments, unless the whole program is built
   with -DCBC_FAST= .  */
#ifndef CBC_FAST
#if CBC_HAS_ATTRIBUTE_(__preserve_none__)
#define CBC_FAST __attribute ((__preserve_none__))
#else
#define CBC_FAST
#endif
#endif

#endif
