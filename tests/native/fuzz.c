/* The libFuzzer target for one game's judge and list readers; define FUZZ_MASH for M*A*S*H. */
#include "reading.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static void check_report(const reading *result, size_t size) {
  const countout_report *report = &result->report;
  /* A text that filled its buffer would have been cut short. */
  assert(strlen(report->message) + 1 < sizeof report->message);
  assert(strlen(report->notes) + 1 < sizeof report->notes);
  assert(result->ok == (report->message[0] == '\0'));
  assert(result->ok == (report->line == 0) && result->ok == (report->column == 0));
  assert(report->line <= size + 1 && report->column <= size + 1);
  assert(report->output_size == 0 || result->output[report->output_size - 1] == '\n');
}

/* UTF-16 never takes the quick way, so this holds ascii.c against scanner.c. */
static void check_same_in_utf16(reading_kind kind, countout_text text, uint32_t number,
                                const reading *narrow) {
  uint8_t *bytes = allocate(text.size + 1, 2);
  bytes[0] = 0xFF;
  bytes[1] = 0xFE;
  bool is_ascii = true;
  for (size_t index = 0; index < text.size; index++) {
    bytes[2 * index + 2] = text.bytes[index];
    is_ascii &= text.bytes[index] < 0x80;
  }
  if (is_ascii) {
    reading wide = read_text(kind, (countout_text){bytes, 2 * text.size + 2}, number);
    const countout_report *report = &wide.report;
    assert(strcmp(report->message, narrow->report.message) == 0);
    assert(strcmp(report->notes, narrow->report.notes) == 0);
    assert(report->count == narrow->report.count);
    assert(wide.output == NULL || strcmp(wide.output, narrow->output) == 0);
    assert(kind != READ_DECK || memcmp(wide.cards, narrow->cards, report->count * 4UL) == 0);
    assert(wide.integers == NULL ||
           memcmp(wide.integers, narrow->integers, report->count * 8UL) == 0);
    assert(wide.cells == NULL || !wide.ok ||
           memcmp(wide.cells, narrow->cells, report->count * 4UL) == 0);
    free_reading(&wide);
  }
  free(bytes);
}

/* Every fault has an excerpt, unless a NUL is in the way. */
static void check_excerpt(countout_text text, const countout_report *report) {
  countout_excerpt excerpt;
  bool is_found = countout_read_excerpt(text, report->line, report->column, &excerpt);
  assert(is_found || memchr(text.bytes, 0, text.size) != NULL);
  assert(!is_found || excerpt.offset <= text.size);
}

/* Each number has a cell of its own, and each cell before it takes a byte. */
static void check_cells(const reading *result, size_t size) {
  for (uint32_t index = 0; index < result->report.count; index++) {
    assert(index == 0 || result->cells[index] > result->cells[index - 1]);
    assert(result->cells[index] < size);
  }
}

/* Returns the report's count. */
static uint32_t check(reading_kind kind, countout_text text, uint32_t number) {
  reading result = read_text(kind, text, number);
  if (!result.ok) {
    check_excerpt(text, &result.report);
  } else if (kind == READ_CELLS) {
    check_cells(&result, text.size);
  }
  check_report(&result, text.size);
  check_same_in_utf16(kind, text, number, &result);
  free_reading(&result);
  return result.report.count;
}

/* A list is read with no count, and then with the one that fits its numbers. */
static void check_list(reading_kind kind, countout_text text) {
  check(kind, text, check(kind, text, 0));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  countout_text text = {bytes, size};
#ifdef FUZZ_MASH
  check(JUDGE_MASH, text, 0);
  check_list(READ_DECK, text);
  check(READ_DECKS, text, 0);
#else
  check(JUDGE_LEFTOVERS, text, 0);
  check(READ_INTEGERS, text, 0);
  check_list(READ_CELLS, text);
  check(READ_REFUSED, text, 0);
#endif
  return 0;
}
