#include "reading.h"

#include <stdlib.h>

void *allocate(size_t count, size_t size) {
  void *memory = count == 0 ? malloc(1) : calloc(count, size);
  if (memory == NULL) {
    abort();
  }
  return memory;
}

reading read_text(reading_kind kind, countout_text text, uint32_t number) {
  size_t numbers = countout_most_numbers(text.size);
  reading result = {0};
  switch (kind) {
  case JUDGE_LEFTOVERS:
    result.integers = allocate(numbers, sizeof(int64_t));
    result.output = allocate(COUNTOUT_LEFTOVERS_TEXT_SIZE, 1);
    result.ok = countout_judge_leftovers(text, result.integers, result.output, &result.report);
    break;
  case JUDGE_MASH:
    result.cards = allocate(numbers, sizeof(uint32_t));
    result.people = allocate(countout_most_cases(text.size), sizeof(uint32_t));
    result.output = allocate(countout_most_mash_output(text.size), 1);
    result.ok = countout_judge_mash(text, number, result.people, result.cards, result.output,
                                    &result.report);
    break;
  case READ_INTEGERS:
    result.integers = allocate(numbers, sizeof(int64_t));
    result.ok = number == 0 ? countout_read_integers(text, result.integers, &result.report)
                            : countout_read_counted_cells(text, number, result.integers, NULL,
                                                          &result.report);
    break;
  case READ_DECK:
    result.cards = allocate(numbers, sizeof(uint32_t));
    result.ok = number == 0
                    ? countout_read_deck(text, result.cards, &result.report)
                    : countout_read_counted_deck(text, number, result.cards, &result.report);
    break;
  case READ_DECKS:
    result.cards = allocate(countout_most_cards(text.size), sizeof(uint32_t));
    result.people = allocate(countout_most_cases(text.size), sizeof(uint32_t));
    result.ok = countout_read_decks(text, result.people, result.cards, &result.report);
    break;
  case READ_REFUSED:
    result.integers = allocate(numbers, sizeof(int64_t));
    result.ok = countout_read_refused(text, result.integers, &result.report);
    break;
  case READ_CELLS:
    result.integers = allocate(numbers, sizeof(int64_t));
    result.cells = allocate(numbers, sizeof(uint32_t));
    result.ok = number == 0
                    ? countout_read_cells(text, result.integers, result.cells, &result.report)
                    : countout_read_counted_cells(text, number, result.integers, result.cells,
                                                  &result.report);
    break;
  }
  return result;
}

void free_reading(const reading *result) {
  free(result->integers);
  free(result->cards);
  free(result->people);
  free(result->cells);
  free(result->output);
}
