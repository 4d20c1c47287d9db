#include "baselines.h"

#include <stdio.h>
#include <stdlib.h>

static uint32_t cell_of(uint32_t node) {
  return node + (node >> 10);
}

void fenwick_order(uint32_t people, const uint32_t *cards, uint32_t *order) {
  uint32_t size = 1;
  while (size < people) {
    size *= 2;
  }
  uint32_t *tree = calloc(cell_of(size), sizeof *tree);
  if (tree == NULL) {
    abort();
  }
  for (uint32_t node = 1; node < size; node++) {
    tree[cell_of(node)] = node & -node;
  }
  for (uint32_t round = 0, start = 0; round < people; round++) {
    start = round < people - 1 ? (start + cards[round] - 1) % (people - round) : 0;
    uint32_t rank = start;
    uint32_t position = 0;
    for (uint32_t step = size / 2; step > 0; step /= 2) {
      uint32_t *count = &tree[cell_of(position + step)];
      if (*count <= rank) {
        rank -= *count;
        position += step;
      } else {
        --*count;
      }
    }
    order[round] = position + 1;
  }
  free(tree);
}

static unsigned read_number(FILE *input) {
  unsigned number = 0;
  /* NOLINTNEXTLINE(cert-err34-c): scanf is what is being measured */
  return fscanf(input, "%u", &number) == 1 ? number : 0;
}

bool scanf_judge(const char *input_path, const char *output_path) {
  FILE *input = fopen(input_path, "r");
  FILE *output = fopen(output_path, "w");
  if (input == NULL || output == NULL) {
    abort();
  }
  for (unsigned people = read_number(input); people != 0; people = read_number(input)) {
    unsigned cards[100];
    for (unsigned size = people; size >= 2; size--) {
      cards[size - 2] = read_number(input);
    }
    unsigned place = 0;
    for (unsigned size = 2; size <= people; size++) {
      place = (place + cards[size - 2]) % size;
    }
    (void)fprintf(output, "Klinger should be in position #%u.\n", place + 1);
  }
  return fclose(input) == 0 && fclose(output) == 0;
}
