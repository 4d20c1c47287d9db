/* The elimination order for small cards: walk the line and copy down whoever is passed over.
 *
 * The line is cut into segments of 2^16 positions, so that a person takes two bytes. A segment is
 * copied into a spare buffer, which then takes its place. As source and target never overlap, a
 * copy may run past its end, and nearly every round copies the same amount without a branch.
 */
#include "countout.h"
#include "lanes.h"
#include "order.h"

enum {
  MOST_SEGMENTS = COUNTOUT_MAX_PEOPLE / SEGMENT + 1,
  LONGEST_STRIDE = 128,
  SLACK = LONGEST_STRIDE + LANES, /* how far a copy may overrun */
};

typedef struct {
  uint16_t *offsets; /* of those still in line, from the segment's first position */
  uint32_t size;
} segment;

static size_t buffer_cells(uint32_t people) {
  return at_most(SEGMENT, people) + SLACK;
}

size_t countout_laps_workspace(uint32_t people) {
  return (count_segments(people) + 1) * buffer_cells(people) * sizeof(uint16_t);
}

NOT_INLINED static segment full_segment(uint16_t *buffer, uint32_t size) {
  for (uint32_t offset = 0; offset < size; offset++) {
    buffer[offset] = (uint16_t)offset;
  }
  return (segment){buffer, size};
}

static void copy_at_least(uint16_t *to, const uint16_t *from, uint32_t count) {
  uint32_t copied = 0;
  do {
    lanes_copy(to + copied, from + copied);
    copied += LANES;
  } while (copied < count);
}

/* Walks through one segment, which is the batch here, and copies those who stay to `to`. Each card
 * that ends in it is replaced by a position, and the next is lowered by the people that it has
 * passed. Returns how many left. */
NOT_INLINED static uint32_t walk_through(segment part, uint32_t first_position, uint16_t *to,
                                         uint32_t *cards, uint32_t stride) {
  const uint16_t *from = part.offsets;
  uint32_t *card = cards;
  for (uint32_t ahead = part.size; ahead != 0; card++) {
    uint32_t passed = *card - 1;
    if (passed >= ahead) {
      copy_at_least(to, from, ahead);
      *card -= ahead;
      break;
    }
    copy_at_least(to, from, passed > stride ? passed : stride);
    *card = first_position + from[passed];
    to += passed;
    from += passed + 1;
    ahead -= passed + 1;
  }
  return (uint32_t)(card - cards);
}

void countout_order_by_laps(uint32_t people, uint32_t *sequence, uint32_t largest_card,
                            void *workspace) {
  segment segments[MOST_SEGMENTS];
  uint16_t *spare = workspace;
  for (uint32_t first = 0; first < people; first += SEGMENT) {
    segments[first / SEGMENT] = full_segment(spare, at_most(SEGMENT, people - first));
    spare += buffer_cells(people);
  }
  uint32_t stride = largest_card <= LONGEST_STRIDE ? largest_card - 1 : LONGEST_STRIDE / 2;

  uint32_t current = 0;
  for (uint32_t round = 0; round < people;) {
    sequence[round] = (sequence[round] - 1) % (people - round) + 1; /* whole laps change nothing */
    segment part = segments[current];
    uint32_t gone = walk_through(part, current * SEGMENT + 1, spare, sequence + round, stride);
    segments[current] = (segment){spare, part.size - gone};
    spare = part.offsets;
    round += gone;
    current = current + 1 < count_segments(people) ? current + 1 : 0;
  }
}
