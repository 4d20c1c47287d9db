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

/* Gives the cell of each of the `count` numbers that run from `first` to the end of the text. */
void countout_number_cells(const reader *in, token first, uint32_t *cells, uint32_t count);

/* Looks at the numbers from `first` up to the next token. If several in one cell may be one number,
 * reports that cell and returns false. The list begins at `list`; in a judge file, its head count
 * comes before. */
bool countout_check_mixed_cells(reader *in, const token *first, const uint8_t *list);

/* The same, but with no look where rows have one kind of divider, so that no cell can hold several.
 */
static inline bool check_cells(reader *in, const token *first, const uint8_t *list) {
  divider_set in_rows = in->dividers & IN_A_ROW;
  return (in_rows & (in_rows - 1)) == 0 || countout_check_mixed_cells(in, first, list);
}

#endif
