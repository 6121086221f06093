from collections import Counter, defaultdict
from functools import cache

import pytest

from vehicles_kernel import RulesError, vehicles, vessels
from vehicles_kernel.practice import KINDS, Lots, ask, question

EVERY_KIND = [kind for kinds in KINDS.values() for kind in kinds]
every_kind = pytest.mark.parametrize("kind", EVERY_KIND, ids=lambda kind: kind.__name__)


@cache
def many(kind):
    return [kind(Lots(seed)) for seed in range(80)]


def test_every_rules_chapter_has_a_few_kinds():
    assert set(KINDS) == {rule.chapter for rule in (*vehicles.Rule, *vessels.Rule)}
    assert min(map(len, KINDS.values())) >= 3


@every_kind
def test_one_option_is_right_and_steps_say_why(kind):
    for each in many(kind):
        assert each.options.count(each.answer) == 1
        assert 2 <= len(set(each.options)) == len(each.options) <= 5
        assert each.prompt.endswith("?")
        assert each.steps
        assert all(step.sentence.endswith(".") for step in each.steps)


@every_kind
def test_no_one_answer_or_button_is_a_safe_bet(kind):
    for tell in (lambda q: q.answer, lambda q: q.options.index(q.answer)):
        assert max(Counter(map(tell, many(kind))).values()) <= 0.75 * len(many(kind))


@every_kind
def test_questions_that_look_alike_have_one_answer(kind):
    answers = defaultdict(set)
    for each in many(kind):
        answers[each.prompt, each.picture].add(each.answer)
    assert {len(each) for each in answers.values()} == {1}


@pytest.mark.parametrize("chapter", KINDS)
def test_a_seed_repeats_its_questions_and_another_does_not(chapter):
    def paper(seed):
        return [question(chapter, number, seed) for number in range(1, 9)]

    assert paper("class 3") == paper("class 3") != paper("class 4")


def test_an_unknown_chapter_is_refused_with_the_nearest():
    with pytest.raises(RulesError, match="vehicles/damage"):
        question("vehicle/damage")


def test_an_answer_missing_from_the_options_joins_them_in_order():
    assert ask("?", [12, 3], -7).options == ("−7", "3", "12")
    assert ask("?", ["front"], "rear").options == ("Front", "Rear")
