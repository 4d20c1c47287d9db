/* M*A*S*H's elimination order: checks the deck and picks the faster method for it. */
#include "order.h"
#include "countout.h"

/* The mean card at which the two methods take about the same time. */
enum { LAPS_MEAN_CARD = 128 };

size_t countout_order_workspace(uint32_t people) {
  size_t laps = countout_laps_workspace(people);
  size_t tree = countout_tree_workspace(people);
  return laps > tree ? laps : tree;
}

bool countout_order(uint32_t people, uint32_t *sequence, void *workspace) {
  if (people < 1 || people > COUNTOUT_MAX_PEOPLE) {
    return false;
  }
  sequence[people - 1] = 1;

  uint32_t smallest = UINT32_MAX;
  uint32_t largest = 0;
  uint64_t sum = 0;
  for (uint32_t round = 0; round < people; round++) {
    uint32_t card = sequence[round];
    smallest = card < smallest ? card : smallest;
    largest = card > largest ? card : largest;
    sum += card;
  }
  if (smallest == 0) {
    return false;
  }

  uint32_t mean = (uint32_t)(sum / people);
  if (mean <= LAPS_MEAN_CARD) {
    countout_order_by_laps(people, sequence, largest, workspace);
  } else {
    countout_order_by_tree(people, sequence, mean, workspace);
  }
  return true;
}
