/* The elimination order for large cards.
 *
 * The rank that leaves in each round, counted among those still in line, follows from the cards
 * alone. A 16-way tree of counts then turns ranks into positions, one hexadecimal digit per level.
 * A query is a single word: the digits found so far, above the rank within the node that they name.
 * A whole batch passes one level before the next, so that its cache misses overlap.
 *
 * Nodes start full even where the line ends early: no rank reaches those who are not there.
 */
#include "countout.h"
#include "lanes.h"
#include "order.h"

enum { BATCH = 1024, BLOCK = LANES * LANES };
_Static_assert(COUNTOUT_MAX_PEOPLE <= 1 << 24, "a position has six hexadecimal digits");

/* The two lowest levels lie together, as the cache misses happen here. */
typedef struct {
  uint8_t before[LANES];
  uint16_t standing[LANES]; /* a bit per person */
} block;

/* Each level is named after the number of positions under one of its counters. */
typedef struct {
  uint32_t by_1m[LANES];
  uint32_t by_64k[LANES * LANES];
  uint16_t by_4k[LANES * LANES * LANES];
  uint8_t nth_bit[256][8];
  uint16_t by_256[]; /* followed by the blocks */
} tree;

static size_t count_blocks(uint32_t people) {
  size_t nodes = people / (BLOCK * LANES) + 1;
  return nodes * LANES;
}

size_t countout_tree_workspace(uint32_t people) {
  return sizeof(tree) + count_blocks(people) * (sizeof(uint16_t) + sizeof(block));
}

static void fill_counters(tree *counts, block *blocks, size_t block_count) {
  block full;
  for (uint32_t child = 0; child < LANES; child++) {
    counts->by_1m[child] = child << 20;
    full.before[child] = (uint8_t)(child << 4);
    full.standing[child] = UINT16_MAX;
  }
  for (size_t index = 0; index < block_count; index++) {
    blocks[index] = full;
    counts->by_256[index] = (uint16_t)(index % LANES << 8);
  }
  for (uint32_t index = 0; index < LANES * LANES * LANES; index++) {
    counts->by_4k[index] = (uint16_t)(index % LANES << 12);
    counts->by_64k[index / LANES] = index / LANES % LANES << 16;
  }
}

static void fill_nth_bit(tree *counts) {
  for (uint32_t byte = 0; byte < 256; byte++) {
    for (uint32_t bit = 0; bit < 8; bit++) {
      /* A clear bit claims the next slot only until a set bit does. */
      counts->nth_bit[byte][count_bits(byte & ((1U << bit) - 1))] = (uint8_t)bit;
    }
  }
}

/* Replaces cards by ranks and returns the last one, where the next count starts. */
static uint32_t rank_cards(uint32_t *batch, uint32_t count, uint32_t rank, uint32_t in_line) {
  for (uint32_t index = 0; index < count; index++, in_line--) {
    rank += (batch[index] - 1) % in_line;
    rank -= rank >= in_line ? in_line : 0;
    batch[index] = rank;
  }
  return rank;
}

static inline void descend32(uint32_t *batch, uint32_t count, uint32_t *level, uint32_t shift) {
  for (uint32_t index = 0; index < count; index++) {
    uint32_t query = batch[index];
    uint32_t *before = level + (query >> shift & ~(LANES - 1U));
    uint32_t child = lanes_take32(before, query % ((uint32_t)LANES << shift));
    batch[index] = query - before[child] + (child << shift);
  }
}

static inline void descend16(uint32_t *batch, uint32_t count, uint16_t *level, uint32_t shift) {
  for (uint32_t index = 0; index < count; index++) {
    uint32_t query = batch[index];
    uint16_t *before = level + (query >> shift & ~(LANES - 1U));
    uint32_t child = lanes_take16(before, query % ((uint32_t)LANES << shift));
    batch[index] = query - before[child] + (child << shift);
  }
}

static void descend_blocks(uint32_t *batch, uint32_t count, block *blocks) {
  for (uint32_t index = 0; index < count; index++) {
    uint32_t query = batch[index];
    uint8_t *before = blocks[query / BLOCK].before;
    uint32_t child = lanes_take8(before, query % BLOCK);
    batch[index] = query - before[child] + child * LANES;
  }
}

static void take_people(uint32_t *batch, uint32_t count, block *blocks, const tree *counts) {
  for (uint32_t index = 0; index < count; index++) {
    uint32_t query = batch[index];
    uint16_t *standing = &blocks[query / BLOCK].standing[query / LANES % LANES];
    uint32_t bits = *standing;
    uint32_t rank = query % LANES;
    uint32_t in_low_byte = count_bits(bits & 0xFF);
    /* A mask, because a branch on it would be mispredicted half the time. */
    uint32_t is_high = 0U - (rank >= in_low_byte);
    uint32_t shift = is_high & 8;
    uint32_t bit = shift + counts->nth_bit[bits >> shift & 0xFF][rank - (is_high & in_low_byte)];
    *standing = (uint16_t)(bits ^ 1U << bit);
    batch[index] = query - rank + bit + 1;
  }
}

void countout_order_by_tree(uint32_t people, uint32_t *sequence, void *workspace) {
  tree *counts = workspace;
  block *blocks = (block *)(counts->by_256 + count_blocks(people));
  fill_counters(counts, blocks, count_blocks(people));
  fill_nth_bit(counts);

  uint32_t rank = 0;
  for (uint32_t played = 0; played < people; played += BATCH) {
    uint32_t *batch = sequence + played;
    uint32_t in_line = people - played;
    uint32_t count = in_line < BATCH ? in_line : BATCH;
    rank = rank_cards(batch, count, rank, in_line);
    if (people > 1 << 20) {
      descend32(batch, count, counts->by_1m, 20);
    }
    descend32(batch, count, counts->by_64k, 16);
    descend16(batch, count, counts->by_4k, 12);
    descend16(batch, count, counts->by_256, 8);
    descend_blocks(batch, count, blocks);
    take_people(batch, count, blocks, counts);
  }
}
