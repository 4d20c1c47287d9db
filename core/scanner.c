#include "scanner.h"

enum { CONTROL_Z = 0x1A, MIDDLE_DOT = 0xB7 };

/* End-of-file marks only end a line, so that text after one is never dropped unseen. */
const uint8_t countout_byte_dividers[256] = {
    [' '] = LOOSE,     ['\v'] = LOOSE,    ['\f'] = LOOSE,         [','] = LOOSE,
    ['['] = LOOSE,     [']'] = LOOSE,     [';'] = SEMICOLON,      ['\t'] = TAB,
    ['\n'] = NEW_LINE, ['\r'] = NEW_LINE, [CONTROL_Z] = NEW_LINE,
};

static role role_in_ascii(uint32_t code) {
  switch (countout_byte_dividers[code]) {
  case NO_DIVIDER:
    return PART_OF_TOKEN;
  case NEW_LINE:
    return LINE_END;
  default:
    return code <= ' ' ? SPACE : GAP;
  }
}

static role role_beyond_ascii(uint32_t code) {
  if (code == END_OF_TEXT) {
    return TEXT_END;
  }
  /* The rest of Unicode's White_Space. */
  if (code - 0x2000 <= 0xA ||
      countout_is_among(code, u"\x85\xA0\u1680\u2028\u2029\u202F\u205F\u3000")) {
    return SPACE;
  }
  return code == MIDDLE_DOT ? GAP : PART_OF_TOKEN;
}

static bool skip_ascii(cursor *place, const char *text) {
  cursor after = *place;
  for (; *text != '\0'; text++) {
    if (countout_next_code(&after) != (uint32_t)*text) {
      return false;
    }
  }
  *place = after;
  return true;
}

role countout_next_role(cursor *place, uint32_t *code) {
  *code = countout_next_code(place);
  if (*code == '\r') {
    skip_ascii(place, "\n");
  }
  if (*code == '<' && (skip_ascii(place, "EOLN>") || skip_ascii(place, "EOF>"))) {
    /* A mark that spells out the line end after it is not a second one. */
    skip_ascii(place, "\r");
    skip_ascii(place, "\n");
    return LINE_END;
  }
  return *code < 0x80 ? role_in_ascii(*code) : role_beyond_ascii(*code);
}

static uint32_t peek_code(cursor place) {
  return countout_next_code(&place);
}

static role peek_role(cursor place) {
  uint32_t code = 0;
  return countout_next_role(&place, &code);
}

/* Moves past every character whose role is from `first` to `last`. */
static void skip_roles(cursor *place, role first, role last) {
  cursor after = *place;
  uint32_t code = 0;
  for (role next; (next = countout_next_role(&after, &code)) >= first && next <= last;) {
    place->at = after.at;
  }
}

cursor countout_line_around(const cursor *text, const uint8_t *where) {
  cursor rest = part_of(text, where, text->end);
  skip_roles(&rest, PART_OF_TOKEN, GAP);
  size_t unit = text->encoding == UTF8 ? 1 : 2;
  for (const uint8_t *at = where; (size_t)(at - text->at) >= unit; at -= unit) {
    cursor before = part_of(text, at - unit, where);
    uint32_t code = 0;
    if (countout_next_role(&before, &code) == LINE_END) {
      return part_of(text, before.at, rest.at);
    }
  }
  return part_of(text, text->at, rest.at);
}

/* Moves past a run of digits and returns its length. `size` stops growing at UINT64_MAX. */
static size_t read_digits(cursor *place, uint64_t *size) {
  cursor after = *place;
  size_t length = 0;
  for (uint32_t code; is_digit(code = countout_next_code(&after)); length++) {
    *size = *size > INT64_MAX / 10 ? UINT64_MAX : *size * 10 + (code - '0');
    place->at = after.at;
  }
  return length;
}

/* Moves past a comma or a thin space and three digits of which the first is 0, since nobody means
 * 1,000 as two numbers. Other groups, as in 1,500, are also a good list of two. */
