#include "ascii.h"
#include "batch.h"

/* These many digits cannot overflow. Reading stays REACH bytes short of the end of the text, which
 * covers a short card and the look past it, so single bytes need no check of bounds. */
enum { CARD_DIGITS = 9, INTEGER_DIGITS = 19, REACH = CARD_DIGITS + 3 };

/* Moves past separators, and returns the strongest. */
static divider skip_separators(const uint8_t **at, const uint8_t *last) {
  divider strongest = NO_DIVIDER;
  for (; *at < last && countout_byte_dividers[**at] != NO_DIVIDER; ++*at) {
    strongest |= countout_byte_dividers[**at];
  }
  return strongest;
}

/* Whether a number surely ends at `at`. It may not if ",05" follows, as in 1,050. */
static bool ends_number(const uint8_t *at) {
  return countout_byte_dividers[*at] != NO_DIVIDER &&
         !(at[1] == '0' && at[0] == ',' && is_digit(at[2]));
}

/* Reads the separators at `at` and the integer after them. Returns its end, or NULL to give up. */
static const uint8_t *scan_integer(const uint8_t *at, const uint8_t *last, divider_set allowed,
                                   int64_t *value) {
  divider strongest = countout_byte_dividers[*at++];
  bool is_quoted = false;
  bool is_negative = false;
  if (!is_digit(*at)) {
    strongest |= skip_separators(&at, last);
    is_quoted = *at == '"';
    at += is_quoted;
    is_negative = *at == '-';
    at += is_negative || *at == '+';
    if (!is_digit(*at)) {
      return NULL;
    }
  }
  const uint8_t *first = at;
  uint64_t size = *at - (uint64_t)'0';
  for (uint64_t digit; (digit = *++at - (uint64_t)'0') < 10 && at < last;) {
    size = size * 10 + digit;
  }
  if (at - first > INTEGER_DIGITS || size > INT64_MAX || (is_quoted && *at++ != '"') ||
      !ends_number(at) || (allowed >> strongest & 1) == 0) {
    return NULL;
  }
  *value = is_negative ? -(int64_t)size : (int64_t)size;
  return at;
}

static bool is_leading_digit(uint32_t byte) {
  return byte - '1' < 9;
}

/* Most decks repeat one separator, which needs no second look. Reads short cards for as long as
 * each has the byte at `*place` on both sides, and another card after it. */
static uint32_t repeat_separator(const uint8_t **place, const uint8_t *last, uint32_t *cards,
                                 uint32_t room) {
  const uint8_t *at = *place;
  uint8_t separator = *at;
  /* No card takes REACH bytes, so this many need no check against the end of the text. */
  uint32_t surely_fit = (uint32_t)(last + REACH - at - 1) / REACH;
  uint32_t *end = cards + (room < surely_fit ? room : surely_fit);
  uint32_t *next = cards;
  for (uint32_t card = at[1] - (uint32_t)'0'; next < end;) {
    uint32_t length = 2;
    for (; length <= CARD_DIGITS && is_digit(at[length]); length++) {
      card = card * 10 + at[length] - '0';
    }
    uint32_t following = at[length + 1];
    if (at[length] != separator || !is_leading_digit(following)) {
      break;
    }
    *next++ = card;
    card = following - '0';
    at += length;
  }
  *place = at;
  return (uint32_t)(next - cards);
}

NOT_INLINED uint32_t countout_scan_run(cursor *place, divider_set allowed, uint32_t *cards,
                                       int64_t *integers, uint32_t room) {
  const uint8_t *at = place->at;
  if (place->encoding != UTF8 || place->end - at <= REACH ||
      countout_byte_dividers[*at] == NO_DIVIDER) {
    return 0;
  }
  const uint8_t *last = place->end - REACH;
  uint32_t count = 0;
  while (count < room && at < last) {
    int64_t value = 0;
    const uint8_t *after = scan_integer(at, last, allowed, &value);
    if (after == NULL || (cards != NULL && (value < 1 || value > UINT32_MAX))) {
      break;
    }
    if (cards == NULL) {
      integers[count++] = value;
    } else {
      cards[count++] = (uint32_t)value;
      if (is_digit(at[1]) && *after == *at && is_leading_digit(after[1])) {
        count += repeat_separator(&after, last, cards + count, room - count);
      }
    }
    at = after;
  }
  place->at = at;
  return count;
}

token countout_next_token(const cursor *text, const uint8_t *at) {
  cursor rest = part_of(text, at, text->end);
  int64_t value = 0;
  if (countout_scan_run(&rest, IN_ANY_LAYOUT, NULL, &value, 1) == 0) {
    return countout_scan(text, at);
  }
  divider before = skip_separators(&at, rest.at);
  return (token){TOKEN_INTEGER, before, value, at, rest.at};
}
