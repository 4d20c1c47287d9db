#include "format.h"

#include <stdarg.h>

size_t countout_format(char *to, size_t size, const char *pattern, ...) {
  va_list values;
  va_start(values, pattern);
  size_t length = 0;
  const char *value = "";
  while (length + 1 < size && (*value != '\0' || *pattern != '\0')) {
    if (*value != '\0') {
      to[length++] = *value++;
    } else if (*pattern == '%') {
      /* NOLINTNEXTLINE(clang-analyzer-valist.*): it sees va_start only in a run's first file */
      value = va_arg(values, const char *);
      pattern += 2;
    } else {
      to[length++] = *pattern++;
    }
  }
  va_end(values);
  to[length] = '\0';
  return length;
}

numeral countout_decimal(uint64_t number, unsigned width) {
  unsigned length = 0;
  for (uint64_t rest = number; rest != 0 || length < width; rest /= 10) {
    length++;
  }
  numeral result = {""};
  for (; length != 0; number /= 10) {
    result.text[--length] = (char)('0' + number % 10);
  }
  return result;
}

numeral countout_grouped(uint32_t number) {
  uint32_t unit = 1;
  while (number / unit >= 1000) {
    unit *= 1000;
  }
  numeral result = countout_decimal(number / unit, 1);
  for (unit /= 1000; unit != 0; unit /= 1000) {
    numeral head = result;
    countout_format(result.text, sizeof result.text, "%s,%s", head.text,
                    countout_decimal(number / unit % 1000, 3).text);
  }
  return result;
}