static bool skip_thousands(cursor *place) {
  cursor after = *place;
  uint64_t group = 0;
  if (!countout_skip_any(&after, u",\u2009\u202F") || read_digits(&after, &group) != 3 ||
      group >= 100) {
    return false;
  }
  *place = after;
  return true;
}

/* Reads an integer or a question mark, and leaves whatever follows it. */
static token_kind read_value(cursor *place, int64_t *value) {
  uint32_t first = peek_code(*place);
  bool is_negative = first == '-' || first == u'−';
  if (is_negative || first == '+' || first == '?') {
    countout_next_code(place);
    if (first == '?') {
      return TOKEN_QUESTION_MARK;
    }
    first = peek_code(*place);
  }
  uint64_t size = 0;
  if (read_digits(place, &size) == 0) {
    return TOKEN_OTHER;
  }
  if (size > (uint64_t)INT64_MAX + is_negative) {
    return TOKEN_TOO_LARGE;
  }
  /* Negated in two steps, because 2^63 itself does not fit. */
  *value = is_negative && size != 0 ? -(int64_t)(size - 1) - 1 : (int64_t)size;
  return size < 1000 && first != '0' && skip_thousands(place) ? TOKEN_OTHER : TOKEN_INTEGER;
}

/* Reads from after an opening quotation mark to past the closing one, or else to the line's end.
 * All of that is one token, so that "1,500" and "4 5" are never taken for two numbers. */
static token_kind read_quoted(cursor *place, uint32_t opening, int64_t *value) {
  /* A curly mark is closed by the next code point. */
  const uint_least16_t closing[] = {(uint_least16_t)(opening + (opening >= 0x80)), 0};
  if (countout_skip_any(place, closing)) {
    return TOKEN_EMPTY_CELL;
  }
  skip_roles(place, SPACE, SPACE);
  token_kind kind = read_value(place, value);
  skip_roles(place, SPACE, SPACE);
  while (!countout_skip_any(place, closing)) {
    if (peek_role(*place) >= LINE_END) {
      return TOKEN_OTHER;
    }
    countout_next_code(place);
    kind = TOKEN_OTHER;
  }
  return kind;
}

static token_kind read_token(cursor *place, int64_t *value) {
  cursor inside = *place;
  uint32_t first = countout_next_code(&inside);
  token_kind kind = TOKEN_OTHER;
  if (!is_digit(first) && countout_is_among(first, u"\"'“‘")) {
    *place = inside;
    kind = read_quoted(place, first, value);
  } else {
    kind = read_value(place, value);
  }
  const uint8_t *end = place->at;
  skip_roles(place, PART_OF_TOKEN, PART_OF_TOKEN);
  return place->at == end ? kind : TOKEN_OTHER;
}

/* The fence that opens a block of code is a title. The one that closes it ends the text. */
static bool is_closing_fence(cursor place) {
  if (!skip_ascii(&place, "```")) {
    return false;
  }
  skip_roles(&place, SPACE, LINE_END);
  return place.at == place.end;
}

token countout_scan(const cursor *text, const uint8_t *at) {
  cursor place = part_of(text, at, text->end);
  token found = {.kind = TOKEN_END};
  for (role previous = LINE_END;;) {
    found.from = place.at;
    uint32_t code = 0;
    role next = countout_next_role(&place, &code);
    if (next == PART_OF_TOKEN) {
      place.at = found.from;
      if (starts_line(&found) && is_closing_fence(place)) {
        break;
      }
      found.kind = read_token(&place, &found.value);
      found.to = place.at;
      /* In a row, "" counts for as little as the cell between two commas. */
      if (found.kind != TOKEN_EMPTY_CELL ||
          (previous == LINE_END && peek_role(place) >= LINE_END)) {
        return found;
      }
    } else if (next == TEXT_END) {
      break;
    }
    found.divider |= divider_of(next, code);
    previous = next;
  }
  return (token){TOKEN_END, NEW_LINE, 0, found.from, found.from};
}
