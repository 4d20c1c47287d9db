#include "cells.h"
#include "ascii.h"
#include "quote.h"

/* Moves past the next divider of a kind in a gap, and returns its place, or NULL if there is none.
 * Of the loose ones only a comma counts, since any number of spaces leaves no cell empty. */
static const uint8_t *skip_divider(cursor *gap, divider kind) {
  while (gap->at < gap->end) {
    const uint8_t *place = gap->at;
    uint32_t code = 0;
    role next = countout_next_role(gap, &code);
    if (kind == LOOSE ? code == ',' : divider_of(next, code) == kind) {
      return place;
    }
  }
  return NULL;
}

static uint32_t count_dividers(cursor gap, divider kind) {
  uint32_t count = 0;
  while (skip_divider(&gap, kind) != NULL) {
    count++;
  }
  return count;
}

/* The first divider closes the cell of the token before, and each further one an empty cell. */
empty_cells countout_empty_cells(const cursor *text, const uint8_t *at, const token *next) {
  cursor gap = part_of(text, at, next->from);
  skip_divider(&gap, next->divider);
  uint32_t count = count_dividers(gap, next->divider);
  return (empty_cells){count, skip_divider(&gap, next->divider)};
}

/* Counts the empty cells that open a list. A row has them only on its own line. In a column, the
 * line of a title or of an opening bracket is nobody's cell. */
static uint32_t count_opening_cells(const reader *in, const token *first, divider kind) {
  cursor gap = part_of(&in->text, in->title_end, first->from);
  bool has_heading = in->title_end != in->text.at;
  for (cursor rest = gap; rest.at < rest.end;) {
    uint32_t code = 0;
    role next = countout_next_role(&rest, &code);
    if (code == '[' || (next == LINE_END && kind != NEW_LINE)) {
      gap = rest;
      has_heading = true;
    }
  }
  if (has_heading && kind == NEW_LINE) {
    skip_divider(&gap, kind);
  }
  return count_dividers(gap, kind);
}

void countout_number_cells(const reader *in, token first, uint32_t *cells, uint32_t count) {
  /* A list shows what divides it at its second number. Before that, a tab may be indentation. */
  divider kind = count > 1 ? countout_next_token(&in->text, first.to).divider : first.divider;
  uint32_t cell = count_opening_cells(in, &first, kind);
  const uint8_t *at = first.to;
  for (uint32_t index = 0; index < count; index++) {
    cells[index] = cell;
    token next = countout_next_token(&in->text, at);
    bool has_room = next.from - at > 1; /* an empty cell lies between two dividers */
    cell += 1 + (has_room ? countout_empty_cells(&in->text, at, &next).count : 0);
    at = next.to;
  }
}

/* Moves to the next number that has been read, unless a divider as strong as `kind` comes first. */
static bool step_within(const reader *in, token *number, divider kind) {
  token next = countout_next_token(&in->text, number->to);
  if (next.divider >= kind || next.from >= in->next.from) {
    return false;
  }
  *number = next;
  return true;
}

/* The strongest divider between the numbers of a list, in the row that `number` opens. */
static divider row_divider(const reader *in, token number, const uint8_t *list) {
  divider strongest = NO_DIVIDER;
  while (step_within(in, &number, NEW_LINE)) {
    strongest |= number.from > list ? number.divider : NO_DIVIDER;
  }
  return strongest;
}

/* Whether two numbers are more likely one, with a decimal comma or a thousands separator. */
static bool may_be_one_number(const cursor *text, const token *left, const token *right) {
  cursor gap = part_of(text, left->to, right->from);
  uint32_t code = 0;
  bool is_space = countout_next_role(&gap, &code) == SPACE;
  ptrdiff_t three_digits = text->encoding == UTF8 ? 3 : 6;
  return gap.at == gap.end && (is_space ? right->to - right->from == three_digits : code == ',');
}

/* Moves `number` from the first of a cell to its last. Numbers that are plainly apart may share a
 * cell, since a judge takes tabs and spaces alike. */
static bool is_crowded(const reader *in, token *number, divider kind) {
  bool is_found = false;
  for (token left = *number; step_within(in, number, kind); left = *number) {
    is_found |= may_be_one_number(&in->text, &left, number);
  }
  return is_found;
}

bool countout_check_mixed_cells(reader *in, const token *first, const uint8_t *list) {
  in->dividers = 0;
  divider kind = row_divider(in, *first, list);
  for (token number = *first; number.from < in->next.from;) {
    const uint8_t *cell = number.from;
    if (is_crowded(in, &number, kind)) {
      return countout_fail(in, cell, "one number in each cell",
                           countout_quote(part_of(&in->text, cell, number.to)).text,
                           " Write whole numbers without thousands separators, and put the same"
                           " mark between all of them.");
    }
    number = countout_next_token(&in->text, number.to);
    kind = starts_line(&number) ? row_divider(in, number, list) : kind;
  }
  return true;
}
