/* Countout: exact answers for two counting-out games.
 *
 * The core does no I/O, keeps no state and never allocates. Every buffer belongs to the caller, and
 * each function says how large it must be. Numbers out of range are refused, never assumed away.
 */
#ifndef COUNTOUT_H
#define COUNTOUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
  COUNTOUT_MAX_PEOPLE = 10000000,
  COUNTOUT_MAX_JOSEPHUS_CARD = 1000000, /* applies above COUNTOUT_MAX_PEOPLE */
  COUNTOUT_MAX_ODDS_PEOPLE = 5000,
  COUNTOUT_MAX_CASES = 1000000,
  COUNTOUT_MAX_TEXT_SIZE = 256 << 20,
  COUNTOUT_UNKNOWN_CARD = 0,
};
#define COUNTOUT_MAX_JOSEPHUS_PEOPLE UINT64_C(1000000000000000000)

/* The Leftovers ------------------------------------------------------------------------------ */

enum { COUNTOUT_TOTAL_SIZE = 32, COUNTOUT_LEFTOVERS_TEXT_SIZE = 192 };

typedef struct {
  uint32_t winner;                         /* 0 to players - 1 */
  char total[COUNTOUT_TOTAL_SIZE];         /* in decimal: it can outgrow every C integer */
  char text[COUNTOUT_LEFTOVERS_TEXT_SIZE]; /* the three judge lines */
} countout_leftovers_result;

/* Plays one game. Returns false unless there are 2 to COUNTOUT_MAX_PEOPLE players. */
bool countout_leftovers(uint32_t players, const int64_t *contributions,
                        countout_leftovers_result *result);

/* M*A*S*H -------------------------------------------------------------------------------------
 * Positions count from 1. A game has 1 to COUNTOUT_MAX_PEOPLE people and people - 1 cards, each at
 * least 1.
 */

enum { COUNTOUT_MASH_LINE_SIZE = 56 };

/* Returns the survivor's position, or 0 if the game is out of range. O(people). */
uint32_t countout_survivor(uint32_t people, const uint32_t *cards);

/* Plays a part of a deck backwards, so that a long one need not be in memory at once. `people`
 * stand in line before the `rounds` cards. Takes a position in the line that those leave, and
 * returns that person's position before them, or 0 if anything is out of range. In both lines,
 * position 1 is whoever starts the next count. Undoing every round from position 1 gives the
 * survivor. */
uint32_t countout_undo_rounds(uint32_t people, uint32_t rounds, const uint32_t *cards,
                              uint32_t position);

/* Returns the survivor's position when every card is `card`, or 0 if either number is 0 or past
 * its COUNTOUT_MAX_JOSEPHUS limit. O(card * log people). */
uint64_t countout_josephus(uint64_t people, uint32_t card);

/* In the same game, these return the position that leaves in `round`, and the round in which
 * `position` leaves. Rounds count from 1, and round `people` stands for the survivor. Both have the
 * limits and the cost of countout_josephus, and return 0 unless the last number is 1 to `people`.
 */
uint64_t countout_leaver_at(uint64_t people, uint32_t card, uint64_t round);
uint64_t countout_round_of(uint64_t people, uint32_t card, uint64_t position);

/* Writes the judge line for `position` and a NUL into COUNTOUT_MASH_LINE_SIZE bytes. Returns the
 * address of the NUL. */
char *countout_mash_line(char *line, uint64_t position);

/* Turns a deck into the elimination order, in place. `sequence` has `people` cells. On entry all
 * but the last hold the cards; on return they hold the positions in the order they leave, and the
 * last holds the survivor. `workspace` has countout_order_workspace(people) bytes, aligned as by
 * malloc. Returns false, with the cards untouched, if the game is out of range. */
bool countout_order(uint32_t people, uint32_t *sequence, void *workspace);
size_t countout_order_workspace(uint32_t people);

/* Odds ----------------------------------------------------------------------------------------
 * Each unknown number is drawn independently and uniformly from low to high, inclusive. `chances`
 * and `workspace` each hold one double per person. The functions take O(people^2) however wide the
 * range is, and return false for an empty range or more than COUNTOUT_MAX_ODDS_PEOPLE.
 */

/* Every contribution is unknown. Needs 2 players or more. */
bool countout_leftovers_odds(uint32_t players, int64_t low, int64_t high, double *chances,
                             double *workspace);

/* The cards equal to COUNTOUT_UNKNOWN_CARD are unknown. Needs 1 person or more and low >= 1. */
bool countout_mash_odds(uint32_t people, const uint32_t *cards, uint32_t low, uint32_t high,
                        double *chances, double *workspace);

/* The same, for a game that stops when 1 to `people` survivors are left. The chances add up to
 * `survivors`, and only the first people - survivors cards are read. */
bool countout_survivors_odds(uint32_t people, uint32_t survivors, const uint32_t *cards,
                             uint32_t low, uint32_t high, double *chances, double *workspace);

