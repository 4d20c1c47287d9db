/* Cuts text into tokens. This is the one place that knows what separates numbers and how a number
 * may be spelled. */
#ifndef COUNTOUT_SCANNER_H
#define COUNTOUT_SCANNER_H

#include "unicode.h"

/* What a character does in a text. A comma is a GAP, but not a SPACE. */
typedef enum { PART_OF_TOKEN, SPACE, GAP, LINE_END = 4, TEXT_END } role;

typedef enum {
  TOKEN_END,
  TOKEN_INTEGER,
  TOKEN_TOO_LARGE, /* an integer that does not fit in 64 bits */
  TOKEN_QUESTION_MARK,
  TOKEN_EMPTY_CELL, /* "" on a line of its own */
  TOKEN_OTHER,
} token_kind;

typedef struct {
  token_kind kind;
  bool starts_line; /* a line end comes before it; also true of TOKEN_END */
  int64_t value;    /* of a TOKEN_INTEGER */
  const uint8_t *from, *to;
} token;

static inline bool is_between(const token *found, int64_t low, int64_t high) {
  return found->kind == TOKEN_INTEGER && found->value >= low && found->value <= high;
}

/* The role of each byte that is a whole character in UTF-8. */
extern const uint8_t countout_byte_roles[256];

/* Moves past the next character, or past a mark such as <EOLN>, and returns its role. */
role countout_next_role(cursor *place, uint32_t *code);

/* Returns the line that holds `where`, without its line end. */
cursor countout_line_around(const cursor *text, const uint8_t *where);

/* Returns the first token from `at` on, whatever its spelling and encoding. */
token countout_scan(const cursor *text, const uint8_t *at);

#endif
