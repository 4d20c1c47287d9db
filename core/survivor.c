/* M*A*S*H, when only the survivor matters.
 *
 * The game is played backwards. Let `place` be how far the survivor stands from whoever
 * starts the count. In a line of one it is 0, and undoing the round that left size - 1 people makes
 * it (place + card) mod size.
 */
#include "countout.h"
#include "format.h"

#include <string.h>

enum { RUN = 128 };

/* Returns how far a run of cards moves `place` if none of them wraps it, or UINT32_MAX if the run
 * holds a 0 or a card so large that the sum might overflow. */
static uint32_t run_length(const uint32_t *cards) {
  uint32_t sum = 0;
  uint32_t bits = 0;
  for (uint32_t index = 0; index < RUN; index++) {
    sum += cards[index];
    bits |= cards[index] - 1;
  }
  return bits < UINT32_MAX / RUN ? sum : UINT32_MAX;
}

uint32_t countout_undo_rounds(uint32_t people, uint32_t rounds, const uint32_t *cards,
                              uint32_t position) {
  if (people > COUNTOUT_MAX_PEOPLE || rounds >= people || position - 1 >= people - rounds) {
    return 0;
  }
  uint32_t place = position - 1;
  uint32_t size = people - rounds;
  while (rounds != 0) {
    uint32_t stop = rounds < RUN ? 0 : rounds - RUN;
    uint32_t length = rounds < RUN ? UINT32_MAX : run_length(cards + stop);
    if (length < size - place) {
      /* In a long line nearly every run falls short of the end, and needs no division. */
      place += length;
      size += RUN;
      rounds = stop;
    }
    while (rounds != stop) {
      uint32_t card = cards[--rounds];
      if (card == 0) {
        return 0;
      }
      /* Dividing the card alone keeps division out of the chain from one round to the next. */
      place += card % ++size;
      place -= place >= size ? size : 0;
    }
  }
  return place + 1;
}

uint32_t countout_survivor(uint32_t people, const uint32_t *cards) {
  return countout_undo_rounds(people, people - 1, cards, 1);
}

char *countout_mash_line(char *line, uint64_t position) {
  static const char opening[] = "Klinger should be in position #";
  static const char ending[] = ".\n";
  /* countout_format would be slower, and a judge file can have a million of these lines. */
  memcpy(line, opening, sizeof opening);
  line += sizeof opening - 1;
  numeral number = countout_decimal(position, 1);
  for (const char *digit = number.text; *digit != '\0'; digit++) {
    *line++ = *digit;
  }
  memcpy(line, ending, sizeof ending);
  return line + sizeof ending - 1;
}
