/* The Leftovers as text: a list of contributions, and a judge file. */
#include "cells.h"
#include "faults.h"
#include "format.h"
#include "quote.h"

enum { STATEMENT_PLAYERS = 100, STATEMENT_CONTRIBUTION = 100000 };

/* Reads integers for as long as they come and keeps the first `list->needed`. They stand all on one
 * line or one on each, counting any number that comes before them on their first line. `first` is
 * the first number of the text, which in a judge file comes before the list. */
static bool read_integers(reader *in, int64_t *integers, token first, miscount *list) {
  const uint8_t *start = in->next.from;
  bool shares_first_line = start != first.from && !starts_line(&in->next);
  const uint8_t *second = shares_first_line ? start : NULL; /* on any one line */
  bool has_several_lines = false;
  uint32_t count = 0;
  while (in->next.kind == TOKEN_INTEGER) {
    if (count != 0 && starts_line(&in->next)) {
      has_several_lines = true;
    } else if (count != 0 && second == NULL) {
      second = in->next.from;
    }
    if (second != NULL && has_several_lines) {
      return countout_fail_layout(in, second);
    }
    if (count == list->needed) {
      list->where = in->next.from;
    }
    if (count++ < list->needed) {
      integers[count - 1] = in->next.value;
    }
    /* Once the layout is known, the numbers that keep to it need no look. */
    if (count < list->needed && (second != NULL || has_several_lines)) {
      count += countout_advance_over_run(in, has_several_lines ? IN_A_COLUMN : IN_A_ROW, NULL,
                                         integers + count, list->needed - count);
    } else {
      countout_advance(in);
    }
  }
  in->report->count = list->found = count;
  return true;
}

/* The integers must end with the text. */
static bool check_end(reader *in) {
  if (in->next.kind == TOKEN_TOO_LARGE) {
    return countout_fail_token(
        in, "a number from -9,223,372,036,854,775,808 to 9,223,372,036,854,775,807", "");
  }
  if (in->next.kind != TOKEN_END) {
    return countout_fail_token(in, "a whole number", "");
  }
  return true;
}

bool countout_read_counted_cells(countout_text text, uint32_t expected, int64_t *integers,
                                 uint32_t *cells, countout_report *report) {
  reader in;
  if (!countout_open_reader(&in, text, report)) {
    return false;
  }
  const token first = in.next;
  miscount list = {.needed = COUNTOUT_MAX_PEOPLE};
  if (!read_integers(&in, integers, first, &list) || !check_end(&in) ||
      !check_cells(&in, (counted_list){&first, in.title_end, list.found, expected})) {
    return false;
  }
  if (list.found > list.needed) {
    return countout_fail(&in, list.where, "at most 10,000,000 numbers",
                         countout_grouped(list.found).text, "");
  }
  if (cells != NULL) {
    countout_number_cells(&in, first, cells, list.found);
  }
  return true;
}

bool countout_read_cells(countout_text text, int64_t *integers, uint32_t *cells,
                         countout_report *report) {
  return countout_read_counted_cells(text, 0, integers, cells, report);
}

bool countout_read_integers(countout_text text, int64_t *integers, countout_report *report) {
  return countout_read_cells(text, integers, NULL, report);
}

static bool is_beyond_statement(uint32_t players, const int64_t *contributions) {
  bool is_beyond = players > STATEMENT_PLAYERS;
  for (uint32_t player = 0; player < players && !is_beyond; player++) {
    is_beyond = contributions[player] < -STATEMENT_CONTRIBUTION ||
                contributions[player] > STATEMENT_CONTRIBUTION;
  }
  return is_beyond;
}

/* The statement asks again for a number of players below 2. */
static bool is_refused(const token *next) {
  return is_between(next, INT64_MIN, 1);
}

bool countout_read_refused(countout_text text, int64_t *refused, countout_report *report) {
  reader in;
  if (!countout_open_reader(&in, text, report)) {
    return false;
  }
  while (is_refused(&in.next) && report->count < COUNTOUT_MAX_PEOPLE) {
    refused[report->count++] = in.next.value;
    countout_advance(&in);
  }
  return true;
}

bool countout_judge_leftovers(countout_text text, int64_t *contributions, char *output,
                              countout_report *report) {
  reader in;
  if (!countout_open_reader(&in, text, report)) {
    return false;
  }
  const token first = in.next;
  while (is_refused(&in.next)) {
    countout_advance(&in);
  }
  if (in.next.kind != TOKEN_INTEGER || in.next.value > COUNTOUT_MAX_PEOPLE) {
    return countout_fail_token(&in, "a number of players from 2 to 10,000,000", "");
  }
  uint32_t players = (uint32_t)in.next.value;
  miscount list = {.needed = players, .start = in.next.to, .where = in.text.end};
  countout_advance(&in);
  if (!read_integers(&in, contributions, first, &list)) {
    return false;
  }
  /* A sample is often copied with its output under it. */
  bool has_closing_text = list.found >= players && countout_sees_closing_text(&in);
  if (!(has_closing_text || check_end(&in)) ||
      !check_cells(&in, (counted_list){&first, list.start, list.found, players})) {
    return false;
  }
  if (list.found != players) {
    phrase expected;
    countout_format(expected.text, sizeof expected.text, "%s contributions, one for each player",
                    countout_grouped(players).text);
    return countout_fail_count(&in, expected.text, list);
  }
  if (has_closing_text) {
    countout_note_skipped(&in, "the text after the contributions, from line", in.next.from,
                          in.text.end);
  }
  if (is_beyond_statement(players, contributions)) {
    countout_note_size(&in);
  }
  countout_leftovers_result result;
  countout_leftovers(players, contributions, &result);
  report->output_size =
      (uint32_t)countout_format(output, COUNTOUT_LEFTOVERS_TEXT_SIZE, "%s", result.text);
  return true;
}
