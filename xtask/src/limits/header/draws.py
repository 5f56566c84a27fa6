# What draws.h does, for a generator in Python.
import random
import sys

words = [int(word) for word in sys.stdin.read().split()]
replaced, told, usual = dict(zip(words[::2], words[1::2])), set(), random.Random.randint


def randint(self: random.Random, a: int, b: int) -> int:
    drawn, caller = usual(self, a, b), sys._getframe(1)
    place = caller.f_lineno << 20 | caller.f_lasti
    if place not in told:
        told.add(place)
        print("\ndraw", place, drawn, file=sys.stderr)
    return replaced.get(place, drawn)


random.Random.randint = randint
random.randint = random.random.__self__.randint
