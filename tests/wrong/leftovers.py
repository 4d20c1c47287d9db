"""The Leftovers. The argument chooses the bug, and any other word gives none."""
import sys

bug = sys.argv[1]
players = int(input())
if bug == "if-for-while" and players < 2:
    players = int(input())
while players < 2 and bug not in ("trusts-p", "if-for-while"):
    players = int(input())
total = sum(int(input()) for _ in range(players))
remainder = total % players
print(f"The sum of all contributions is {total}")
print(f"When {total} is divided by {players}, the remainder is {remainder}")
print(f"Player {remainder + 1 if bug == 'plus-one' else remainder} is the winner!")
