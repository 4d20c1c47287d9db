/* Text output without stdio, whose printf alone would outweigh the rest of the module. */
#ifndef COUNTOUT_FORMAT_H
#define COUNTOUT_FORMAT_H

#include <stddef.h>
#include <stdint.h>

/* Like snprintf with only %s, and a `size` of 1 or more. Returns the length that it wrote. */
size_t countout_format(char *to, size_t size, const char *pattern, ...);

typedef struct {
  char text[sizeof "18,446,744,073,709,551,615"];
} numeral;

/* `number` in decimal, with zeros in front if it has fewer than `width` (0 to 20) digits. */
numeral countout_decimal(uint64_t number, unsigned width);

/* `number` with thousands separators. */
numeral countout_grouped(uint32_t number);

#endif