/* Reading text --------------------------------------------------------------------------------
 * Text is up to COUNTOUT_MAX_TEXT_SIZE bytes of UTF-8, or of UTF-16 with a byte order mark; any
 * bytes are safe to pass. Each reader fills `report` and returns false if the text has a fault.
 * Opening lines that do not begin like a number are a title, and are skipped. A note about skipped
 * text starts with "Skipped" and quotes that text.
 *
 * Where tabs, or else semicolons, stand between the numbers of a row, a cell that reads as several
 * but could be one, such as 4,5 or 1 500, is a fault, unless a count settles it. It is read as
 * several if the list then has the expected length, and would not have it with one number to a
 * cell. Empty cells count towards that length; those at the ends of a row may count or not. In a
 * judge file, the head count gives the expected length.
 */

enum { COUNTOUT_MESSAGE_SIZE = 384 };

typedef struct {
  const uint8_t *bytes;
  size_t size;
} countout_text;

typedef struct {
  uint32_t count;                      /* numbers read; from countout_judge_mash, cases solved */
  uint32_t output_size;                /* bytes of judge output, which stops at a fault */
  uint32_t line, column;               /* of the fault, from 1; a column is a code point */
  char message[COUNTOUT_MESSAGE_SIZE]; /* the fault: what was expected and what was found */
  char notes[COUNTOUT_MESSAGE_SIZE];   /* remarks on readable text, each ending in a newline */
} countout_report;

/* The sizes that readers need for a text of `size` bytes: cells in a buffer of numbers, cells in a
 * buffer with one per case, and bytes of M*A*S*H output. */
size_t countout_most_numbers(size_t size);
size_t countout_most_cases(size_t size);
size_t countout_most_mash_output(size_t size);

/* Reads a list of cards in any layout. A "?" becomes COUNTOUT_UNKNOWN_CARD. */
bool countout_read_deck(countout_text text, uint32_t *cards, countout_report *report);

/* Reads a list of signed 64-bit integers that stand one per line or all on one line. */
bool countout_read_integers(countout_text text, int64_t *integers, countout_report *report);

/* The same, and gives in `cells` the cell that holds each integer, counted from 0. Empty cells are
 * counted and titles are not, so "4,,2" gives 0 and 2. Both buffers have the same length. If
 * an empty cell comes before a number, the report has the line and column of the first such cell.
 */
bool countout_read_cells(countout_text text, int64_t *integers, uint32_t *cells,
                         countout_report *report);

/* These read as countout_read_deck and countout_read_cells do, for a caller that expects so many
 * numbers. `expected` only settles doubtful cells: a list of another length is no fault. With 0
 * nothing settles them, and with COUNTOUT_ANY_COUNT they are always read as several numbers.
 * `cells` may be NULL. */
bool countout_read_counted_deck(countout_text text, uint32_t expected, uint32_t *cards,
                                countout_report *report);
bool countout_read_counted_cells(countout_text text, uint32_t expected, int64_t *integers,
                                 uint32_t *cells, countout_report *report);
#define COUNTOUT_ANY_COUNT UINT32_MAX

/* Solves a judge file of The Leftovers, which holds one game, and leaves its numbers in
 * `contributions`. `output` has COUNTOUT_LEFTOVERS_TEXT_SIZE bytes. Lines after the last
 * contribution are skipped, if none of them begins like a number. */
bool countout_judge_leftovers(countout_text text, int64_t *contributions, char *output,
                              countout_report *report);

/* Solves a judge file of M*A*S*H up to case `last_case`, counted from 1; 0 means the whole file.
 * Leaves each case's size in `people` and the deck of the last one solved in `cards`. */
bool countout_judge_mash(countout_text text, uint32_t last_case, uint32_t *people, uint32_t *cards,
                         char *output, countout_report *report);

/* Reads a judge file of M*A*S*H without solving it. Leaves each case's size in `people`, and all
 * the decks, one after another, in `cards`, which has countout_most_cards(text.size) cells. */
bool countout_read_decks(countout_text text, uint32_t *people, uint32_t *cards,
                         countout_report *report);
size_t countout_most_cards(size_t size);

/* Reads the numbers below 2 that open a judge file of The Leftovers, after each of which the
 * statement asks again. It stops at anything else, or after COUNTOUT_MAX_PEOPLE of them. */
bool countout_read_refused(countout_text text, int64_t *refused, countout_report *report);

enum { COUNTOUT_EXCERPT_SIZE = 128 };

/* A place in a text, and up to 30 characters each of three parts of its line, in UTF-8. */
typedef struct {
  uint32_t offset; /* as an editor counts: in UTF-16 units, and one for each line end */
  char before[COUNTOUT_EXCERPT_SIZE]; /* opens with an ellipsis if there is more */
  char word[COUNTOUT_EXCERPT_SIZE];   /* from the place to the next space */
  char after[COUNTOUT_EXCERPT_SIZE];
} countout_excerpt;

/* Finds the `line` and `column` of a report. Returns false if the text has no such place, or has a
 * NUL there, as a binary file does. */
bool countout_read_excerpt(countout_text text, uint32_t line, uint32_t column,
                           countout_excerpt *excerpt);

#ifdef __cplusplus
}
#endif

#endif
