/* The Leftovers as students write it. The argument names the bugs. Any other word gives none. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *bugs = "";

static int has(const char *name) {
  return strstr(bugs, name) != NULL;
}

static long ask(const char *prompt) {
  char word[32];
  printf("%s", has("prompts") ? prompt : "");
  if (has("eight-bytes")) {
    return fgets(word, 8, stdin) != NULL ? strtol(word, NULL, 10) : 2;
  }
  return scanf("%31s", word) == 1 ? strtol(word, NULL, 10) : 2;
}

int main(int argc, char **argv) {
  bugs = argc > 1 ? argv[1] : "";
  long players = 0;
  while (has("accepts-1") ? players < 1 : players < 2 || (has("at-most-50") && players > 50)) {
    players = ask("How many players? ");
  }
  long total = 0;
  for (long player = 0; player < players; player++) {
    long number = ask("Contribution: ");
    while (has("strict-limits") && labs(number) >= 100000) {
      number = ask("Contribution: ");
    }
    if (has("resets")) {
      total = 0;
    }
    if (has("assigns")) {
      total = number;
    } else if (!has("starts-at-1") || player > 0) {
      total += has("drops-signs") ? labs(number) : number;
    }
  }
  if (has("short")) {
    total = (short)total;
  }
  long winner = (has("labs") ? labs(total) : total) % (players + has("p-plus-1"));
  long remainder = winner;
  if (has("tests-the-total") ? total < 0 : winner < 0 && !has("plain-percent")) {
    winner += players;
  }
  if (!has("mends-the-winner")) {
    remainder = winner;
  }
  printf("The sum of all contributions is %ld\n", total);
  printf("When %ld is divided by %ld, the remainder is %ld\n", total, players, remainder);
  printf("Player %ld is the winner!\n", winner);
  return 0;
}
