#include "unicode.h"

typedef struct {
  uint16_t first, last;
} code_range;

static bool is_among(uint32_t code, const code_range *ranges, size_t count) {
  for (size_t index = 0; index < count; index++) {
    if (code >= ranges[index].first && code <= ranges[index].last) {
      return true;
    }
  }
  return false;
}

bool unicode_is_letter(uint32_t code) {
  /* Latin; Greek to Armenian; Hebrew; Arabic; Devanagari; Thai; kana; Han; Hangul. */
  static const code_range letters[] = {
      {'A', 'Z'},       {'a', 'z'},       {0xC0, 0xD6},     {0xD8, 0xF6},     {0xF8, 0x24F},
      {0x1E00, 0x1EFF}, {0x386, 0x556},   {0x5D0, 0x5EA},   {0x620, 0x64A},   {0x904, 0x939},
      {0xE01, 0xE30},   {0x3041, 0x30FA}, {0x4E00, 0x9FFF}, {0xAC00, 0xD7A3},
  };
  return is_among(code, letters, sizeof letters / sizeof *letters);
}

bool unicode_is_invisible(uint32_t code) {
  static const code_range invisible[] = {
      {0, 0x1F},        {0x7F, 0x9F},     {0xAD, 0xAD},     {0x200B, 0x200F},
      {0x2028, 0x202E}, {0x2060, 0x206F}, {0xFEFF, 0xFEFF},
  };
  return is_among(code, invisible, sizeof invisible / sizeof *invisible);
}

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

uint32_t unicode_next(cursor *place) {
  if (place->at == place->end) {
    return END_OF_TEXT;
  }
  return place->encoding == UTF8 ? next_utf8(place) : next_utf16(place);
}

cursor unicode_open(countout_text text) {
  cursor start = {text.bytes, text.bytes + text.size, UTF8};
  for (text_encoding encoding = UTF8; encoding <= UTF16_BIG; encoding++) {
    cursor after = {start.at, start.end, encoding};
    if (unicode_next(&after) == 0xFEFF) {
      return after;
    }
  }
  return start;
}

char *unicode_write(char *to, uint32_t code) {
  static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
  uint32_t tail = 0U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  *to++ = (char)(leads[tail] | code >> 6 * tail);
  while (tail-- != 0) {
    *to++ = (char)(0x80 | (code >> 6 * tail & 0x3F));
  }
  return to;
}
