#pragma once
#include <stdlib.h>
#define P(name, def)                                                                               \
  ({                                                                                               \
    static int v_ = -99999;                                                                        \
    if (__builtin_expect (v_ == -99999, 0))                                                        \
      v_ = getenv (#name) ? atoi (getenv (#name)) : (def);                                         \
    v_;                                                                                            \
  })
