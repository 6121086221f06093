"""The Sea Wren's center as a cached icepool chain, hit points left out: a yardstick for speed."""

from functools import cache

from icepool import Die, d6, d10, d20

GUNS, CONSTITUTION, DEAD = (1, 2), 3, (2,) * 8


@cache
def check(dc):
    return d20 + CONSTITUTION >= dc


@cache
def strike(state, start, heavy):
    """A state is seven slots (0 intact, 1 damaged, 2 destroyed) and the failed checks."""
    *slots, failed = state
    at = next((at % 7 for at in range(start, start + 7) if slots[at % 7] < 2), None)
    if failed == 2 or at is None:
        return Die([state])
    slots[at] = 2 if heavy else slots[at] + 1
    after = Die([(*slots, failed)])
    if slots[at] == 2:
        worse = DEAD if failed else (*slots, 1)
        after = check(5 + 5 * (slots.count(2) // 3)).if_else(after, Die([worse]))
    if at in GUNS:
        after = after.map(lambda now: check(15).if_else(Die([now]), strike(now, at, False)))
    return after


@cache
def blow(state, heavy):
    return d6.map(lambda face: strike(state, face - 1, heavy))


@cache
def hit(state):
    heavy = blow(state, True).map(lambda now: blow(now, False))
    kinds = (5 @ d10).map(lambda damage: (damage >= 15) + (damage >= 30))
    return kinds.map({0: Die([state]), 1: blow(state, False), 2: heavy})


def lasting(hits):
    ship, curve = Die([(0,) * 8]), []
    for _ in range(hits):
        ship = ship.map(hit, star=False)
        curve.append(1 - float(ship.probability(DEAD)))
    return curve
