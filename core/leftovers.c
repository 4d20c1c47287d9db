/* The Leftovers: the exact total, its floor remainder and the three judge lines. */
#include "countout.h"
#include "format.h"

enum { BILLION = 1000000000 };

/* billions * BILLION + units, where neither part has the opposite sign of the other and units is
 * less than a billion in size. The largest total, 10^7 * 2^63, is under 10^17 billions. */
typedef struct {
  int64_t billions, units;
} total;

static total add_up(uint32_t players, const int64_t *contributions) {
  /* The two halves of the contributions are summed apart, which needs no division and cannot
   * overflow. */
  const int64_t half = INT64_C(1) << 32;
  int64_t high = 0;
  int64_t low = 0;
  for (uint32_t player = 0; player < players; player++) {
    uint32_t low_half = (uint32_t)contributions[player];
    high += (contributions[player] - low_half) / half;
    low += low_half;
  }
  total sum = {high / BILLION * half, high % BILLION * half + low};
  sum.billions += sum.units / BILLION;
  sum.units %= BILLION;
  /* `low` is never negative, so the signs can differ in only this way. */
  if (sum.billions < 0 && sum.units > 0) {
    return (total){sum.billions + 1, sum.units - BILLION};
  }
  return sum;
}

static uint32_t floor_remainder(total sum, uint32_t players) {
  int64_t truncated = (sum.billions % players * BILLION + sum.units) % players;
  return (uint32_t)(truncated < 0 ? truncated + players : truncated);
}

static void format_total(char *to, total sum) {
  bool is_negative = sum.billions < 0 || sum.units < 0;
  uint64_t billions = (uint64_t)(is_negative ? -sum.billions : sum.billions);
  uint64_t units = (uint64_t)(is_negative ? -sum.units : sum.units);
  countout_format(to, COUNTOUT_TOTAL_SIZE, "%s%s%s", is_negative ? "-" : "",
                  countout_decimal(billions, 0).text,
                  countout_decimal(units, billions != 0 ? 9 : 1).text);
}

bool countout_leftovers(uint32_t players, const int64_t *contributions,
                        countout_leftovers_result *result) {
  if (players < 2 || players > COUNTOUT_MAX_PEOPLE) {
    return false;
  }
  total sum = add_up(players, contributions);
  result->winner = floor_remainder(sum, players);
  format_total(result->total, sum);
  numeral winner = countout_decimal(result->winner, 1);
  countout_format(result->text, sizeof result->text,
                  "The sum of all contributions is %s\n"
                  "When %s is divided by %s, the remainder is %s\n"
                  "Player %s is the winner!\n",
                  result->total, result->total, countout_decimal(players, 1).text, winner.text,
                  winner.text);
  return true;
}
