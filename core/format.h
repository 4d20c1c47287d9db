/* Text output without stdio, whose printf alone would outweigh the rest of the module.
 * Each function ends its text with a NUL and returns the address of that NUL. */
#ifndef COUNTOUT_FORMAT_H
#define COUNTOUT_FORMAT_H

#include <stdarg.h>
#include <stdint.h>

/* Writes `number` in decimal, with zeros in front if it has fewer than `width` (1 to 20) digits. */
char *format_digits(char *to, uint64_t number, unsigned width);

/* Writes `pattern`, in which %s takes a string, %u a uint32_t, and %n a uint32_t to be written
 * with thousands separators. */
char *format(char *to, const char *pattern, ...);
char *format_list(char *to, const char *pattern, va_list values);

#endif
