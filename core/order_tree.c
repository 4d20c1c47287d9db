/* The elimination order for large cards.
 *
 * The rank that leaves in each round, counted from 0 among those still in line, follows from the
 * cards alone. A tree of counts turns that rank into a place, a few bits on each level. A node
 * holds, for each child, how many people stand in the children before it.
 *
 * Take a node of four children with 8 places each, in which 8, 5, 0 and 7 people still stand:
 *
 *   before = 0 8 13 13   Rank 10 is in child 1, the last whose counter is at most 10.
 *   before = 0 8 12 12   The later counters go down by one. Within the child, the rank is 10 - 8.
 *   standing = 10110101  Rank 2 is this child's third set bit from the right, which is bit 4.
 *   standing = 10100101  That bit is cleared, and the place is 1 * 8 + 4 = 12.
 *
 * A query is a single word: the bits found so far, above the rank within the node that they name.
 * A whole batch passes one level before the next, so that its cache misses overlap.
 *
 * Nodes start full even where the line ends early: no rank reaches those who are not there. Narrow
 * counters count up from their type's minimum, because signed comparisons are the quick ones.
 */
#include "countout.h"
#include "lanes.h"
#include "order.h"

enum {
  TREE_BATCH = 256, /* so few that the queries and their nodes stay in the cache */
  LEAF = 8,
  BLOCK = LEAF * BYTE_LANES,
  WALK_MEAN_CARD = 8192, /* up to here, walking the segments is quicker than the two top levels */
};
_Static_assert(COUNTOUT_MAX_PEOPLE <= 1 << 24, "the root has 16 children of 2^20 places");

/* The two lowest levels share a cache line, as the cache misses happen here. */
typedef struct {
  int8_t before[BYTE_LANES];
  uint8_t standing[BYTE_LANES]; /* a bit per person */
} block;

/* Each level is named after the number of places under one of its counters. */
typedef struct {
  int32_t by_1m[LANES];
  int32_t by_64k[LANES * LANES];
  int16_t by_4k[LANES * LANES * LANES];
  uint32_t segment_sizes[LANES * LANES];
  uint8_t nth_bit[256][LEAF];
  block blocks[]; /* followed by the level by_256 */
} tree;

/* Where the next count starts. Only a walk leaves segment 0; otherwise `rank` is within the line.
 */
typedef struct {
  uint32_t segment, rank;
} start;

static size_t count_blocks(uint32_t people) {
  size_t nodes = people / (BLOCK * LANES) + 1;
  return nodes * LANES;
}

size_t countout_tree_workspace(uint32_t people) {
  return sizeof(tree) + count_blocks(people) * (sizeof(int16_t) + sizeof(block));
}

static void fill_counters(tree *counts, int16_t *by_256, uint32_t people) {
  block full;
  for (int32_t leaf = 0; leaf < BYTE_LANES; leaf++) {
    full.before[leaf] = (int8_t)(INT8_MIN + leaf * LEAF);
    full.standing[leaf] = UINT8_MAX;
  }
  /* No level uses more counters than there are blocks, so one loop fills them all. */
  for (uint32_t index = 0; index < count_blocks(people); index++) {
    int32_t child = (int32_t)(index % LANES);
    counts->blocks[index] = full;
    by_256[index] = (int16_t)(INT16_MIN + (child << 8));
    counts->by_4k[index % (LANES * LANES * LANES)] = (int16_t)(INT16_MIN + (child << 12));
    counts->by_64k[index % (LANES * LANES)] = child << 16;
    counts->by_1m[child] = child << 20;
  }
  for (uint32_t first = 0; first < people; first += SEGMENT) {
    counts->segment_sizes[first / SEGMENT] = at_most(SEGMENT, people - first);
  }
}

static void fill_nth_bit(tree *counts) {
  for (uint32_t byte = 0; byte < 256; byte++) {
    for (uint32_t bit = 0, rank = 0; byte >> bit != 0; bit++) {
      /* A clear bit claims the next slot only until a set bit does. */
      counts->nth_bit[byte][rank] = (uint8_t)bit;
      rank += byte >> bit & 1;
    }
  }
}

/* Replaces cards by ranks within the whole line. */
NOT_INLINED static void rank_cards(uint32_t *batch, uint32_t count, uint32_t in_line, start *next) {
  uint32_t rank = next->rank;
  for (uint32_t index = 0; index < count; index++, in_line--) {
    rank += (batch[index] - 1) % in_line;
    rank -= rank >= in_line ? in_line : 0;
    batch[index] = rank;
  }
  next->rank = rank;
}

