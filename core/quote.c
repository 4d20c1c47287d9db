#include "quote.h"
#include "format.h"
#include "scanner.h"

enum { START_BYTES = 60, MOST_BYTES = 74, REPLACEMENT_CHARACTER = 0xFFFD };

/* Past START_BYTES, only digits are shown, and only up to `most_bytes`. */
static phrase quote(cursor text, size_t most_bytes) {
  phrase shown;
  size_t length = 0;
  const char *omitted = ""; /* stands for what was passed over since the last character shown */
  const char *ending = "";
  uint32_t code = 0;
  for (role next; (next = countout_next_role(&text, &code)) != TEXT_END;) {
    if (length >= START_BYTES && (!is_digit(code) || length >= most_bytes)) {
      omitted = "…";
      ending = next == SPACE || next == LINE_END ? ending : "…";
      if (length >= most_bytes && *ending != '\0') {
        break;
      }
    } else if (next == LINE_END) {
      omitted = " / ";
    } else if (next == SPACE) {
      omitted = *omitted == '\0' ? " " : omitted;
    } else if (!countout_is_invisible(code)) {
      length += countout_format(shown.text + length, sizeof shown.text - length,
                                length == 0 ? "" : omitted);
      length += countout_write_code(shown.text + length,
                                    code == BROKEN_BYTE ? REPLACEMENT_CHARACTER : code);
      omitted = ending = "";
    }
  }
  shown.text[length] = '\0';
  phrase quoted;
  countout_format(quoted.text, sizeof quoted.text, "“%s%s”", shown.text, ending);
  return quoted;
}

phrase countout_quote(cursor text) {
  return quote(text, MOST_BYTES);
}

phrase countout_quote_start(cursor text) {
  return quote(text, START_BYTES);
}

phrase countout_describe(cursor text) {
  phrase result = countout_quote(text);
  uint32_t code = 0;
  for (role next; (next = countout_next_role(&text, &code)) != TEXT_END;) {
    if (code == BROKEN_BYTE) {
      countout_format(result.text, sizeof result.text,
                      "bytes that are not text; save the file as UTF-8");
      break;
    }
    if (next == PART_OF_TOKEN && countout_is_invisible(code)) {
      char hex[5] = "";
      for (uint32_t place = 0; place < 4; place++) {
        hex[3 - place] = "0123456789ABCDEF"[code >> 4 * place & 15];
      }
      phrase quoted = result;
      countout_format(result.text, sizeof result.text, "%s with the invisible character U+%s",
                      quoted.text, hex);
      break;
    }
  }
  return result;
}
