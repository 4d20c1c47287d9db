"""M*A*S*H with a list. The argument chooses the bug, and any other word gives none."""
import sys

bug = sys.argv[1]
cards, line, at = [], [], 0
while (people := int(input())) != 0 or bug == "misses-the-0":
    cards = (cards if bug == "appends-cards" else []) + [int(card) for card in input().split()]
    line = (line if bug == "appends-people" else []) + list(range(1, people + 1))
    at, gone = at if bug == "global-index" else 0, 1
    if bug == "pops":
        cards = [cards.pop() for _ in range(people - 1)]
    for card in cards[:people - 1]:
        if bug == "wraps-only-the-card":
            at += (card - 1) % len(line)
        elif bug == "first-count-unwrapped" and len(line) == people:
            at = card - 1
        elif bug == "wraps-once":
            at += card - 1
            if at >= len(line):
                at -= len(line)
        elif bug == "number-as-index":
            at = (gone - 1 + card - 1) % len(line)
        elif bug == "carries-minus-one":
            at = (at + card) % len(line) - 1
        elif bug == "remainder-by-n":
            at = (at + card - 1) % people
        elif bug == "skips-on-1" and card == 1:
            at = (at + 1) % len(line)
        elif bug == "subtracts":
            if card > len(line):
                while card > len(line):
                    card -= len(line)
                card -= 1
            at = (at + card) % len(line)
        elif bug == "backwards":
            at = (at - (card - 1)) % len(line)
        else:
            at = (at + card - 1) % len(line)
        gone = line.pop(at)
        if bug == "prints-in-the-loop":
            print(f"Klinger should be in position #{line[0]}.")
    if bug == "prints-in-the-loop":
        continue
    answer = gone if bug == "last-to-leave" else line[0]
    if bug == "joins":
        answer = str(answer - 1) + "1"
    print(f"Klinger should be in position #{answer}.")
