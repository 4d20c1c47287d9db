/* Cuts text into tokens. This is the one place that knows what separates numbers and how a number
 * may be spelled. */
#ifndef COUNTOUT_SCANNER_H
#define COUNTOUT_SCANNER_H

#include "unicode.h"

typedef enum {
  TOKEN_END,
  TOKEN_INTEGER,
  TOKEN_TOO_LARGE, /* an integer that does not fit in 64 bits */
  TOKEN_THOUSANDS, /* such as 1,000, which nobody means as two numbers */
  TOKEN_QUESTION_MARK,
  TOKEN_OTHER,
} token_kind;

typedef struct {
  token_kind kind;
  bool starts_line;
  int64_t value; /* of a TOKEN_INTEGER */
  const uint8_t *from, *to;
} token;

token scan_token(cursor *place);

/* Moves to the end of the current line. */
void scan_to_line_end(cursor *place);

/* The fast path. Directly after a token, reads up to `room` cards for as long as they are plain
 * ASCII digits with one space between them, and returns how many it read. Whatever it leaves is
 * scan_token's business. */
uint32_t scan_plain_cards(cursor *place, uint32_t *cards, uint32_t room);

#endif
