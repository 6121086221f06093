"""An action early and late in an eight-craft battle."""

import os
from dataclasses import replace
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from unittest.mock import patch

from vehicles_kernel import battle
from vehicles_kernel.panels.battle import battle_table

FLEETS = {
    "5e": ["sea-wren", "thunderhead", "war-wagon", "dragonfly"],
    "d20": ["kestrel", "hornet", "storm-drake", "grave-tide"],
}
REPEATS = 5


def rounds(game, last):
    """An eight-craft battle as each round opens. Every craft is made whole between rounds."""
    fight = battle.play_turn(battle.start(dict.fromkeys(("Blue", "Red"), FLEETS[game]), seed=1))
    whole = fight.fray
    for number in range(1, last + 1):
        fight = replace(fight, fray=replace(whole, round=number))
        yield fight
        while fight.round == number and not fight.over:
            fight = battle.play_turn(fight)


def turn_times(fight):
    """Seconds for the panel to play each turn of this round, save it and draw the next."""
    panel = battle_table(fight)
    while panel.battle.round == fight.round and not panel.battle.over:
        began = perf_counter()
        panel.play_turn()
        yield perf_counter() - began


def early_and_late(game="5e", last=200):
    """Median seconds for an action, save included, by round: `{1: …, 200: …}`."""
    first, *_, final = rounds(game, last)
    times = {1: [], last: []}
    with TemporaryDirectory() as shelf, patch.dict(os.environ, RULEBOOK_SHELF=shelf):
        for fight in (first, final) * REPEATS:  # by turns, so that a busy machine slows both alike
            times[fight.round] += turn_times(fight)
    return {number: median(each) for number, each in times.items()}
