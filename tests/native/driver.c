/* Makes one call to the core, for tests/support/native.js.
 *
 * Usage: driver FILE COMMAND [NUMBER...], where FILE holds the call's list or text as raw bytes.
 * Lists come out raw too. Exits with REFUSED when the core refuses its arguments. */
#include "reading.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NUMBERS = 3, MISUSED = 2, REFUSED = 3 };

typedef struct {
  int64_t numbers[MOST_NUMBERS];
  uint32_t people; /* the first number */
  void *input;
  size_t size;
} call;

static void put(const void *items, size_t size, size_t count) {
  if (count != 0 && fwrite(items, size, count, stdout) != count) {
    abort();
  }
}

static bool leftovers(const call *given) {
  countout_leftovers_result result;
  return countout_leftovers(given->people, given->input, &result) &&
         printf("%s %" PRIu32 "\n%s", result.total, result.winner, result.text) > 0;
}

static bool put_position(uint64_t position) {
  char line[COUNTOUT_MASH_LINE_SIZE];
  countout_mash_line(line, position);
  return position != 0 && printf("%" PRIu64 "\n%s", position, line) > 0;
}

static bool survivor(const call *given) {
  return put_position(countout_survivor(given->people, given->input));
}

static bool josephus(const call *given) {
  return put_position(countout_josephus((uint64_t)given->numbers[0], (uint32_t)given->numbers[1]));
}

static bool order(const call *given) {
  size_t cells = given->size / sizeof(uint32_t) + 1;
  size_t workspace_size = countout_order_workspace((uint32_t)cells);
  uint32_t *sequence = memcpy(allocate(cells, sizeof *sequence), given->input, given->size);
  void *workspace = memset(allocate(workspace_size, 1), 0xA5, workspace_size);
  bool ok = countout_order(given->people, sequence, workspace);
  put(sequence, sizeof *sequence, cells);
  free(sequence);
  free(workspace);
  return ok;
}

static bool odds(const call *given, bool is_mash) {
  double *chances = allocate(given->people, sizeof *chances);
  double *workspace = allocate(given->people, sizeof *workspace);
  int64_t low = given->numbers[1];
  int64_t high = given->numbers[2];
  bool ok = is_mash ? countout_mash_odds(given->people, given->input, (uint32_t)low, (uint32_t)high,
                                         chances, workspace)
                    : countout_leftovers_odds(given->people, low, high, chances, workspace);
  put(chances, sizeof *chances, given->people);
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

/* Writes the place of any fault, its message, the notes and the output, each ending in a NUL, and
 * then the numbers of the list or of the last case. */
static bool text(const call *given) {
  reading_kind kind = (reading_kind)given->numbers[0];
  reading result =
      read_text(kind, (countout_text){given->input, given->size}, (uint32_t)given->numbers[1]);
  const countout_report *report = &result.report;
  printf("%" PRIu32 " %" PRIu32 "%c%s%c%s%c", report->line, report->column, 0, report->message, 0,
         report->notes, 0);
  put(result.output, 1, report->output_size);
  put("", 1, 1);
  if (result.ok && result.integers != NULL) {
    put(result.integers, sizeof(int64_t), report->count);
  } else if (result.ok && report->count != 0) {
    put(result.cards, sizeof(uint32_t),
        kind == JUDGE_MASH ? result.people[report->count - 1] - 1 : report->count);
  }
  free_reading(&result);
  return true;
}

static void load_input(const char *path, call *given) {
  FILE *file = fopen(path, "rb");
  if (file == NULL || fseek(file, 0, SEEK_END) != 0) {
    abort();
  }
  given->size = (size_t)ftell(file);
  given->input = allocate(given->size, 1);
  if (fseek(file, 0, SEEK_SET) != 0 || fread(given->input, 1, given->size, file) != given->size ||
      fclose(file) != 0) {
    abort();
  }
}

int main(int count, char **arguments) {
  static const struct {
    const char *name;
    bool (*run)(const call *);
  } commands[] = {
      {"leftovers", leftovers}, {"survivor", survivor},
      {"josephus", josephus},   {"leftovers-odds", leftovers_odds},
      {"mash-odds", mash_odds}, {"order", order},
      {"text", text},
  };
  call given = {0};
  for (int index = 0; index < MOST_NUMBERS && index + 3 < count; index++) {
    given.numbers[index] = strtoll(arguments[index + 3], NULL, 10);
  }
  given.people = (uint32_t)given.numbers[0];
  for (size_t index = 0; count > 2 && index < sizeof commands / sizeof *commands; index++) {
    if (strcmp(arguments[2], commands[index].name) == 0) {
      load_input(arguments[1], &given);
      bool ok = commands[index].run(&given);
      free(given.input);
      return ok ? 0 : REFUSED;
    }
  }
  return MISUSED;
}
