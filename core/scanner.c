#include "scanner.h"

enum { CONTROL_Z = 0x1A, MIDDLE_DOT = 0xB7, MINUS_SIGN = 0x2212 };

/* Nine digits cannot overflow a card. The fast paths run only where the text is long enough to hold
 * them with a CRLF before and a byte after, so they check no bounds. */
enum { PLAIN_DIGITS = 9, PLAIN_REACH = PLAIN_DIGITS + 2 };

typedef enum { PART_OF_TOKEN, GAP, LINE_END, TEXT_END } role;

static bool skip_ascii(cursor *place, const char *text) {
  cursor after = *place;
  for (; *text != '\0'; text++) {
    if (unicode_next(&after) != (uint32_t)*text) {
      return false;
    }
  }
  *place = after;
  return true;
}

/* Moves past the next character, or past one of the statement's marks. End-of-file marks only end a
 * line, so that text after one is never dropped unseen. */
static role next_role(cursor *place, uint32_t *code) {
  *code = unicode_next(place);
  switch (*code) {
  case END_OF_TEXT:
    return TEXT_END;
  case '\n':
  case '\r':
  case CONTROL_Z:
    return LINE_END;
  case '<':
    return skip_ascii(place, "EOLN>") || skip_ascii(place, "EOF>") ? LINE_END : PART_OF_TOKEN;
  case ' ':
  case '\t':
  case ',':
  case ';':
  case '[':
  case ']':
  case MIDDLE_DOT:
  case 0xA0: /* the three no-break spaces */
  case 0x2007:
  case 0x202F:
    return GAP;
  default:
    return PART_OF_TOKEN;
  }
}

/* Like unicode_next, but stays put and returns END_OF_TEXT where the token ends. */
static uint32_t next_in_token(cursor *place) {
  cursor after = *place;
  uint32_t code = 0;
  if (next_role(&after, &code) != PART_OF_TOKEN) {
    return END_OF_TEXT;
  }
  place->at = after.at;
  return code;
}

static bool is_digit(uint32_t code) {
  return code - '0' < 10;
}

/* Moves past a comma and three digits of which the first is 0. Other groups, as in 1,500, are also
 * a good list of two; there the count of numbers has to settle it. */
static bool skip_thousands(cursor *place) {
  cursor after = *place;
  if (!skip_ascii(&after, ",0")) {
    return false;
  }
  uint32_t digits = 1;
  while (is_digit(next_in_token(&after))) {
    digits++;
  }
  if (digits == 3) {
    *place = after;
  }
  return digits == 3;
}

/* Reads the rest of the token that began with `code`. */
static token_kind scan_body(cursor *place, uint32_t code, int64_t *value) {
  token_kind if_alone = code == '?' ? TOKEN_QUESTION_MARK : TOKEN_OTHER;
  bool is_negative = code == '-' || code == MINUS_SIGN;
  if (is_negative || code == '+' || code == '?') {
    code = next_in_token(place);
    if (code == END_OF_TEXT) {
      return if_alone;
    }
  }

  bool is_padded = code == '0';
  bool is_integer = if_alone != TOKEN_QUESTION_MARK;
  uint64_t size = 0;
  for (; code != END_OF_TEXT; code = next_in_token(place)) {
    is_integer &= is_digit(code);
    size = size > INT64_MAX / 10 ? UINT64_MAX : size * 10 + (code - '0');
  }

  if (!is_integer) {
    return TOKEN_OTHER;
  }
  if (size > (uint64_t)INT64_MAX + is_negative) {
    return TOKEN_TOO_LARGE;
  }
  if (size < 1000 && !is_padded && skip_thousands(place)) {
    return TOKEN_THOUSANDS;
  }
  /* Negated in two steps, because 2^63 itself does not fit. */
  *value = is_negative && size != 0 ? -(int64_t)(size - 1) - 1 : (int64_t)size;
  return TOKEN_INTEGER;
}

/* Appends up to PLAIN_DIGITS digits to `number`, and returns how many there were. */
static inline uint32_t read_digits(const uint8_t *from, uint32_t *number) {
  uint32_t length = 0;
  for (; length < PLAIN_DIGITS && is_digit(from[length]); length++) {
    *number = *number * 10 + from[length] - '0';
  }
  return length;
}

/* A plain number is positive, and ends at a space or a line end. */
static inline bool is_plain(uint32_t number, uint8_t after) {
  return number != 0 && (after == ' ' || after == '\n' || after == '\r');
}

/* The fast path for a plain number directly after a line end. */
static bool scan_plain_line_start(cursor *place, token *found) {
  const uint8_t *at = place->at;
  if (place->encoding != UTF8 || place->end - at <= PLAIN_REACH) {
    return false;
  }
  at += *at == '\r';
  if (*at++ != '\n') {
    return false;
  }
  uint32_t value = 0;
  const uint8_t *after = at + read_digits(at, &value);
  if (!is_plain(value, *after)) {
    return false;
  }
  *found = (token){TOKEN_INTEGER, true, value, at, after};
  place->at = after;
  return true;
}

token scan_token(cursor *place) {
  token found = {.kind = TOKEN_END};
  if (scan_plain_line_start(place, &found)) {
    return found;
  }
  uint32_t code = 0;
  role next = GAP;
  do {
    found.from = place->at;
    next = next_role(place, &code);
    found.starts_line |= next == LINE_END || next == TEXT_END;
  } while (next == GAP || next == LINE_END);

  if (next == PART_OF_TOKEN) {
    found.kind = scan_body(place, code, &found.value);
  }
  found.to = place->at;
  return found;
}

void scan_to_line_end(cursor *place) {
  cursor after = *place;
  uint32_t code = 0;
  while (next_role(&after, &code) < LINE_END) {
    *place = after;
  }
}

uint32_t scan_plain_cards(cursor *place, uint32_t *cards, uint32_t room) {
  const uint8_t *at = place->at;
  const uint8_t *end = place->end;
  if (place->encoding != UTF8 || at == end || *at != ' ') {
    return 0;
  }
  uint32_t count = 0;
  while (count < room && end - at > PLAIN_REACH) {
    uint32_t card = 0;
    uint32_t length = read_digits(at + 1, &card) + 1;
    uint8_t after = at[length];
    if (!is_plain(card, after)) {
      break;
    }
    cards[count++] = card;
    at += length;
    if (after != ' ') {
      break;
    }
  }
  place->at = at;
  return count;
}
