/* Code points from UTF-8 or UTF-16 bytes. */
#ifndef COUNTOUT_UNICODE_H
#define COUNTOUT_UNICODE_H

#include "countout.h"

/* Past the last code point, so that no character can be mistaken for them. */
enum { END_OF_TEXT = 0x110000, BROKEN_BYTE };

typedef enum { UTF8, UTF16_LITTLE, UTF16_BIG } text_encoding;

/* A place in a text. Copy one to look ahead. */
typedef struct {
  const uint8_t *at, *end;
  text_encoding encoding;
} cursor;

/* Returns the start of the text, after any byte order mark. */
cursor unicode_open(countout_text text);

/* Returns the next code point and moves past it. UTF-16 surrogates are paired up. */
uint32_t unicode_next(cursor *place);

/* Writes a code point as UTF-8 and returns the end. */
char *unicode_write(char *to, uint32_t code);

/* Knows the common scripts, and errs towards "no": a yes lets a title line be skipped. */
bool unicode_is_letter(uint32_t code);

/* Whether the character shows nothing, or is no character, so that a message must name it. */
bool unicode_is_invisible(uint32_t code);

#endif
