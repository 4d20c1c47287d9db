/* The two ways to find an elimination order. Both take a valid game, with a card in the last cell
 * too, and play until nobody is left, so the survivor needs no special case. */
#ifndef COUNTOUT_ORDER_H
#define COUNTOUT_ORDER_H

#include "batch.h"

#include <stddef.h>

enum { SEGMENT = 1 << 16 }; /* both cut the line into segments of this many places */

static inline uint32_t count_segments(uint32_t people) {
  return (people + SEGMENT - 1) / SEGMENT;
}

/* Costs in proportion to the sum of the cards. */
void countout_order_by_laps(uint32_t people, uint32_t *sequence, uint32_t largest_card,
                            void *workspace);
size_t countout_laps_workspace(uint32_t people);

/* Costs about the same whatever the cards are. */
void countout_order_by_tree(uint32_t people, uint32_t *sequence, uint32_t mean_card,
                            void *workspace);
size_t countout_tree_workspace(uint32_t people);

#endif
