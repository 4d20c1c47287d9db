/* M*A*S*H as text: a deck, and a judge file. */
#include "batch.h"
#include "cells.h"
#include "faults.h"
#include "format.h"
#include "quote.h"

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

/* A card takes a digit and a separator, and there is no limit to how many the cases have in all. */
size_t countout_most_cards(size_t size) {
  return size / 2 + 1;
}

static bool is_card(const token *next) {
  return is_between(next, 1, UINT32_MAX);
}

/* Takes the next token, which is a card, and the cards that follow it in `layout`, up
 * to `room` in all. Returns how many it took. */
static uint32_t take_cards(reader *in, divider_set layout, uint32_t *cards, uint32_t room) {
  uint32_t count = 0;
  do {
    cards[count++] = (uint32_t)in->next.value;
    count += countout_advance_over_run(in, layout, cards + count, NULL, room - count);
  } while (count < room && is_card(&in->next) && (layout != IN_A_ROW || !starts_line(&in->next)));
  return count;
}

/* Whether the next token is cards and question marks run together, such as ??? or 3?. */
static bool sees_joined_unknowns(const reader *in) {
  return in->next.kind == TOKEN_OTHER &&
         countout_is_made_of(part_of(&in->text, in->next.from, in->next.to), u"0123456789?");
}

bool countout_read_counted_deck(countout_text text, uint32_t expected, uint32_t *cards,
                                countout_report *report) {
  enum { ROOM = COUNTOUT_MAX_PEOPLE - 1 };
  reader in;
  if (!countout_open_reader(&in, text, report)) {
    return false;
  }
  const token first = in.next;
  while (in.next.kind != TOKEN_END) {
    if (!is_card(&in.next) && in.next.kind != TOKEN_QUESTION_MARK) {
      return countout_fail_token(
          &in, A_CARD, sees_joined_unknowns(&in) ? " Put spaces between cards, as in ? ? ?." : "");
    }
    if (report->count == ROOM) {
      return countout_fail(&in, in.next.from, "at most 9,999,999 cards", "more", "");
    }
    if (in.next.kind == TOKEN_QUESTION_MARK) {
      cards[report->count++] = COUNTOUT_UNKNOWN_CARD;
      countout_advance(&in);
    } else {
      report->count += take_cards(&in, IN_ANY_LAYOUT, cards + report->count, ROOM - report->count);
    }
  }
  return check_cells(&in, (counted_list){&first, in.title_end, report->count, expected});
}

bool countout_read_deck(countout_text text, uint32_t *cards, countout_report *report) {
  return countout_read_counted_deck(text, 0, cards, report);
}

/* A deck is the rest of the line that gives its `head` count, or else the next line. */
static bool read_deck_line(reader *in, const token *head, uint32_t *cards) {
  uint32_t people = (uint32_t)head->value;
  miscount deck = {.needed = people - 1, .start = in->next.to, .where = in->next.from};
  if (deck.needed != 0 && in->next.kind != TOKEN_END) {
    if (!is_card(&in->next)) {
      return countout_fail_token(in, A_CARD, "");
    }
    deck.found = take_cards(in, IN_A_ROW, cards, deck.needed);
  }
  if (deck.found == deck.needed) {
    deck.where = in->next.from;
  }
  for (; !starts_line(&in->next); deck.found++, countout_advance(in)) {
    if (!is_card(&in->next)) {
      return countout_fail_token(in, A_CARD, "");
    }
  }
  if (!check_cells(in, (counted_list){head, head->to, deck.found, deck.needed})) {
    return false;
  }
  if (deck.found == deck.needed) {
    return true;
  }
  phrase expected;
  countout_format(expected.text, sizeof expected.text, "%s %s on one line for %s %s",
                  countout_grouped(deck.needed).text, deck.needed == 1 ? "card" : "cards",
                  countout_grouped(people).text, people == 1 ? "person" : "people");
  return countout_fail_count(in, expected.text, deck);
}

/* The cards are known to be there, wherever the lines end. */
static bool read_deck_by_count(reader *in, const token *head, uint32_t *cards) {
  uint32_t count = (uint32_t)head->value - 1;
  if (count != 0) {
    take_cards(in, IN_ANY_LAYOUT, cards, count);
  }
  return check_cells(in, (counted_list){head, head->to, count, count});
}

