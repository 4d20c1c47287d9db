/* What both games' parsers stand on: one token of look-ahead, titles, faults and notes. */
#ifndef COUNTOUT_READER_H
#define COUNTOUT_READER_H

#include "scanner.h"

typedef struct {
  cursor text;
  const uint8_t *title_end; /* or else the start of the text */
  token next;
  divider_set dividers; /* those seen since the cells were last looked at */
  countout_report *report;
  size_t notes_size, title_note_size; /* the note on a title comes first */
  bool has_noted_size;
} reader;

/* Clears the report and moves to the first token after any title lines. Returns false, with the
 * fault reported, if the text is too long or is no text. */
bool countout_open_reader(reader *in, countout_text text, countout_report *report);

void countout_advance(reader *in);

/* Moves past the next token, and past the plain numbers after it that keep to `layout`, up to
 * `room` of them or one batch. Stores those as countout_scan_run does, and returns how many there
 * were. */
uint32_t countout_advance_over_run(reader *in, divider_set layout, uint32_t *cards,
                                   int64_t *integers, uint32_t room);

/* Whether the rest of the text is whole lines of words, of which none begins like a number. */
bool countout_sees_closing_text(const reader *in);

/* Gives the report the line and the column of a place in the text. */
void countout_report_place(const reader *in, const uint8_t *where);

/* Reports "expected …, but found …." with `advice` after it, and returns false. Advice is empty, or
 * a space and a sentence. */
bool countout_fail(reader *in, const uint8_t *where, const char *expected, const char *found,
                   const char *advice);

/* Adds a note, which is one sentence or two. */
void countout_note(reader *in, const char *note);

/* Notes that the text from `from` to `to` was skipped. `what` leads up to the line of the next
 * token, as in "the title before line". */
void countout_note_skipped(reader *in, const char *what, const uint8_t *from, const uint8_t *to);

/* Notes a number beyond the statement's limits. Only the first is mentioned. */
void countout_note_size(reader *in);

#endif
