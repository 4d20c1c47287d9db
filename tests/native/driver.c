/* Makes calls to the core for tests/support/native.js, one after another until its input ends.
 *
 * Usage: driver REQUESTS REPLIES, which are two named pipes. A request is a `request` and then the
 * call's list or text as raw bytes. A reply is some fields, each a 64-bit size and that many bytes,
 * and then ACCEPTED or REFUSED in the place of a size. */
#include "format.h"
#include "reading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ACCEPTED = -1, REFUSED = -2 };

typedef struct {
  char command[16];
  int64_t size;
  int64_t numbers[4];
} request;

typedef struct {
  const int64_t *numbers;
  uint32_t people; /* the first number */
  void *input;
  size_t size;
  FILE *reply;
} call;

static void require(bool condition) {
  if (!condition) {
    abort();
  }
}

static void put_size(const call *given, int64_t size) {
  require(fwrite(&size, sizeof size, 1, given->reply) == 1);
}

static void put(const call *given, const void *bytes, size_t size) {
  put_size(given, (int64_t)size);
  require(size == 0 || fwrite(bytes, size, 1, given->reply) == 1);
}

static void put_text(const call *given, const char *text) {
  put(given, text, strlen(text));
}

static void put_number(const call *given, uint64_t number) {
  put(given, &number, sizeof number);
}

static bool leftovers(const call *given) {
  countout_leftovers_result result = {0};
  bool ok = countout_leftovers(given->people, given->input, &result);
  put_text(given, result.total);
  put_number(given, result.winner);
  put_text(given, result.text);
  return ok;
}

static bool put_position(const call *given, uint64_t position) {
  char line[COUNTOUT_MASH_LINE_SIZE];
  put_number(given, position);
  put(given, line, (size_t)(countout_mash_line(line, position) - line));
  return position != 0;
}

static bool survivor(const call *given) {
  return put_position(given, countout_survivor(given->people, given->input));
}

static bool undo_rounds(const call *given) {
  uint32_t rounds = (uint32_t)(given->size / sizeof(uint32_t));
  return put_position(given, countout_undo_rounds(given->people, rounds, given->input,
                                                  (uint32_t)given->numbers[1]));
}

static bool josephus(const call *given) {
  const int64_t *numbers = given->numbers;
  return put_position(given, countout_josephus((uint64_t)numbers[0], (uint32_t)numbers[1]));
}

static bool ask(const call *given, uint64_t (*query)(uint64_t, uint32_t, uint64_t)) {
  const int64_t *numbers = given->numbers;
  return put_position(given,
                      query((uint64_t)numbers[0], (uint32_t)numbers[1], (uint64_t)numbers[2]));
}

static bool leaver_at(const call *given) {
  return ask(given, countout_leaver_at);
}

static bool round_of(const call *given) {
  return ask(given, countout_round_of);
}

static bool order(const call *given) {
  size_t cells = given->size / sizeof(uint32_t) + 1;
  size_t workspace_size = countout_order_workspace((uint32_t)cells);
  uint32_t *sequence = memcpy(allocate(cells, sizeof *sequence), given->input, given->size);
  void *workspace = memset(allocate(workspace_size, 1), 0xA5, workspace_size);
  bool ok = countout_order(given->people, sequence, workspace);
  put(given, sequence, cells * sizeof *sequence);
  free(sequence);
  free(workspace);
  return ok;
}

static bool odds(const call *given, bool is_mash) {
  uint32_t people = given->people;
  double *chances = allocate(people, sizeof *chances);
  double *workspace = allocate(people, sizeof *workspace);
  int64_t low = given->numbers[1];
  int64_t high = given->numbers[2];
  uint32_t survivors = (uint32_t)given->numbers[3];
  bool ok = false;
  if (!is_mash) {
    ok = countout_leftovers_odds(people, low, high, chances, workspace);
  } else if (survivors == 1) {
    ok =
        countout_mash_odds(people, given->input, (uint32_t)low, (uint32_t)high, chances, workspace);
  } else {
    ok = countout_survivors_odds(people, survivors, given->input, (uint32_t)low, (uint32_t)high,
                                 chances, workspace);
  }
  put(given, chances, people * sizeof *chances);
  free(chances);
  free(workspace);
  return ok;
}

