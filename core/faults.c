#include "faults.h"
#include "cells.h"
#include "format.h"
#include "quote.h"

/* A number written with thousands separators, such as 1,500 or "-12 000". */
typedef struct {
  cursor text;
  uint32_t separator, separators; /* which one, and how many */
} grouped_number;

/* Moves past the next number in a line, or else past one character. */
static grouped_number read_grouped(cursor *line) {
  grouped_number found = {.text = *line};
  bool is_quoted = countout_skip_any(line, u"\"'“‘");
  countout_skip_any(line, u"+-−");
  bool is_padded = countout_skip_any(line, u"0");
  size_t length = skip_digits(line);
  while (!is_padded && length >= 1 && length <= 3) {
    cursor after = *line;
    uint32_t separator = countout_next_code(&after);
    if (!countout_is_among(separator, u",.'’_ \u00A0\u2009\u202F") || skip_digits(&after) != 3 ||
        (found.separators != 0 && separator != found.separator)) {
      break;
    }
    found.separator = separator;
    found.separators++;
    *line = after;
  }
  if (is_quoted) {
    countout_skip_any(line, u"\"'”’");
  }
  if (line->at == found.text.at) {
    countout_next_code(line);
  }
  found.text.end = line->at;
  return found;
}

/* Whether `*part` lies within a grouped number. If so, widens it to that number. */
static bool widen_to_grouped(const reader *in, cursor *part) {
  cursor line = countout_line_around(&in->text, part->at);
  grouped_number number = {0};
  while (line.at <= part->at) {
    number = read_grouped(&line);
  }
  if (number.separators == 0 || number.text.end < part->end) {
    return false;
  }
  *part = number.text;
  return true;
}

/* Whether the line that holds `where` is one number with words beside it. */
static bool is_labelled_number(const cursor *text, const uint8_t *where) {
  cursor line = countout_line_around(text, where);
  uint32_t numbers = 0;
  bool has_words = false;
  for (token next = countout_scan(&line, line.at); next.kind != TOKEN_END;
       next = countout_scan(&line, next.to)) {
    numbers += next.kind == TOKEN_INTEGER;
    has_words |= next.kind == TOKEN_OTHER;
  }
  return numbers == 1 && has_words;
}

/* Whether the next token is in the first of two such lines, as in a table of names and numbers. */
static bool sees_table(const reader *in) {
  token below = countout_scan(&in->text, countout_line_around(&in->text, in->next.from).end);
  return below.kind != TOKEN_END && is_labelled_number(&in->text, in->next.from) &&
         is_labelled_number(&in->text, below.from);
}

bool countout_fail_token(reader *in, const char *expected, const char *advice) {
  cursor found = part_of(&in->text, in->next.from, in->next.to);
  if (in->next.kind == TOKEN_END) {
    return countout_fail(in, found.at, expected, "the end of the text", "");
  }
  if (in->next.kind == TOKEN_EMPTY_CELL) {
    return countout_fail(in, found.at, expected, "an empty cell", " Fill it in or remove it.");
  }
  /* The 000 of "1 000" is an integer, but is no card. */
  if ((in->next.kind == TOKEN_OTHER || is_between(&in->next, 0, 0)) &&
      widen_to_grouped(in, &found)) {
    expected = "a whole number without thousands separators";
  } else if (in->next.kind == TOKEN_OTHER &&
             countout_is_made_of(found, u"0123456789０１２３４５６７８９.eE+-")) {
    advice = " Write a whole number in the digits 0 to 9 alone.";
  } else if (sees_table(in)) {
    advice = " If this is a table, paste only the column of numbers.";
  }
  return countout_fail(in, found.at, expected, countout_describe(found).text, advice);
}

bool countout_fail_layout(reader *in, const uint8_t *second) {
  cursor number = part_of(&in->text, second, second);
  return countout_fail(in, second, "one number on each line, or all on one line",
                       countout_quote(countout_line_around(&in->text, second)).text,
                       widen_to_grouped(in, &number)
                           ? " Write numbers without thousands separators."
                           : " Commas and spaces separate numbers.");
}

/* Counts the thousands separators in a line, and finds the first number that has any. A plain space
 * is left out, because it is far more likely to stand between two numbers. */
static uint32_t count_separators(cursor line, cursor *first) {
  uint32_t count = 0;
  while (line.at < line.end) {
    grouped_number number = read_grouped(&line);
    if (number.separator != ' ') {
      *first = count == 0 ? number.text : *first;
      count += number.separators;
    }
  }
  return count;
}

/* Finds the empty cells between the numbers from `at` up to the next token. */
static empty_cells find_empty_cells(const reader *in, const uint8_t *at) {
  empty_cells all = {0};
  for (token next; (next = countout_scan(&in->text, at)).from < in->next.from; at = next.to) {
    empty_cells here = countout_empty_cells(&in->text, at, &next);
    all = (empty_cells){all.count + here.count, all.count == 0 ? here.first : all.first};
  }
  return all;
}

/* Advice is given only if following it would make the count right. */
bool countout_fail_count(reader *in, const char *expected, miscount list) {
  phrase advice = {""};
  cursor grouped = {0};
  if (list.found < list.needed) {
    empty_cells empty = find_empty_cells(in, list.start);
    if (empty.count == list.needed - list.found) {
      list.where = empty.first;
      countout_format(advice.text, sizeof advice.text, " There is an empty cell here. Fill it in.");
    }
  } else if (count_separators(countout_line_around(&in->text, list.where), &grouped) ==
             list.found - list.needed) {
    countout_format(advice.text, sizeof advice.text,
                    " If %s is one number, remove its thousands separators.",
                    countout_quote(grouped).text);
  }
  return countout_fail(in, list.where, expected, countout_grouped(list.found).text, advice.text);
}
