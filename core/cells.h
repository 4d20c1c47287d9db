/* A list as the cells of a spreadsheet: where one ends, which are empty, and which hold too much.
 * Line ends divide the cells of a column. A row is divided by its tabs, or else its semicolons, or
 * else its commas and spaces. */
#ifndef COUNTOUT_CELLS_H
#define COUNTOUT_CELLS_H

#include "reader.h"

typedef struct {
  uint32_t count;
  const uint8_t *first; /* where the first of them is */
} empty_cells;

/* Finds the empty cells between `next` and the token before it, which ends at `at`. */
empty_cells countout_empty_cells(const cursor *text, const uint8_t *at, const token *next);

/* Gives the cell of each of the `count` numbers that run from `first` to the end of the text, and
 * reports the place of the first empty cell before any of them. */
void countout_number_cells(const reader *in, token first, uint32_t *cells, uint32_t count);

/* A list that has been read, up to the next token. */
typedef struct {
  const token *first;   /* of the list, or of the head count that comes before it */
  const uint8_t *start; /* the end of that head count, or else of the title */
  uint32_t found;
  uint32_t expected; /* as countout_read_counted_deck takes it */
} counted_list;

/* If several numbers in one cell may be one number, and the count does not settle it, reports that
 * cell and returns false. */
bool countout_check_mixed_cells(reader *in, counted_list list);

/* The same, but with no look where rows have one kind of divider, so that no cell can hold several.
 */
static inline bool check_cells(reader *in, counted_list list) {
  divider_set in_rows = in->dividers & IN_A_ROW;
  return (in_rows & (in_rows - 1)) == 0 || countout_check_mixed_cells(in, list);
}

#endif
