#include "format.h"

char *format_digits(char *to, uint64_t number, unsigned width) {
  char backwards[20];
  unsigned length = 0;
  while (number != 0 || length < width) {
    backwards[length++] = (char)('0' + number % 10);
    number /= 10;
  }
  while (length != 0) {
    *to++ = backwards[--length];
  }
  *to = '\0';
  return to;
}

static char *format_grouped(char *to, uint32_t number) {
  uint32_t unit = 1;
  while (number / unit >= 1000) {
    unit *= 1000;
  }
  to = format_digits(to, number / unit, 1);
  for (unit /= 1000; unit != 0; unit /= 1000) {
    *to++ = ',';
    to = format_digits(to, number / unit % 1000, 3);
  }
  return to;
}

char *format_list(char *to, const char *pattern, va_list values) {
  for (; *pattern != '\0'; pattern++) {
    if (*pattern != '%') {
      *to++ = *pattern;
    } else if (*++pattern == 's') {
      for (const char *text = va_arg(values, const char *); *text != '\0'; text++) {
        *to++ = *text;
      }
    } else {
      uint32_t number = va_arg(values, uint32_t);
      to = *pattern == 'n' ? format_grouped(to, number) : format_digits(to, number, 1);
    }
  }
  *to = '\0';
  return to;
}

char *format(char *to, const char *pattern, ...) {
  va_list values;
  va_start(values, pattern);
  to = format_list(to, pattern, values);
  va_end(values);
  return to;
}
