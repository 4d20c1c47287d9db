/* M*A*S*H as text: a deck, and a judge file. */
#include "reader.h"

enum {
  STATEMENT_PEOPLE = 100,
  STATEMENT_CARD = 100,
  LONGEST_LINE = sizeof "Klinger should be in position #10000000.\n" - 1,
};

static const char A_CARD[] = "a card from 1 to 4,294,967,295";

size_t countout_most_cases(size_t size) {
  size_t numbers = countout_most_numbers(size);
  return numbers < COUNTOUT_MAX_CASES ? numbers : COUNTOUT_MAX_CASES;
}

size_t countout_most_mash_output(size_t size) {
  return countout_most_cases(size) * LONGEST_LINE + 1;
}

/* Stores the next token as card number `count`, and any plain cards after it, up to `room` in all.
 * Returns the new count, which goes on past `room` for the sake of the message. */
static uint32_t take_cards(reader *in, uint32_t *cards, uint32_t count, uint32_t room) {
  if (count++ < room) {
    cards[count - 1] =
        in->next.kind == TOKEN_INTEGER ? (uint32_t)in->next.value : COUNTOUT_UNKNOWN_CARD;
    count += scan_plain_cards(&in->place, cards + count, room - count);
  }
  reader_advance(in);
  return count;
}

bool countout_read_deck(countout_text text, uint32_t *cards, countout_report *report) {
  enum { ROOM = COUNTOUT_MAX_PEOPLE - 1 };
  reader in;
  if (!reader_open(&in, text, report)) {
    return false;
  }
  while (in.next.kind != TOKEN_END) {
    if (in.next.kind != TOKEN_QUESTION_MARK && !reader_sees(&in, 1, UINT32_MAX)) {
      return reader_fail_expecting(&in, A_CARD);
    }
    if (report->count == ROOM) {
      return reader_fail(&in, in.next.from, "expected at most %n cards, but found more.", ROOM);
    }
    report->count = take_cards(&in, cards, report->count, ROOM);
  }
  return true;
}

/* A deck is the rest of the line that gives `people`, or else the next line. */
static bool read_deck_line(reader *in, uint32_t people, uint32_t *cards) {
  uint32_t needed = people - 1;
  uint32_t count = 0;
  const uint8_t *where = in->next.from;
  if (needed != 0 && in->next.kind != TOKEN_END) {
    in->next.starts_line = false;
  }
  while (!in->next.starts_line) {
    if (!reader_sees(in, 1, UINT32_MAX)) {
      return reader_fail_expecting(in, A_CARD);
    }
    if (count == needed) {
      where = in->next.from;
    }
    count = take_cards(in, cards, count, needed);
  }
  if (count != needed) {
    return reader_fail(in, where, "expected %n %s on one line for %n %s, but found %n.", needed,
                       needed == 1 ? "card" : "cards", people, people == 1 ? "person" : "people",
                       count);
  }
  return true;
}

static bool is_beyond_statement(uint32_t people, const uint32_t *cards) {
  uint32_t largest = 0;
  for (uint32_t round = 0; round + 1 < people; round++) {
    largest = cards[round] > largest ? cards[round] : largest;
  }
  return people > STATEMENT_PEOPLE || largest > STATEMENT_CARD;
}

bool countout_judge_mash(countout_text text, uint32_t last_case, uint32_t *people, uint32_t *cards,
                         char *output, countout_report *report) {
  reader in;
  if (!reader_open(&in, text, report)) {
    return false;
  }
  while (!reader_sees(&in, 0, 0)) {
    if (in.next.kind == TOKEN_END && report->count != 0) {
      reader_note(&in, "The final 0 is missing.\n");
      return true;
    }
    if (!reader_sees(&in, 1, COUNTOUT_MAX_PEOPLE)) {
      return reader_fail_expecting(&in, "a number of people from 1 to 10,000,000, or the final 0");
    }
    if (report->count == COUNTOUT_MAX_CASES) {
      return reader_fail(&in, in.next.from, "expected at most %n cases, but found more.",
                         COUNTOUT_MAX_CASES);
    }
    uint32_t size = (uint32_t)in.next.value;
    reader_advance(&in);
    if (!read_deck_line(&in, size, cards)) {
      return false;
    }
    if (is_beyond_statement(size, cards)) {
      reader_note_size(&in);
    }
    char *end = countout_mash_line(output + report->output_size, countout_survivor(size, cards));
    report->output_size = (uint32_t)(end - output);
    people[report->count++] = size;
    if (report->count == last_case) {
      return true;
    }
  }
  reader_advance(&in);
  if (in.next.kind != TOKEN_END) {
    reader_note(&in, "The text after the final 0, from line %u on, was ignored.\n");
  }
  return true;
}
