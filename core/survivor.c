/* M*A*S*H, when only the survivor matters.
 *
 * Both solvers play the game backwards. Let `place` be how far the survivor stands from whoever
 * starts the count. In a line of one it is 0, and undoing the round that left size - 1 people makes
 * it (place + card) mod size.
 */
#include "countout.h"
#include "format.h"

#include <string.h>

/* In a line this short, whether a card outruns it is a coin toss, and dividing every time costs
 * less than the mispredicted branches. */
enum { SHORT_LINE = 256 };

/* `shift` is at most `size`, which keeps division out of the chain from one round to the next. */
static uint32_t undo_round(uint32_t place, uint32_t shift, uint32_t size) {
  place += shift;
  return place >= size ? place - size : place;
}

uint32_t countout_survivor(uint32_t people, const uint32_t *cards) {
  if (people < 1 || people > COUNTOUT_MAX_PEOPLE) {
    return 0;
  }
  uint32_t place = 0;
  uint32_t size = 2;
  for (; size <= people && size <= SHORT_LINE; size++) {
    uint32_t card = cards[people - size];
    if (card == 0) {
      return 0;
    }
    place = undo_round(place, card % size, size);
  }
  for (; size <= people; size++) {
    uint32_t card = cards[people - size];
    if (card - 1 < size - 1 - place) {
      place += card; /* the usual round of a long line: no wrap, so no division */
    } else if (card == 0) {
      return 0;
    } else {
      place = undo_round(place, card % size, size);
    }
  }
  return place + 1;
}

uint64_t countout_josephus(uint64_t people, uint32_t card) {
  if (people < 1 || people > COUNTOUT_MAX_JOSEPHUS_PEOPLE || card < 1 ||
      (people > COUNTOUT_MAX_PEOPLE && card > COUNTOUT_MAX_JOSEPHUS_CARD)) {
    return 0;
  }
  if (card == 1) {
    return people;
  }
  uint64_t place = 0;
  for (uint64_t size = 1; size < people;) {
    /* Each round brings `place` card - 1 nearer to the end of the line. Undo at once all those
     * that stay short of it and the one that wraps; the sum stays below people + card. */
    uint64_t rounds = (size - 1 - place) / (card - 1) + 1;
    if (rounds > people - size) {
      rounds = people - size;
    }
    size += rounds;
    place = (place + rounds * card) % size;
  }
  return place + 1;
}

char *countout_mash_line(char *line, uint64_t position) {
  static const char opening[] = "Klinger should be in position #";
  memcpy(line, opening, sizeof opening);
  return format(format_digits(line + sizeof opening - 1, position, 1), ".\n");
}
