#include "reader.h"
#include "format.h"

enum { QUOTED_CHARACTERS = 24, QUOTE_SIZE = 4 * QUOTED_CHARACTERS + 32 };

typedef struct {
  uint32_t line, column;
} location;

/* Lines are counted only when a message needs one, which keeps the work out of the scanner. */
static location locate(cursor place, const uint8_t *where) {
  location found = {1, 1};
  uint32_t previous = 0;
  while (place.at < where) {
    uint32_t code = unicode_next(&place);
    if (code == '\r' || (code == '\n' && previous != '\r')) {
      found = (location){found.line + 1, 1};
    } else if (code != '\n') {
      found.column++;
    }
    previous = code;
  }
  return found;
}

static cursor token_text(const reader *in) {
  return (cursor){in->next.from, in->next.to, in->place.encoding};
}

static void name_character(char *to, uint32_t code) {
  to = format(to, "the invisible character U+");
  for (int shift = 12; shift >= 0; shift -= 4) {
    *to++ = "0123456789ABCDEF"[code >> shift & 15];
  }
  *to = '\0';
}

static void describe_token(char *description, cursor place) {
  char *to = format(description, "“");
  for (uint32_t length = 0; place.at < place.end && length < QUOTED_CHARACTERS; length++) {
    uint32_t code = unicode_next(&place);
    if (code == BROKEN_BYTE || code == 0) {
      format(description, "bytes that are not text; save the file as UTF-8");
      return;
    }
    if (unicode_is_invisible(code)) {
      name_character(description, code);
      return;
    }
    to = unicode_write(to, code);
  }
  format(to, place.at < place.end ? "…”" : "”");
}

bool reader_fail(reader *in, const uint8_t *where, const char *pattern, ...) {
  location fault = locate(in->start, where);
  in->report->line = fault.line;
  in->report->column = fault.column;
  va_list values;
  va_start(values, pattern);
  char *to = format(in->report->message, "Line %u, column %u: ", fault.line, fault.column);
  format_list(to, pattern, values);
  va_end(values);
  return false;
}

bool reader_fail_expecting(reader *in, const char *expected) {
  char found[QUOTE_SIZE] = "the end of the text";
  if (in->next.kind != TOKEN_END) {
    describe_token(found, token_text(in));
  }
  if (in->next.kind == TOKEN_THOUSANDS) {
    expected = "a number without thousands separators";
  }
  return reader_fail(in, in->next.from, "expected %s, but found %s.", expected, found);
}

void reader_note(reader *in, const char *pattern) {
  in->notes_end = format(in->notes_end, pattern, locate(in->start, in->next.from).line);
}

void reader_note_size(reader *in) {
  if (!in->has_noted_size) {
    in->has_noted_size = true;
    reader_note(in, "The input goes beyond the statement's limits. It was solved all the same.\n");
  }
}

void reader_advance(reader *in) {
  in->next = scan_token(&in->place);
}

bool reader_sees(const reader *in, int64_t low, int64_t high) {
  return in->next.kind == TOKEN_INTEGER && in->next.value >= low && in->next.value <= high;
}

static bool sees_title(const reader *in) {
  cursor text = token_text(in);
  uint32_t first = unicode_next(&text);
  return first == '#' || unicode_is_letter(first);
}

/* Text with nothing after it is no title; it stays, to be reported as a fault. */
static void skip_titles(reader *in) {
  reader after = *in;
  while (sees_title(&after)) {
    scan_to_line_end(&after.place);
    reader_advance(&after);
  }
  if (after.next.from != in->next.from && after.next.kind != TOKEN_END) {
    *in = after;
    reader_note(in, "The text before line %u was skipped as a title.\n");
  }
}

bool reader_open(reader *in, countout_text text, countout_report *report) {
  *report = (countout_report){0};
  cursor start = unicode_open(text);
  *in = (reader){.start = start, .place = start, .report = report, .notes_end = report->notes};
  if (text.size > COUNTOUT_MAX_TEXT_SIZE) {
    return reader_fail(in, start.at, "expected at most 256 MiB of text, but found more.");
  }
  reader_advance(in);
  skip_titles(in);
  return true;
}

/* A number takes a digit and a separator, but for the last. */
size_t countout_most_numbers(size_t size) {
  return size / 2 < COUNTOUT_MAX_PEOPLE ? size / 2 + 1 : COUNTOUT_MAX_PEOPLE;
}
