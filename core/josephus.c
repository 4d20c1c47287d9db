/* M*A*S*H with one repeated card, for lines far too long to hold in memory.
 *
 * Each function follows one person. `place` is how far that person stands from whoever starts the
 * count, in a line of `size`. A round takes it to (place - card) mod size, so all the rounds of one
 * lap can be taken in a single step. No value exceeds 2 * people + card.
 */
#include "countout.h"

/* `nth` is a round or a position. */
static bool is_in_range(uint64_t people, uint32_t card, uint64_t nth) {
  return nth >= 1 && nth <= people && people <= COUNTOUT_MAX_JOSEPHUS_PEOPLE && card >= 1 &&
         (people <= COUNTOUT_MAX_PEOPLE || card <= COUNTOUT_MAX_JOSEPHUS_CARD);
}

uint64_t countout_leaver_at(uint64_t people, uint32_t card, uint64_t round) {
  if (!is_in_range(people, card, round)) {
    return 0;
  }
  if (card == 1) {
    return round;
  }
  uint64_t size = people - round + 1;
  uint64_t place = (card - 1) % size;
  while (size < people) {
    /* Undoing a round brings `place` card - 1 nearer to the end of the line. Undo at once all those
     * that stay short of it, and the one that wraps. */
    uint64_t rounds = (size - 1 - place) / (card - 1) + 1;
    if (rounds > people - size) {
      rounds = people - size;
    }
    size += rounds;
    place = (place + rounds * card) % size;
  }
  return place + 1;
}

uint64_t countout_josephus(uint64_t people, uint32_t card) {
  return countout_leaver_at(people, card, people);
}

uint64_t countout_round_of(uint64_t people, uint32_t card, uint64_t position) {
  if (!is_in_range(people, card, position)) {
    return 0;
  }
  uint64_t place = position - 1;
  for (uint64_t size = people;; size--) {
    /* Play at once all the rounds that end before the count reaches `place`. */
    size -= place / card;
    place %= card;
    uint64_t leaver = (card - 1) % size;
    if (place == leaver) {
      return people - size + 1;
    }
    place += (place < leaver ? size : 0) - leaver - 1;
  }
}