static bool is_beyond_statement(uint32_t people, const uint32_t *cards) {
  if (people > STATEMENT_PEOPLE) {
    return true;
  }
  uint32_t largest = 0;
  for (uint32_t round = 0; round + 1 < people; round++) {
    largest = cards[round] > largest ? cards[round] : largest;
  }
  return largest > STATEMENT_CARD;
}

/* How a judge file tells where each deck ends: by its line, or only by its number of people. */
typedef enum { BY_LINES, BY_COUNTS } deck_ends;

/* The next token is a good head count. */
NOT_INLINED static bool read_case(reader *in, deck_ends ends, uint32_t *cards) {
  const token head = in->next;
  countout_advance(in);
  if (!(ends == BY_LINES ? read_deck_line(in, &head, cards)
                         : read_deck_by_count(in, &head, cards))) {
    return false;
  }
  if (is_beyond_statement((uint32_t)head.value, cards)) {
    countout_note_size(in);
  }
  return true;
}

/* With `output`, each case is solved and its deck makes way for the next. Without, all are kept. */
static bool read_cases(reader *in, deck_ends ends, uint32_t last_case, uint32_t *people,
                       uint32_t *cards, char *output) {
  countout_report *report = in->report;
  while (!is_between(&in->next, 0, 0)) {
    if (in->next.kind == TOKEN_END && report->count != 0) {
      countout_note(in, "The final 0 is missing.");
      return true;
    }
    if (!is_between(&in->next, 1, COUNTOUT_MAX_PEOPLE)) {
      return countout_fail_token(in, "a number of people from 1 to 10,000,000, or the final 0", "");
    }
    if (report->count == COUNTOUT_MAX_CASES) {
      return countout_fail(in, in->next.from, "at most 1,000,000 cases", "more", "");
    }
    uint32_t size = (uint32_t)in->next.value;
    if (!read_case(in, ends, cards)) {
      return false;
    }
    if (output == NULL) {
      cards += size - 1;
    } else {
      char *end = countout_mash_line(output + report->output_size, countout_survivor(size, cards));
      report->output_size = (uint32_t)(end - output);
    }
    people[report->count++] = size;
    if (report->count == last_case) {
      return true;
    }
  }
  const uint8_t *rest = in->next.to;
  countout_advance(in);
  if (in->next.kind != TOKEN_END) {
    countout_note_skipped(in, "the text after the final 0, from line", rest, in->text.end);
  }
  return true;
}

/* Whether the file is all on one line or has one number on every line, and its counts end exactly
 * on the final 0. In any other layout, counting would let a short deck swallow the next case. */
static bool can_go_by_counts(reader in) {
  uint32_t gaps = 0;
  uint32_t line_ends = 0;
  for (int64_t cards_due = 0; cards_due != 0 || !is_between(&in.next, 0, 0); gaps++) {
    if (!is_between(&in.next, 1, cards_due == 0 ? COUNTOUT_MAX_PEOPLE : UINT32_MAX)) {
      return false;
    }
    cards_due = (cards_due == 0 ? in.next.value : cards_due) - 1;
    countout_advance(&in);
    line_ends += starts_line(&in.next);
  }
  countout_advance(&in);
  return in.next.kind == TOKEN_END && (line_ends == 0 || line_ends == gaps);
}

bool countout_judge_mash(countout_text text, uint32_t last_case, uint32_t *people, uint32_t *cards,
                         char *output, countout_report *report) {
  reader in;
  if (!countout_open_reader(&in, text, report)) {
    return false;
  }
  const reader start = in;
  if (read_cases(&in, BY_LINES, last_case, people, cards, output)) {
    return true;
  }
  if (!can_go_by_counts(start)) {
    return false;
  }
  countout_open_reader(&in, text, report);
  countout_note(&in, "The decks are not on lines of their own, so they were found by counting.");
  return read_cases(&in, BY_COUNTS, last_case, people, cards, output);
}

bool countout_read_decks(countout_text text, uint32_t *people, uint32_t *cards,
                         countout_report *report) {
  return countout_judge_mash(text, 0, people, cards, NULL, report);
}
