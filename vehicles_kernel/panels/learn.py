"""Panels that ask: endless practice on a chapter, and the beats of a guided lesson."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from random import randrange
from typing import Any

import ipywidgets as widgets

from .. import practice as questions
from ..figures import Html, story, tag
from ..practice.question import Question, Reason, ask
from ..steps import Citation
from .frame import Panel, View, reveal, row


class Quiz(Panel):
    """One question at a time: a picture, a button for each answer, and then the reasons."""

    def __init__(self, title: str, onward: str, go_on: Callable[[], object]) -> None:
        super().__init__(title)
        self.picture, self.prompt, self.verdict, self.why = View(), View(), View(), View()
        self.answers = row("answers")
        self.onward = self.button(onward, go_on, main=True)
        self.question: Question
        self.picked: str | None = None
        self.marked = False
        self._buttons: list[widgets.Button] = []
        self.add_class("vk-quiz")
        self.arrange(
            self.picture,
            self.prompt,
            self.answers,
            self.verdict,
            row("buttons", [self.onward]),
            self.notice,
            self.why,
        )

    def pose(self, question: Question) -> None:
        """Put a question, with nothing picked."""
        self.question, self.picked, self.marked = question, None, False
        for n in range(len(self._buttons), len(question.options)):
            self._buttons.append(self.button("", partial(self._press, n)))
        self.answers.children = self._buttons[: len(question.options)]
        self.prompt.show(tag("p.vk-prompt", question.prompt))
        self.picture.show(question.picture)
        self.verdict.show(None)
        self.why.show(None)
        self._label()

    def _press(self, number: int) -> None:
        # A tap made while the page was loading may arrive after its question has gone.
        if not self.marked and number < len(self.question.options):
            self.pick(self.question.options[number])

    def pick(self, option: str) -> None:
        """The reader chose this answer."""
        self.picked = option
        self._label()

    @property
    def right(self) -> bool:
        """Whether the reader's pick is the answer."""
        return self.picked == self.question.answer

    def mark(self, score: str, rule: Citation | None = None) -> None:
        """Show the answer, its steps and the score. The first step under `rule` is lit."""
        steps = self.question.steps
        lit = next((n for n, step in enumerate(steps) if step.rule is rule), None)
        self.marked = True
        self.verdict.show(_verdict(self.question.answer, self.right, score))
        self.picture.show(self.question.after)
        self.why.show([story(steps, lit=lit), self.question.diagram])
        self._label()

    def _label(self) -> None:
        for button, option in zip(self._buttons, self.question.options, strict=False):
            sign, style = ("● ", "info") if option == self.picked else ("", "")
            if self.marked and option == self.question.answer:
                sign, style = "✓ ", "success"
            elif self.marked and option == self.picked:
                sign, style = "✗ ", "danger"
            button.description, button.button_style = sign + option, style
            button.disabled = self.marked


def _verdict(answer: str, right: bool, score: str) -> Html:
    said = [tag("b", "Right."), " "] if right else [tag("b", "Not quite."), f" Answer: {answer}. "]
    return tag(f"p.vk-marked.vk-{'good' if right else 'bad'}", said, tag("span.vk-aside", score))


class Practice(Quiz):
    """Marks each answer at once, and always has another question."""

    def __init__(self, chapter: str, seed: int | str | None) -> None:
        super().__init__("Test yourself", "Another question", self.another)
        self.chapter, self.number = chapter, 1
        self.seed = randrange(2**32) if seed is None else seed
        self.answered = self.score = self.run = 0
        # The site draws the first question before Python starts, so that one never varies.
        self.pose(questions.question(chapter, 1, 1 if seed is None else seed))

    def pick(self, option: str) -> None:
        self.picked = option
        self.answered += 1
        self.score += self.right
        self.run = self.run + 1 if self.right else 0
        run = f", and {self.run} in a row" if self.run > 2 else ""
        self.mark(f"Score: {self.score} of {self.answered}{run}.")

    def another(self) -> None:
        """Go on to the next kind of question."""
        self.number += 1
        self.pose(questions.question(self.chapter, self.number, self.seed))


def practice(chapter: str, *, seed: int | str | None = None) -> Practice:
    """Questions on a chapter such as `vehicles/damage`. A seed gives everyone the same ones."""
    return Practice(chapter, seed)


class Beat(Quiz):
    """The reader predicts, and sees the answer only on taking the action."""

    def __init__(
        self,
        title: str,
        question: Question,
        act: str,
        calls: dict[str, bool],
        rule: Citation | None,
    ) -> None:
        super().__init__(title, act, self.act)
        self.calls, self.rule = calls, rule
        self.pose(question)

    def act(self) -> None:
        """Take the action, once there is a prediction to test."""
        if self.picked is None:
            self.verdict.show(tag("p.vk-marked.vk-plain", "First pick what you think will happen."))
            return
        self.calls[self.title] = self.right
        self.mark(f"Score: {sum(self.calls.values())} of {len(self.calls)}.", self.rule)
        reveal(self.onward, False)

    def pick(self, option: str) -> None:
        super().pick(option)
        self.verdict.show(None)


class Lesson:
    """A story told in beats, which share one score."""

    def __init__(self) -> None:
        self.calls: dict[str, bool] = {}

    def predict(
        self,
        title: str,
        prompt: str,
        /,
        *,
        options: Iterable[Any],
        answer: object,
        act: str,
        why: Iterable[Reason],
        rule: Citation | None = None,
        picture: object = None,
        after: object = None,
        diagram: object = None,
        label: Callable[[Any], str] = str,
    ) -> Beat:
        """One beat. `answer` is what a rule gave, `why` its outcomes, and `act` names the button.

        `rule` picks the step to light. The answer joins the options if it is not one of them, so
        a change to the story's numbers cannot leave a question without one.
        """
        question = ask(
            prompt,
            options,
            answer,
            *why,
            picture=picture,
            after=after,
            diagram=diagram,
            label=label,
        )
        return Beat(title, question, act, self.calls, rule)