static bool leftovers_odds(const call *given) {
  return odds(given, false);
}

static bool mash_odds(const call *given) {
  return odds(given, true);
}

/* How many cards a reading left: those of the list, of the last case, or of every case. */
static size_t count_cards(reading_kind kind, const uint32_t *people, size_t count) {
  if (people == NULL || count == 0) {
    return count;
  }
  size_t cards = 0;
  for (size_t index = kind == READ_DECKS ? 0 : count - 1; index < count; index++) {
    cards += people[index] - 1;
  }
  return cards;
}

/* The last three fields hold the cells, the sizes of the cases, and the numbers that were read. */
static bool text(const call *given) {
  reading_kind kind = (reading_kind)given->numbers[0];
  reading result =
      read_text(kind, (countout_text){given->input, given->size}, (uint32_t)given->numbers[1]);
  const countout_report *report = &result.report;
  put_number(given, report->line);
  put_number(given, report->column);
  put_text(given, report->message);
  put_text(given, report->notes);
  put(given, result.output, report->output_size);
  size_t count = result.ok ? report->count : 0;
  put(given, result.cells, result.cells == NULL ? 0 : count * sizeof(uint32_t));
  put(given, result.people, result.people == NULL ? 0 : count * sizeof(uint32_t));
  if (result.integers != NULL) {
    put(given, result.integers, count * sizeof(int64_t));
  } else {
    put(given, result.cards, count_cards(kind, result.people, count) * sizeof(uint32_t));
  }
  free_reading(&result);
  return true;
}

/* Replies with no field if there is nothing to show. */
static bool excerpt(const call *given) {
  countout_excerpt found;
  if (countout_read_excerpt((countout_text){given->input, given->size}, (uint32_t)given->numbers[0],
                            (uint32_t)given->numbers[1], &found)) {
    put_number(given, found.offset);
    put_text(given, found.before);
    put_text(given, found.word);
    put_text(given, found.after);
  }
  return true;
}

/* Formats the input, which ends in a NUL, into a buffer of exactly the size given. */
static bool format(const call *given) {
  char *buffer = allocate(given->people, 1);
  countout_format(buffer, given->people, "<%s>", given->input);
  put_text(given, buffer);
  free(buffer);
  return true;
}

static bool run(const char *command, const call *given) {
  static const struct {
    const char *name;
    bool (*run)(const call *);
  } commands[] = {
      {"leftovers", leftovers}, {"survivor", survivor}, {"josephus", josephus},
      {"leaver-at", leaver_at}, {"round-of", round_of}, {"leftovers-odds", leftovers_odds},
      {"mash-odds", mash_odds}, {"order", order},       {"text", text},
      {"format", format},       {"excerpt", excerpt},   {"undo-rounds", undo_rounds},
  };
  for (size_t index = 0; index < sizeof commands / sizeof *commands; index++) {
    if (strcmp(command, commands[index].name) == 0) {
      return commands[index].run(given);
    }
  }
  abort();
}

int main(int count, char **arguments) {
  require(count == 3);
  FILE *requests = fopen(arguments[1], "rb");
  FILE *replies = fopen(arguments[2], "wb");
  require(requests != NULL && replies != NULL);
  for (request next; fread(&next, sizeof next, 1, requests) == 1;) {
    size_t size = (size_t)next.size;
    call given = {next.numbers, (uint32_t)next.numbers[0], allocate(size, 1), size, replies};
    require(fread(given.input, 1, size, requests) == size);
    put_size(&given, run(next.command, &given) ? ACCEPTED : REFUSED);
    require(fflush(replies) == 0);
    free(given.input);
  }
  /* The pipes close only as the process ends, which tells the caller that its profile is written.
   */
  exit(0);
}
