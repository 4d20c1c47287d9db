/* How a message shows a part of the user's text. */
#ifndef COUNTOUT_QUOTE_H
#define COUNTOUT_QUOTE_H

#include "unicode.h"

/* A part of a message, returned by value so that no caller has to size a buffer. */
typedef struct {
  char text[160];
} phrase;

/* Returns the text in “ ” and on one line, in under 90 bytes. Of a long text it shows the start and
 * then the next few digits, so that a number which was skipped is always seen. */
phrase countout_quote(cursor text);

/* Shows only the start, for a text whose numbers are no part of the input. */
phrase countout_quote_start(cursor text);

/* Like countout_quote, but says so if the text has a character that a quotation cannot show. */
phrase countout_describe(cursor text);

#endif
