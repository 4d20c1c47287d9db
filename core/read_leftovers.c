/* The Leftovers as text: a list of contributions, and a judge file. */
#include "format.h"
#include "reader.h"

enum { STATEMENT_PLAYERS = 100, STATEMENT_CONTRIBUTION = 100000 };

/* Reads integers to the end of the text, keeping the first `room`, and leaves in `surplus` where
 * the first one that was not kept stands. A first integer that does not start a line shares it with
 * the number of players, unless `is_first_line_free`. */
static bool read_integers(reader *in, int64_t *integers, uint32_t room, bool is_first_line_free,
                          const uint8_t **surplus) {
  const uint8_t *crowded = NULL; /* the first integer that follows another on its line */
  bool has_several_lines = false;
  uint32_t count = 0;
  in->next.starts_line |= is_first_line_free;
  for (; in->next.kind != TOKEN_END; count++, reader_advance(in)) {
    if (in->next.kind != TOKEN_INTEGER) {
      return reader_fail_expecting(in, in->next.kind == TOKEN_TOO_LARGE
                                           ? "a number from -9,223,372,036,854,775,808 to "
                                             "9,223,372,036,854,775,807"
                                           : "a whole number");
    }
    has_several_lines |= in->next.starts_line && count != 0;
    if (!in->next.starts_line && crowded == NULL) {
      crowded = in->next.from;
    }
    if (crowded != NULL && has_several_lines) {
      return reader_fail(in, crowded,
                         "expected one number on each line, or all on one line, but found a second "
                         "number here. Commas and spaces separate numbers.");
    }
    if (count < room) {
      integers[count] = in->next.value;
    } else if (count == room) {
      *surplus = in->next.from;
    }
  }
  in->report->count = count;
  return true;
}

bool countout_read_integers(countout_text text, int64_t *integers, countout_report *report) {
  reader in;
  const uint8_t *surplus = NULL;
  if (!reader_open(&in, text, report) ||
      !read_integers(&in, integers, COUNTOUT_MAX_PEOPLE, true, &surplus)) {
    return false;
  }
  if (surplus != NULL) {
    return reader_fail(&in, surplus, "expected at most %n numbers, but found %n.",
                       COUNTOUT_MAX_PEOPLE, report->count);
  }
  return true;
}

static bool is_beyond_statement(uint32_t players, const int64_t *contributions) {
  bool is_beyond = players > STATEMENT_PLAYERS;
  for (uint32_t player = 0; player < players && !is_beyond; player++) {
    is_beyond = contributions[player] < -STATEMENT_CONTRIBUTION ||
                contributions[player] > STATEMENT_CONTRIBUTION;
  }
  return is_beyond;
}

bool countout_judge_leftovers(countout_text text, int64_t *contributions, char *output,
                              countout_report *report) {
  reader in;
  if (!reader_open(&in, text, report)) {
    return false;
  }
  while (reader_sees(&in, INT64_MIN, 1)) {
    reader_advance(&in); /* the statement asks again */
  }
  if (!reader_sees(&in, 2, COUNTOUT_MAX_PEOPLE)) {
    return reader_fail_expecting(&in, "a number of players from 2 to 10,000,000");
  }
  uint32_t players = (uint32_t)in.next.value;
  reader_advance(&in);

  const uint8_t *surplus = NULL;
  if (!read_integers(&in, contributions, players, false, &surplus)) {
    return false;
  }
  if (report->count != players) {
    return reader_fail(&in, surplus != NULL ? surplus : in.next.from,
                       "expected %n contributions, one for each player, but found %n.", players,
                       report->count);
  }
  if (is_beyond_statement(players, contributions)) {
    reader_note_size(&in);
  }
  countout_leftovers_result result;
  countout_leftovers(players, contributions, &result);
  report->output_size = (uint32_t)(format(output, "%s", result.text) - output);
  return true;
}
