/* Runs a text reader in buffers of exactly the promised size, so that a sanitizer sees any step
 * outside them. */
#ifndef COUNTOUT_READING_H
#define COUNTOUT_READING_H

#include "countout.h"

typedef enum {
  JUDGE_LEFTOVERS,
  JUDGE_MASH,
  READ_INTEGERS,
  READ_DECK,
  READ_DECKS,
  READ_REFUSED,
  READ_CELLS,
} reading_kind;

typedef struct {
  bool ok;
  countout_report report;
  int64_t *integers;
  uint32_t *cards, *people, *cells;
  char *output;
} reading;

/* `number` is the last case of a judge file, or the count that is expected of a list. */
reading read_text(reading_kind kind, countout_text text, uint32_t number);
void free_reading(const reading *result);

/* Zeroed memory, or an abort. */
void *allocate(size_t count, size_t size);

#endif
