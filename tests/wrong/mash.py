"""M*A*S*H by its recurrence. The argument chooses the bug, and any other word gives none."""
import sys

bug = sys.argv[1]
while (people := int(input())) != 0:
    if bug == "skips-the-empty-line" and people == 1:
        cards = []
    elif bug == "splits-at-spaces":
        cards = [int(card) for card in input().split(" ")]
    else:
        cards = [int(card) for card in input().split()]
    place = 0
    for size, card in enumerate(cards if bug == "forward" else reversed(cards), 2):
        place = (place + card) % size
    position = place if bug == "index" else place + 1
    if bug == "commas":
        print("Klinger should be in position #", position, ".")
    else:
        print(f"Klinger should be in position #{position}.")
