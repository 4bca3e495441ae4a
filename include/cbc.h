/* One spelling of code segments for every compiler: CbC with the plugin, and
   guaranteed tail calls with any C or C++ compiler that has musttail.

     static CBC_FAST CBC_SEGMENT (long) sum (long n, long total)
     {
       if (n == 0)
         return total;
       CBC_GOTO sum (n - 1, total + n);
     }  */

#ifndef CBC_H
#define CBC_H

#ifdef __has_attribute
#define CBC_HAS_ATTRIBUTE_(name) __has_attribute (name)
#else
#define CBC_HAS_ATTRIBUTE_(name) 0
#endif

#ifdef __CbC__
#define CBC_SEGMENT(T) __code T
#define CBC_GOTO goto
#elif CBC_HAS_ATTRIBUTE_(__musttail__)
#define CBC_SEGMENT(T) T
#define CBC_GOTO __attribute__ ((__musttail__)) return
#else
#define CBC_SEGMENT(T) T
#define CBC_GOTO                                                              \
  _Pragma ("GCC error \"CBC_GOTO needs the CbC plugin, or musttail\"") return
#endif

#if CBC_HAS_ATTRIBUTE_(__preserve_none__)
#define CBC_FAST __attribute__ ((__preserve_none__))
#else
#define CBC_FAST
#endif

#endif
