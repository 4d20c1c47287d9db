/* Code points from UTF-8 or UTF-16 bytes. */
#ifndef COUNTOUT_UNICODE_H
#define COUNTOUT_UNICODE_H

#include "countout.h"

/* Past the last code point, so that no character can be mistaken for them. */
enum { END_OF_TEXT = 0x110000, BROKEN_BYTE };

typedef enum { UTF8, UTF16_LITTLE, UTF16_BIG } text_encoding;

/* The part of a text that is still to be read. Copy one to look ahead. */
typedef struct {
  const uint8_t *at, *end;
  text_encoding encoding;
} cursor;

static inline cursor part_of(const cursor *text, const uint8_t *from, const uint8_t *to) {
  return (cursor){from, to, text->encoding};
}

static inline bool is_digit(uint32_t code) {
  return code - '0' < 10;
}

/* Returns the whole text, less any byte order mark. */
cursor countout_open_text(countout_text text);

/* Returns the next code point and moves past it. UTF-16 surrogates are paired up. */
uint32_t countout_next_code(cursor *place);

/* Writes a code point as UTF-8, in up to 4 bytes, and returns their number. */
size_t countout_write_code(char *to, uint32_t code);

/* Whether `code` is in `set`, a string such as u"+-". */
bool countout_is_among(uint32_t code, const uint_least16_t *set);

/* Moves past the next character if it is in `set`, and says whether it was. */
bool countout_skip_any(cursor *place, const uint_least16_t *set);

/* Moves past a run of ASCII digits, and returns its length. */
static inline size_t skip_digits(cursor *place) {
  size_t length = 0;
  while (countout_skip_any(place, u"0123456789")) {
    length++;
  }
  return length;
}

/* Whether every character of `text` is in `set`. */
bool countout_is_made_of(cursor text, const uint_least16_t *set);

/* Whether the character shows nothing, so that a message must name it. */
bool countout_is_invisible(uint32_t code);

#endif
