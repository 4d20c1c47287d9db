/* The three kinds of fault in a list. Each function looks for the likely cause, reports the fault
 * with advice that fits, and returns false. */
#ifndef COUNTOUT_FAULTS_H
#define COUNTOUT_FAULTS_H

#include "reader.h"

/* The next token is not what was expected. */
bool countout_fail_token(reader *in, const char *expected, const char *advice);

/* In a column of numbers, the one at `second` follows another on its line. */
bool countout_fail_layout(reader *in, const uint8_t *second);

/* A list has the wrong length. */
typedef struct {
  uint32_t needed, found;
  const uint8_t *start; /* the end of a token; empty cells are looked for from here on */
  const uint8_t *where; /* the first number too many, or else the place to report */
} miscount;

bool countout_fail_count(reader *in, const char *expected, miscount list);

#endif
