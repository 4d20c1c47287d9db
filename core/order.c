/* M*A*S*H's elimination order: checks the deck and picks the faster method for it. */
#include "order.h"
#include "countout.h"

/* The mean card at which the two methods take about the same time. */
enum { LAPS_MEAN_CARD = 128 };

typedef struct {
  uint32_t smallest, largest;
  uint64_t sum;
} deck_summary;

NOT_INLINED static void summarize(const uint32_t *cards, uint32_t count, deck_summary *so_far) {
  deck_summary deck = *so_far;
  for (uint32_t index = 0; index < count; index++) {
    uint32_t card = cards[index];
    deck.smallest = card < deck.smallest ? card : deck.smallest;
    deck.largest = card > deck.largest ? card : deck.largest;
    deck.sum += card;
  }
  *so_far = deck;
}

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

  deck_summary deck = {.smallest = UINT32_MAX};
  for (uint32_t seen = 0; seen < people; seen += BATCH) {
    summarize(sequence + seen, at_most(BATCH, people - seen), &deck);
  }
  if (deck.smallest == 0) {
    return false;
  }

  uint32_t mean = (uint32_t)(deck.sum / people);
  if (mean <= LAPS_MEAN_CARD) {
    countout_order_by_laps(people, sequence, deck.largest, workspace);
  } else {
    countout_order_by_tree(people, sequence, mean, workspace);
  }
  return true;
}
