/* Tells a row's numbers from its cells.
 *
 * The strongest divider in a row cuts it into cells. With ⇥ for a tab, take this row:
 *
 *   text      4,5 ⇥     ⇥ 7 ⇥ 2 1
 *   numbers   4 5         7   2 1   There are five.
 *   cells      0     1    2    3    There are four, and cell 1 is empty.
 *
 * Cell 3 is plainly two numbers. Cell 0 is crowded: it may be 4 and 5, or four and a half. Only a
 * count can say which. A count of 5 fits the numbers and not the cells, so the numbers are read.
 * With a count of 4, any other or none, cell 0 is refused.
 *
 * Add a tab at the end, and the row has four cells or five, since an empty cell at either end may
 * be meant or be padding. A count of 5 then fits both readings, and cell 0 is refused again.
 */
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

/* Each divider in a gap closes an empty cell. */
static empty_cells cells_closed_in(cursor gap, divider kind) {
  uint32_t count = count_dividers(gap, kind);
  return (empty_cells){count, skip_divider(&gap, kind)};
}

/* The first divider closes the cell of the token before, and each further one an empty cell. */
empty_cells countout_empty_cells(const cursor *text, const uint8_t *at, const token *next) {
  cursor gap = part_of(text, at, next->from);
  skip_divider(&gap, next->divider);
  return cells_closed_in(gap, next->divider);
}

/* Finds the empty cells that open a list. A row has them only on its own line. In a column, the
 * line of a title or of an opening bracket is nobody's cell. */
static empty_cells find_opening_cells(const reader *in, const token *first, divider kind) {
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
  return cells_closed_in(gap, kind);
}

void countout_number_cells(const reader *in, token first, uint32_t *cells, uint32_t count) {
  /* A list shows what divides it at its second number. Before that, a tab may be indentation. */
  divider kind = count > 1 ? countout_next_token(&in->text, first.to).divider : first.divider;
  empty_cells before = find_opening_cells(in, &first, kind);
  const uint8_t *at = first.to;
  for (uint32_t index = 0, cell = 0; index < count; index++, cell++) {
    if (before.count != 0 && cell == index) {
      countout_report_place(in, before.first);
    }
    cell += before.count;
    cells[index] = cell;
    token next = countout_next_token(&in->text, at);
    bool has_room = next.from - at > 1; /* an empty cell lies between two dividers */
    before = has_room ? countout_empty_cells(&in->text, at, &next) : (empty_cells){0};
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

/* What the mark between two numbers would be, if they were one. */
typedef enum { NO_JOINT, DECIMAL_COMMA, THOUSANDS_SEPARATOR } joint;

/* A joint is one comma or one space with a digit on each side, so a sign or a quote rules it out.
 */
static joint joint_between(const cursor *text, const token *left, const token *right) {
  cursor pair = part_of(text, left->from, right->to);
  countout_skip_any(&pair, u"+-−");
  bool may_open_groups = !countout_skip_any(&pair, u"0");
  may_open_groups &= skip_digits(&pair) <= 3;
  uint32_t mark = 0;
  bool is_space = countout_next_role(&pair, &mark) == SPACE;
  size_t digits_after = skip_digits(&pair);
  if (may_open_groups && digits_after == 3 && (is_space || mark == ',')) {
    return THOUSANDS_SEPARATOR;
  }
  return mark == ',' && digits_after != 0 ? DECIMAL_COMMA : NO_JOINT;
}

/* Moves `number` from the first of a cell to its last. Numbers that are plainly apart may share a
 * cell, since a judge takes tabs and spaces alike. So may 1,2,3: no number has two decimal commas.
 */
static bool is_crowded(const reader *in, token *number, divider kind) {
  bool is_found = false;
  uint32_t commas = 0; /* decimal ones, one after another */
  for (token left = *number; step_within(in, number, kind); left = *number) {
    joint next = joint_between(&in->text, &left, number);
    is_found |= next == THOUSANDS_SEPARATOR || (next == NO_JOINT && commas == 1);
    commas = next == DECIMAL_COMMA ? commas + 1 : 0;
  }
  return is_found || commas == 1;
}

/* Counts the empty cells between `at` and `next` that are in the row which has `edge` as an end. */
static uint32_t count_outer_cells(const reader *in, const uint8_t *at, const token *next,
                                  const uint8_t *edge, divider kind) {
  cursor gap = part_of(&in->text, at, next->from);
  uint32_t dividers = count_dividers(countout_line_around(&gap, edge), kind);
  /* A number on the same line, such as a head count, needs one of them to close its own cell. */
  bool shares_line = !starts_line(next) && at != in->text.at;
  return shares_line && dividers != 0 ? dividers - 1 : dividers;
}

/* Whether the list that `number` opens has as many cells as expected, with or without some of the
 * empty ones at the ends of its rows. */
static bool count_fits_cells(const reader *in, token number, counted_list list) {
  uint32_t inner = 0;
  uint32_t outer = 0;
  for (const uint8_t *at = list.start; number.from < in->next.from;) {
    divider kind = row_divider(in, number, number.from);
    outer += count_outer_cells(in, at, &number, number.from, kind);
    inner++;
    for (at = number.to; step_within(in, &number, NEW_LINE); at = number.to) {
      inner += number.divider == kind ? 1 + countout_empty_cells(&in->text, at, &number).count : 0;
    }
    number = countout_next_token(&in->text, at);
    outer += count_outer_cells(in, at, &number, at, kind);
  }
  return inner <= list.expected && list.expected <= inner + outer;
}

/* Finds the first crowded cell from `number` on. */
static bool find_crowded(const reader *in, token number, const uint8_t *list, cursor *cell) {
  for (divider kind = row_divider(in, number, list); number.from < in->next.from;) {
    const uint8_t *from = number.from;
    if (is_crowded(in, &number, kind)) {
      *cell = part_of(&in->text, from, number.to);
      return true;
    }
    number = countout_next_token(&in->text, number.to);
    kind = starts_line(&number) ? row_divider(in, number, list) : kind;
  }
  return false;
}

bool countout_check_mixed_cells(reader *in, counted_list list) {
  in->dividers = 0;
  bool has_head = list.first->from < list.start;
  token opening = has_head ? countout_next_token(&in->text, list.start) : *list.first;
  bool fits_numbers = list.found == list.expected;
  cursor cell;
  /* A head count that fits is a number of its own, whatever shares its cell. */
  if (list.expected == COUNTOUT_ANY_COUNT ||
      !find_crowded(in, fits_numbers ? opening : *list.first, opening.from, &cell) ||
      (fits_numbers && !count_fits_cells(in, opening, list))) {
    return true;
  }
  return countout_fail(in, cell.at, "one number in each cell", countout_quote(cell).text,
                       " Write whole numbers without thousands separators, and put the same"
                       " mark between all of them.");
}
