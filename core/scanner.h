/* Cuts text into tokens. This is the one place that knows what separates numbers and how a number
 * may be spelled. */
#ifndef COUNTOUT_SCANNER_H
#define COUNTOUT_SCANNER_H

#include "unicode.h"

/* What a character does in a text. A comma is a GAP, but not a SPACE. */
typedef enum { PART_OF_TOKEN, SPACE, GAP, LINE_END, TEXT_END } role;

/* What stands between two tokens, from weak to strong. Each has all the bits of those before it, so
 * "or" gives the strongest. LOOSE is any other SPACE or GAP. */
typedef enum { NO_DIVIDER = 0, LOOSE = 1, SEMICOLON = 3, TAB = 7, NEW_LINE = 15 } divider;

/* Has the bit 1 << d for each divider d. */
typedef uint32_t divider_set;
enum {
  IN_A_ROW = 1 << LOOSE | 1 << SEMICOLON | 1 << TAB,
  IN_A_COLUMN = 1 << NEW_LINE,
  IN_ANY_LAYOUT = IN_A_ROW | IN_A_COLUMN,
};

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
  divider divider; /* the strongest before it; NEW_LINE for TOKEN_END */
  int64_t value;   /* of a TOKEN_INTEGER */
  const uint8_t *from, *to;
} token;

static inline bool starts_line(const token *found) {
  return found->divider == NEW_LINE;
}

static inline bool is_between(const token *found, int64_t low, int64_t high) {
  return found->kind == TOKEN_INTEGER && found->value >= low && found->value <= high;
}

/* The divider of each byte that is a whole character in UTF-8. */
extern const uint8_t countout_byte_dividers[256];

/* Moves past the next character, or past a mark such as <EOLN>, and returns its role. */
role countout_next_role(cursor *place, uint32_t *code);

/* The divider of a character that countout_next_role has read. */
static inline divider divider_of(role its_role, uint32_t code) {
  if (its_role == LINE_END) {
    return NEW_LINE;
  }
  return code < 0x80 ? countout_byte_dividers[code] : LOOSE;
}

/* Returns the line that holds `where`, without its line end. */
cursor countout_line_around(const cursor *text, const uint8_t *where);

/* Returns the first token from `at` on, whatever its spelling and encoding. */
token countout_scan(const cursor *text, const uint8_t *at);

#endif
