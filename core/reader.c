#include "reader.h"
#include "ascii.h"
#include "batch.h"
#include "format.h"
#include "quote.h"

/* Binary formats have a NUL near their start, and text has none. */
enum { SNIFFED_CHARACTERS = 8192 };

typedef struct {
  uint32_t line, column;
} location;

/* Lines are counted only when a message needs one, which keeps the work out of the scanner. */
static location locate(cursor place, const uint8_t *where) {
  location found = {1, 1};
  uint32_t previous = 0;
  while (place.at < where) {
    uint32_t code = countout_next_code(&place);
    if (code == '\r' || (code == '\n' && previous != '\r')) {
      found = (location){found.line + 1, 1};
    } else if (code != '\n') {
      found.column++;
    }
    previous = code;
  }
  return found;
}

static bool is_binary(cursor text) {
  for (uint32_t count = 0; count < SNIFFED_CHARACTERS && text.at < text.end; count++) {
    if (countout_next_code(&text) == 0) {
      return true;
    }
  }
  return false;
}

void countout_report_place(const reader *in, const uint8_t *where) {
  location place = locate(in->text, where);
  in->report->line = place.line;
  in->report->column = place.column;
}

static bool report_fault(const reader *in, const uint8_t *where, const char *expected,
                         const char *found, const char *advice, size_t repeated_notes) {
  countout_report *report = in->report;
  countout_report_place(in, where);
  phrase notes;
  countout_format(notes.text, repeated_notes + 1, " %s", report->notes);
  countout_format(report->message, sizeof report->message,
                  "Line %s, column %s: expected %s, but found %s.%s%s",
                  countout_decimal(report->line, 1).text, countout_decimal(report->column, 1).text,
                  expected, found, advice, notes.text);
  return false;
}

static bool fail_as_binary(const reader *in) {
  return report_fault(in, in->text.at, "plain text", "binary data",
                      " This is not a text file. Unpack it, or save it as UTF-8 text.", 0);
}

/* A line that was taken for a title may be the cause, so its note is repeated. */
bool countout_fail(reader *in, const uint8_t *where, const char *expected, const char *found,
                   const char *advice) {
  return is_binary(in->text)
             ? fail_as_binary(in)
             : report_fault(in, where, expected, found, advice, in->title_note_size);
}

void countout_note(reader *in, const char *note) {
  in->notes_size += countout_format(in->report->notes + in->notes_size,
                                    sizeof in->report->notes - in->notes_size, "%s\n", note);
}

void countout_note_skipped(reader *in, const char *what, const uint8_t *from, const uint8_t *to) {
  cursor skipped = part_of(&in->text, from, to);
  bool is_after_input = to == in->text.end;
  phrase quoted = is_after_input ? countout_quote_start(skipped) : countout_quote(skipped);
  phrase note;
  countout_format(note.text, sizeof note.text, "Skipped %s %s: %s.", what,
                  countout_grouped(locate(in->text, in->next.from).line).text, quoted.text);
  countout_note(in, note.text);
}

void countout_note_size(reader *in) {
  if (!in->has_noted_size) {
    in->has_noted_size = true;
    countout_note(in, "The input goes beyond the statement's limits. It was solved all the same.");
  }
}

static void advance_from(reader *in, const uint8_t *at) {
  in->next = countout_next_token(&in->text, at);
  in->dividers |= 1U << in->next.divider;
}

void countout_advance(reader *in) {
  advance_from(in, in->next.to);
}

/* A run stops at a divider that is new, so that the reader sees every kind. */
uint32_t countout_advance_over_run(reader *in, divider_set layout, uint32_t *cards,
                                   int64_t *integers, uint32_t room) {
  cursor rest = part_of(&in->text, in->next.to, in->text.end);
  uint32_t count =
      countout_scan_run(&rest, layout & in->dividers, cards, integers, at_most(BATCH, room));
  advance_from(in, rest.at);
  return count;
}

/* Whether a digit or a "?" comes first, but for marks that may stand before one. Digits of other
 * kinds count too, so that a number which cannot be read is refused rather than skipped. */
static bool begins_like_number(cursor line) {
  uint32_t code = 0;
  for (role next; (next = countout_next_role(&line, &code)) != TEXT_END;) {
    bool is_foreign_digit = code - u'０' < 10 || code - 0x660 < 10 || code - 0x6F0 < 10;
    if (is_digit(code) || is_foreign_digit || code == '?') {
      return true;
    }
    /* A control character may start a terminal's colour code, whose digits are no number. */
    bool is_unseen = code == BROKEN_BYTE || (code >= ' ' && countout_is_invisible(code));
    if (next == PART_OF_TOKEN && !is_unseen && !countout_is_among(code, u"+-−‐‑‒–—－.({\"'“‘")) {
      break;
    }
  }
  return false;
}

bool countout_sees_closing_text(const reader *in) {
  if (in->next.kind != TOKEN_OTHER || !starts_line(&in->next)) {
    return false;
  }
  for (token next = in->next; next.kind != TOKEN_END;) {
    cursor line = countout_line_around(&in->text, next.from);
    if (begins_like_number(line)) {
      return false;
    }
    next = countout_scan(&in->text, line.end);
  }
  return true;
}

/* Text with nothing after it is no title; it stays, to be reported as a fault. */
static bool skip_titles(reader *in) {
  token next = in->next;
  cursor titles = part_of(&in->text, in->text.at, in->text.at);
  /* A spreadsheet saves the empty row under a title as "". */
  while (next.kind == TOKEN_OTHER || (next.kind == TOKEN_EMPTY_CELL && titles.end != titles.at)) {
    cursor line = countout_line_around(&in->text, next.from);
    if (begins_like_number(part_of(&line, next.from, line.end))) {
      break;
    }
    titles.end = line.end;
    in->title_end = next.kind == TOKEN_OTHER ? line.end : in->title_end;
    next = countout_scan(&in->text, line.end);
  }
  if (is_binary(titles)) {
    return fail_as_binary(in);
  }
  if (titles.end != titles.at && next.kind != TOKEN_END) {
    in->next = next;
    countout_note_skipped(in, "the title before line", titles.at, titles.end);
    in->title_note_size = in->notes_size;
  }
  return true;
}

bool countout_open_reader(reader *in, countout_text text, countout_report *report) {
  *report = (countout_report){0};
  *in = (reader){.text = countout_open_text(text), .report = report};
  if (text.size > COUNTOUT_MAX_TEXT_SIZE) {
    return report_fault(in, in->text.at, "at most 256 MiB of text", "more", "", 0);
  }
  in->title_end = in->text.at;
  in->next = countout_scan(&in->text, in->text.at);
  return skip_titles(in);
}

/* A number takes a digit and a separator, but for the last. */
size_t countout_most_numbers(size_t size) {
  return size / 2 < COUNTOUT_MAX_PEOPLE ? size / 2 + 1 : COUNTOUT_MAX_PEOPLE;
}
