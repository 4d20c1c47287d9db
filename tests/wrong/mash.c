/* M*A*S*H as students write it. The argument names the bugs, and any other word gives none. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROOM = 128 };

static const char *bugs = "";

static int has(const char *name) {
  return strstr(bugs, name) != NULL;
}

/* Gives -1 at the end of the input. */
static int next_number(void) {
  char word[ROOM];
  return scanf("%100s", word) == 1 ? (int)strtol(word, NULL, 10) : -1;
}

static int simulate(int people, const int *cards) {
  int line[ROOM] = {0};
  for (int place = 0; place < people; place++) {
    line[place] = place + 1;
  }
  static int at;
  if (!has("keeps-the-index")) {
    at = has("first-shouts-nothing");
  }
  for (int size = people; size > 1; size--) {
    int card = cards[people - size];
    if (has("restarts")) {
      at = 0;
    }
    while (has("hangs-on-1") && card == 1) {
      /* waits for a shout of 2 */
    }
    if (has("aborts-on-8") && card == 8) {
      abort();
    }
    if (has("asserts-a-small-card") && card > size) {
      abort();
    }
    at = has("clamps") && card > size ? size - 1 : (at + card - !has("whole-card")) % size;
    if (has("debugs")) {
      printf("position %d leaves\n", line[at]);
    }
    for (int place = at; place + 1 < size; place++) {
      line[place] = line[place + 1];
    }
    at += has("advances");
  }
  return line[0];
}

/* Marks people as gone, and counts them all the same. */
static int count_the_gone(int people, const int *cards) {
  int is_gone[ROOM] = {0};
  int at = 0;
  for (int round = 0; round < people - 1; round++) {
    at = (at + cards[round] - 1) % people;
    while (is_gone[at]) {
      at = (at + 1) % people;
    }
    is_gone[at] = 1;
    at = (at + 1) % people;
  }
  int survivor = 0;
  while (is_gone[survivor]) {
    survivor++;
  }
  return survivor + 1;
}

/* Reads line by line, into a buffer that a long deck does not fit. */
static void read_short_lines(void) {
  char line[80];
  while (fgets(line, sizeof line, stdin) != NULL) {
    int people = (int)strtol(line, NULL, 10);
    if (people <= 0 || people >= ROOM || fgets(line, sizeof line, stdin) == NULL) {
      return;
    }
    int cards[ROOM] = {0};
    char *next = line;
    for (int round = 0; round < people - 1; round++) {
      int card = (int)strtol(next, &next, 10);
      cards[round] = card > 0 ? card : 1;
    }
    printf("Klinger should be in position #%d.\n", simulate(people, cards));
  }
}

static void answer(int people, const int *cards) {
  static int cases;
  static int people_so_far;
  static int most_people;
  cases++;
  people_so_far += people;
  most_people = people > most_people ? people : most_people;
  if (has("null-line") || (has("frees-twice") && cases > 1) ||
      (has("small-pool") && people_so_far > ROOM) || (has("ten-places") && people > 10)) {
    abort();
  }
  while (has("never-counts-down") || (has("waits-for-two") && people == 1) ||
         (has("stale-marks") && people < most_people)) {
    /* looks for someone who is still in line */
  }
  if (has("stale-card") && people == 1 && cards[0] == 1) {
    abort();
  }
  int survivor = has("counts-the-gone") ? count_the_gone(people, cards) : simulate(people, cards);
  while (has("first-digit") && survivor > 9) {
    survivor /= 10;
  }
  printf("Klinger should be in position #%d.\n", has("stub") ? 1 : survivor);
}

int main(int argc, char **argv) {
  bugs = argc > 1 ? argv[1] : "";
  if (has("short-buffer")) {
    read_short_lines();
    return 0;
  }
  int cards[ROOM] = {0};
  int cases = 0;
  for (int people = next_number(); people != 0 || has("ignores-the-0"); people = next_number()) {
    if (people >= ROOM || (people < 0 && !has("ignores-the-0"))) {
      return 0;
    }
    int wanted = has("reads-n-cards") ? people : people - 1;
    for (int round = 0; round < wanted || round < has("reads-a-card"); round++) {
      cards[round] = abs(next_number());
    }
    answer(people, cards);
    cases++;
    if (has("first-case-only") || (has("twenty-cases") && cases == 20)) {
      break;
    }
  }
  return has("returns-1");
}
