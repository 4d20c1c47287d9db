/* The usual C solutions, written for speed. They trust their input. */
#ifndef COUNTOUT_BASELINES_H
#define COUNTOUT_BASELINES_H

#include <stdbool.h>
#include <stdint.h>

/* The twin of fenwickOrder in tests/support/baselines.js. */
void fenwick_order(uint32_t people, const uint32_t *cards, uint32_t *order);

/* Solves a M*A*S*H file within the statement's limits. */
bool scanf_judge(const char *input_path, const char *output_path);

#endif
