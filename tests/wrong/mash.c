/* M*A*S*H as students write it. The argument chooses the bug, and any other word gives none. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROOM = 128 };

static const char *bug = "";

static int has(const char *name) {
  return strcmp(bug, name) == 0;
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
  int at = has("first-shouts-nothing");
  for (int size = people; size > 1; size--) {
    int card = cards[people - size];
    if (has("restarts")) {
      at = 0;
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

int main(int argc, char **argv) {
  bug = argc > 1 ? argv[1] : "";
  int cards[ROOM] = {0};
  for (int people = next_number(); people != 0 || has("ignores-the-0"); people = next_number()) {
    if (people >= ROOM || (people < 0 && !has("ignores-the-0"))) {
      return 0;
    }
    for (int round = 0; round < people - 1 || round < has("reads-a-card"); round++) {
      cards[round] = abs(next_number());
    }
    printf("Klinger should be in position #%d.\n", simulate(people, cards));
  }
  return 0;
}
