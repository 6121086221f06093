import ast
import json

import pytest

from vehicles_kernel.panels.learn import Beat, Lesson, practice
from vehicles_kernel.practice import KINDS, because
from vehicles_kernel.site import books
from vehicles_kernel.vehicles import Rule


def press(quiz, option):
    quiz.answers.children[quiz.question.options.index(option)].click()


def wrong(quiz):
    return next(each for each in quiz.question.options if each != quiz.question.answer)


def code_cells(chapter):
    cells = json.loads((books.ORIGINAL / f"{chapter}.ipynb").read_bytes())["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def run(source, names):
    """The value that a cell shows."""
    *body, last = ast.parse(source).body
    exec(compile(ast.Module(body, []), "cell", "exec"), names)
    return eval(compile(ast.Expression(last.value), "cell", "eval"), names)


def test_a_wrong_answer_gets_the_right_one_and_its_linked_steps():
    quiz = practice("vehicles/damage")
    assert quiz.why.value == ""
    press(quiz, wrong(quiz))
    assert f"Answer: {quiz.question.answer}." in quiz.verdict.value
    assert "Score: 0 of 1" in quiz.verdict.value
    assert ">Hit location</a>" in quiz.why.value


def test_the_score_counts_each_question_once_and_skips_cost_nothing():
    quiz = practice("vessels/damage")
    press(quiz, wrong(quiz))
    press(quiz, quiz.question.answer)
    quiz.onward.click()
    for _ in range(3):
        quiz.onward.click()
        assert quiz.verdict.value == quiz.why.value == ""
        press(quiz, quiz.question.answer)
    assert "Score: 3 of 4, and 3 in a row." in quiz.verdict.value


def test_only_the_first_question_is_fixed_unless_there_is_a_seed():
    def paper(**seed):
        quiz = practice("vessels/weapons", **seed)
        return [(quiz.question, quiz.another())[0] for _ in range(8)]

    one, other = paper(), paper()
    assert one[0] == other[0]
    assert one != other
    assert paper(seed=7) == paper(seed=7)


def beat(lesson, title):
    why = [because(Rule.FACING, "<b>So {it} goes.")]
    return lesson.predict(title, "Which?", options=[1, 2], answer=2, act="Go", why=why)


def test_a_beat_tells_nothing_until_the_reader_has_predicted_and_acted():
    scene = beat(Lesson(), "One")
    scene.onward.click()
    assert "First pick" in scene.verdict.value
    press(scene, "1")
    press(scene, "2")
    assert scene.verdict.value == scene.why.value == ""
    scene.onward.click()
    assert "Right." in scene.verdict.value
    assert "&lt;b&gt;So {it} goes." in scene.why.value


def test_beats_share_a_score_and_a_cell_run_again_counts_once():
    lesson = Lesson()
    for title, option in [("One", "1"), ("Two", "1"), ("One", "2")]:
        scene = beat(lesson, title)
        press(scene, option)
        scene.onward.click()
    assert "Score: 1 of 2." in scene.verdict.value


# Worked from the rules. The story's prose depends on each of them.
STORIES = {
    "5e": "Center, 0, 2, Harpoon tube, Destroyed, Destroyed, Check, Compromised",
    "d20": "14, 7, Out of control, +3, 19, 1, 18, Spiraling, −3",
}


@pytest.mark.parametrize("game", STORIES)
def test_each_first_battle_comes_out_as_its_story_says(game):
    cells, names = code_cells(f"learn/first-battle-{game}"), {}
    *beats, finale = [run(cell, names) for cell in cells]
    assert all(isinstance(each, Beat) for each in beats)
    assert ", ".join(each.question.answer for each in beats) == STORIES[game]
    finale.actions[0].click()
    assert finale.steps
    assert finale.notice.value == ""


@pytest.mark.parametrize("game", STORIES)
def test_a_teacher_can_run_any_scene_again(game):
    cells, names = code_cells(f"learn/first-battle-{game}")[:-1], {}
    first = [run(cell, names).question for cell in cells]
    again = [run(cell, names).question for cell in reversed(cells)]
    assert again[::-1] == first


@pytest.mark.parametrize("chapter", KINDS)
def test_a_rules_chapter_ends_with_its_own_practice(chapter):
    assert run(code_cells(chapter)[-1], {}).chapter == chapter


def test_a_diagram_follows_the_steps_and_leaves_the_picture_where_it_was():
    scene = Lesson().predict(
        "One", "Which?", options=[1], answer=1, act="Go", why=[], picture="Chart", diagram="Arcs"
    )
    press(scene, "1")
    assert scene.why.value == ""
    scene.onward.click()
    assert "Chart" in scene.picture.value
    assert "Arcs" in scene.why.value


def test_the_teachers_switch_changes_the_integrity_check():
    names = {}
    for cell in code_cells("learn/teachers"):
        run(cell, names)
    # 3 + 5 passes DC 5 for two components lost, and fails DC 10 for their four slots.
    states = [names["next_loss"](count_slots).vehicle.integrity for count_slots in (False, True)]
    assert states == ["sound", "compromised"]