/* Replaces cards by a segment and a rank within it. A moderate card seldom leaves its segment, so
 * this needs neither a division nor the two top levels, where each update would wait for the last.
 */
NOT_INLINED static void walk_segments(uint32_t *batch, uint32_t count, uint32_t in_line,
                                      start *next, uint32_t *sizes, uint32_t segments) {
  uint32_t segment = next->segment;
  uint32_t rank = next->rank;
  uint32_t size = sizes[segment];
  for (uint32_t index = 0; index < count; index++, in_line--, size--) {
    uint32_t passed = batch[index] - 1;
    for (rank += passed < in_line ? passed : passed % in_line; rank >= size;) {
      rank -= size;
      sizes[segment] = size;
      segment = segment + 1 < segments ? segment + 1 : 0;
      size = sizes[segment];
    }
    batch[index] = segment * SEGMENT + rank;
  }
  sizes[segment] = size;
  *next = (start){segment, rank};
}

static inline void descend32(uint32_t *batch, uint32_t count, int32_t *level, uint32_t shift) {
  for (uint32_t index = 0; index < count; index++) {
    uint32_t query = batch[index];
    int32_t *before = level + (query >> shift & ~(LANES - 1U));
    int32_t rank = (int32_t)(query % ((uint32_t)LANES << shift));
    uint32_t child = lanes_take32(before, rank);
    batch[index] = query - (uint32_t)before[child] + (child << shift);
  }
}

static inline void descend16(uint32_t *batch, uint32_t count, int16_t *level, uint32_t shift) {
  for (uint32_t index = 0; index < count; index++) {
    uint32_t query = batch[index];
    int16_t *before = level + (query >> shift & ~(LANES - 1U));
    int32_t rank = (int32_t)(query % ((uint32_t)LANES << shift));
    uint32_t child = lanes_take16(before, INT16_MIN + rank);
    batch[index] = query - (uint32_t)(before[child] - INT16_MIN) + (child << shift);
  }
}

NOT_INLINED static void find_segments(uint32_t *batch, uint32_t count, tree *counts,
                                      uint32_t people) {
  if (people > 1 << 20) {
    descend32(batch, count, counts->by_1m, 20);
  }
  if (people > 1 << 16) {
    descend32(batch, count, counts->by_64k, 16);
  }
}

NOT_INLINED static void find_blocks(uint32_t *batch, uint32_t count, tree *counts,
                                    int16_t *by_256) {
  descend16(batch, count, counts->by_4k, 12);
  descend16(batch, count, by_256, 8);
}

/* Finishes each query as a position, which counts from 1. */
NOT_INLINED static void take_people(uint32_t *batch, uint32_t count, tree *counts) {
  for (uint32_t index = 0; index < count; index++) {
    uint32_t query = batch[index];
    block *node = &counts->blocks[query / BLOCK];
    int32_t rank = INT8_MIN + (int32_t)(query % BLOCK);
    uint32_t leaf = lanes_take8(node->before, rank);
    uint32_t bit = counts->nth_bit[node->standing[leaf]][rank - node->before[leaf]];
    node->standing[leaf] ^= (uint8_t)(1U << bit);
    batch[index] = query / BLOCK * BLOCK + leaf * LEAF + bit + 1;
  }
}

void countout_order_by_tree(uint32_t people, uint32_t *sequence, uint32_t mean_card,
                            void *workspace) {
  tree *counts = workspace;
  int16_t *by_256 = (int16_t *)(counts->blocks + count_blocks(people));
  fill_counters(counts, by_256, people);
  fill_nth_bit(counts);

  start next = {0, 0};
  for (uint32_t played = 0; played < people; played += TREE_BATCH) {
    uint32_t *batch = sequence + played;
    uint32_t in_line = people - played;
    uint32_t count = at_most(TREE_BATCH, in_line);
    if (mean_card <= WALK_MEAN_CARD) {
      walk_segments(batch, count, in_line, &next, counts->segment_sizes, count_segments(people));
    } else {
      rank_cards(batch, count, in_line, &next);
      find_segments(batch, count, counts, people);
    }
    find_blocks(batch, count, counts, by_256);
    take_people(batch, count, counts);
  }
}
