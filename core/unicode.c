#include "unicode.h"

static bool is_surrogate(uint32_t code) {
  return code >> 11 == 0xD800 >> 11;
}

static uint32_t next_utf8(cursor *place) {
  static const uint32_t smallest[] = {0x80, 0x800, 0x10000};
  uint32_t lead = *place->at++;
  if (lead < 0x80) {
    return lead;
  }
  if (lead < 0xC0 || lead >= 0xF8) {
    return BROKEN_BYTE;
  }
  uint32_t tail = 1U + (lead >= 0xE0) + (lead >= 0xF0);
  uint32_t code = lead & 0x3FU >> tail;
  for (uint32_t index = 0; index < tail; index++) {
    if (place->at == place->end || *place->at >> 6 != 2) {
      return BROKEN_BYTE;
    }
    code = code << 6 | (*place->at++ & 0x3FU);
  }
  return code < smallest[tail - 1] || code >= END_OF_TEXT || is_surrogate(code) ? BROKEN_BYTE
                                                                                : code;
}

static uint32_t next_utf16_unit(cursor *place) {
  if (place->end - place->at < 2) {
    place->at = place->end;
    return BROKEN_BYTE;
  }
  uint32_t first = *place->at++;
  uint32_t second = *place->at++;
  return place->encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t next_utf16(cursor *place) {
  uint32_t unit = next_utf16_unit(place);
  if (!is_surrogate(unit)) {
    return unit;
  }
  cursor after = *place;
  uint32_t low = next_utf16_unit(&after);
  if (unit >= 0xDC00 || low >> 10 != 0xDC00 >> 10) {
    return BROKEN_BYTE;
  }
  *place = after;
  return 0x10000 + ((unit & 0x3FF) << 10 | (low & 0x3FF));
}

uint32_t countout_next_code(cursor *place) {
  if (place->at == place->end) {
    return END_OF_TEXT;
  }
  return place->encoding == UTF8 ? next_utf8(place) : next_utf16(place);
}

cursor countout_open_text(countout_text text) {
  cursor start = {text.bytes, text.bytes + text.size, UTF8};
  for (text_encoding encoding = UTF8; encoding <= UTF16_BIG; encoding++) {
    cursor after = {start.at, start.end, encoding};
    if (countout_next_code(&after) == 0xFEFF) {
      return after;
    }
  }
  return start;
}

size_t countout_write_code(char *to, uint32_t code) {
  static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
  uint32_t tail = 0U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  to[0] = (char)(leads[tail] | code >> 6 * tail);
  for (uint32_t index = 1; index <= tail; index++) {
    to[index] = (char)(0x80 | (code >> 6 * (tail - index) & 0x3F));
  }
  return tail + 1;
}

bool countout_is_among(uint32_t code, const uint_least16_t *set) {
  while (*set != 0 && *set != code) {
    set++;
  }
  return *set != 0;
}

bool countout_skip_any(cursor *place, const uint_least16_t *set) {
  cursor after = *place;
  if (!countout_is_among(countout_next_code(&after), set)) {
    return false;
  }
  place->at = after.at;
  return true;
}

bool countout_is_made_of(cursor text, const uint_least16_t *set) {
  while (countout_skip_any(&text, set)) {
  }
  return text.at == text.end;
}

bool countout_is_invisible(uint32_t code) {
  static const struct {
    uint16_t first, last;
  } ranges[] = {
      {0, 0x1F},        {0x7F, 0x9F},     {0xAD, 0xAD},     {0x200B, 0x200F},
      {0x2028, 0x202E}, {0x2060, 0x206F}, {0xFEFF, 0xFEFF},
  };
  for (size_t index = 0; index < sizeof ranges / sizeof *ranges; index++) {
    if (code >= ranges[index].first && code <= ranges[index].last) {
      return true;
    }
  }
  return false;
}
