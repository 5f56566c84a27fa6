"""start-taxi, with a common mistake: it trusts the order of the four directions to break ties."""
import sys
from collections import deque

numbers = iter(map(int, sys.stdin.read().split()))
side, count, fuel = next(numbers), next(numbers), next(numbers)
free = {(r, c) for r in range(1, side + 1) for c in range(1, side + 1) if next(numbers) == 0}
taxi = next(numbers), next(numbers)
waiting = {(next(numbers), next(numbers)): (next(numbers), next(numbers)) for _ in range(count)}


def first_found(start, goals):
    distance, queue = {start: 0}, deque([start])
    while queue:
        r, c = cell = queue.popleft()
        if cell in goals:
            return cell, distance[cell]
        for step in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if step in free and step not in distance:
                distance[step] = distance[cell] + 1
                queue.append(step)
    print(-1)
    sys.exit()


while waiting and fuel >= 0:
    pickup, approach = first_found(taxi, waiting)
    taxi, ride = first_found(pickup, [waiting.pop(pickup)])
    fuel = fuel - approach + ride if approach + ride <= fuel else -1
print(fuel)
