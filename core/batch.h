/* Long work is done in batches, each a call of its own.
 *
 * A WebAssembly engine first compiles a function in haste, and swaps in faster code only between
 * calls. One long loop would stay slow to its end, and most visitors make only one large call. */
#ifndef COUNTOUT_BATCH_H
#define COUNTOUT_BATCH_H

#include <stdint.h>

enum { BATCH = 4096 }; /* rounds or numbers */

/* Keeps a function out of its caller. The Makefile asks the same of wasm-opt. */
#ifdef __wasm__
#define NOT_INLINED __attribute__((noinline))
#else
#define NOT_INLINED
#endif

static inline uint32_t at_most(uint32_t limit, uint32_t value) {
  return value < limit ? value : limit;
}

#endif
