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

/* Returns the spare buffer. */
static uint16_t *line_up(uint32_t people, segment *segments, uint16_t *buffer) {
  uint32_t waiting = people;
  do {
    uint32_t size = at_most(SEGMENT, waiting);
    for (uint32_t offset = 0; offset < size; offset++) {
      buffer[offset] = (uint16_t)offset;
    }
    *segments++ = (segment){buffer, size};
    buffer += buffer_cells(people);
    waiting -= size;
  } while (waiting != 0);
  return buffer;
}

static void copy_at_least(uint16_t *to, const uint16_t *from, uint32_t count) {
  uint32_t copied = 0;
  do {
    lanes_copy(to + copied, from + copied);
    copied += LANES;
  } while (copied < count);
}

void countout_order_by_laps(uint32_t people, uint32_t *sequence, uint32_t largest_card,
                            void *workspace) {
  segment segments[MOST_SEGMENTS];
  uint16_t *spare = line_up(people, segments, workspace);
  uint32_t stride = largest_card <= LONGEST_STRIDE ? largest_card - 1 : LONGEST_STRIDE / 2;

  uint32_t current = 0;
  uint16_t *to = spare;
  const uint16_t *from = segments[0].offsets;
  uint32_t ahead = segments[0].size;
  for (uint32_t round = 0; round < people; round++) {
    uint32_t passed = sequence[round] - 1;
    if (passed >= ahead) {
      passed %= people - round;
    }
    while (passed >= ahead) {
      copy_at_least(to, from, ahead);
      passed -= ahead;
      uint16_t *emptied = segments[current].offsets;
      segments[current] = (segment){spare, (uint32_t)(to - spare) + ahead};
      to = spare = emptied;
      current = current + 1 < count_segments(people) ? current + 1 : 0;
      from = segments[current].offsets;
      ahead = segments[current].size;
    }
    copy_at_least(to, from, passed > stride ? passed : stride);
    sequence[round] = current * SEGMENT + from[passed] + 1;
    to += passed;
    from += passed + 1;
    ahead -= passed + 1;
  }
}
