/* A scanner with one token of look-ahead, and the wording of faults and notes. */
#ifndef COUNTOUT_READER_H
#define COUNTOUT_READER_H

#include "scanner.h"

typedef struct {
  cursor start, place;
  token next;
  countout_report *report;
  char *notes_end;
  bool has_noted_size;
} reader;

/* Clears the report and moves to the first token after any title lines. Returns false, with the
 * fault reported, if the text is too long. */
bool reader_open(reader *in, countout_text text, countout_report *report);

void reader_advance(reader *in);

/* Whether the next token is an integer from `low` to `high`. */
bool reader_sees(const reader *in, int64_t low, int64_t high);

/* The next two report a fault and return false. The pattern is as for format(). */
bool reader_fail(reader *in, const uint8_t *where, const char *pattern, ...);
bool reader_fail_expecting(reader *in, const char *expected);

/* Adds a note. Its pattern takes one %n: the line of the next token. */
void reader_note(reader *in, const char *pattern);

/* Like reader_note, for a number beyond the statement's limits: only the first is mentioned. */
void reader_note_size(reader *in);

#endif
