// Has libc++ check its containers, as _GLIBCXX_ASSERTIONS does for GCC's library. ziglang would override a flag.
#undef _LIBCPP_HARDENING_MODE
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_EXTENSIVE
#undef _LIBCPP_ASSERTION_SEMANTIC_DEFAULT
#define _LIBCPP_ASSERTION_SEMANTIC_DEFAULT _LIBCPP_ASSERTION_SEMANTIC_ENFORCE
// The sanitizer stops at what can't be reached, and lists the calls. After `abort`, ziglang's lists none.
#include <stdio.h>
#define _LIBCPP_VERBOSE_ABORT(...) (fprintf(stderr, __VA_ARGS__), __builtin_unreachable())
