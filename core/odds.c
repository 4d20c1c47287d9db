/* Each place's chance of being picked, by cyclic convolution.
 *
 * In both games the picked place moves round a ring by each number in turn. An unknown number
 * spreads the chances evenly over its range, which is some whole laps of the ring and one window.
 */
#include "countout.h"

/* The range low to low + span. Its width, span + 1, need not fit in 64 bits. */
typedef struct {
  int64_t low;
  uint64_t span;
} range;

static uint32_t wrap(uint32_t place, uint32_t size) {
  return place >= size ? place - size : place;
}

/* sums[first] = the `window` chances from `first` on, round the ring.
 *
 * A running sum would subtract, and rounding could then drown a tiny chance or make it negative.
 * Instead the ring is cut into blocks of `window` places: each window is the tail of one block plus
 * the head of the next, and both are built by additions alone. */
static void sum_windows(const double *chances, uint32_t size, uint32_t window, double *sums) {
  for (uint32_t block = 0; block < size; block += window) {
    uint32_t next = block + window;
    double tail = 0;
    for (uint32_t first = next; first-- > block;) {
      tail += chances[wrap(first, size)];
      if (first < size) {
        sums[first] = tail;
      }
    }
    double head = 0;
    for (uint32_t first = block + 1; first < next && first < size; first++) {
      head += chances[wrap(first + window - 1, size)];
      sums[first] += head;
    }
  }
}

/* The chances add up to `picked`, which is what each whole lap brings to every place. */
static void spread(double *chances, uint32_t size, uint32_t picked, range draw, double *sums) {
  uint64_t laps = draw.span / size;
  double from_laps = (double)laps * picked;
  uint32_t window = (uint32_t)(draw.span % size) + 1;
  double share = 1 / ((double)draw.span + 1);
  /* A window reaches the place that lies low + window - 1 after its first. */
  uint32_t reach = ((uint32_t)(draw.low % size + size) + window - 1) % size;

  sum_windows(chances, size, window, sums);
  for (uint32_t first = 0; first < size; first++) {
    chances[wrap(first + reach, size)] = (from_laps + sums[first]) * share;
  }
}

bool countout_leftovers_odds(uint32_t players, int64_t low, int64_t high, double *chances,
                             double *workspace) {
  if (players < 2 || players > COUNTOUT_MAX_ODDS_PEOPLE || low > high) {
    return false;
  }
  for (uint32_t player = 0; player < players; player++) {
    chances[player] = player == 0 ? 1 : 0;
  }
  for (uint32_t player = 0; player < players; player++) {
    spread(chances, players, 1, (range){low, (uint64_t)high - (uint64_t)low}, workspace);
  }
  return true;
}

bool countout_survivors_odds(uint32_t people, uint32_t survivors, const uint32_t *cards,
                             uint32_t low, uint32_t high, double *chances, double *workspace) {
  if (survivors < 1 || survivors > people || people > COUNTOUT_MAX_ODDS_PEOPLE || low < 1 ||
      low > high) {
    return false;
  }
  /* Backwards, as in survivor.c, from the line in which everyone survives. */
  for (uint32_t place = 0; place < people; place++) {
    chances[place] = place < survivors ? 1 : 0;
  }
  for (uint32_t size = survivors + 1; size <= people; size++) {
    uint32_t card = cards[people - size];
    range draw = card == COUNTOUT_UNKNOWN_CARD ? (range){low, high - low} : (range){card, 0};
    spread(chances, size, survivors, draw, workspace);
  }
  return true;
}

bool countout_mash_odds(uint32_t people, const uint32_t *cards, uint32_t low, uint32_t high,
                        double *chances, double *workspace) {
  return countout_survivors_odds(people, 1, cards, low, high, chances, workspace);
}
