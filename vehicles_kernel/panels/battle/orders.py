"""The form for any action: pick it, answer what it asks, see what it promises, and do it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import ipywidgets as widgets

from ...battle import Battle, Order
from ...battle.asking import Question
from ...battle.outlook import Preview, preview
from ...battle.telling import NO_CHANGE
from ...errors import IllegalActionError
from ...figures import Html, refusal, tag
from ...figures.battle import forecast
from ...words import capital
from ..frame import View, reveal, row
from ..pool import Pool

LONG_LABEL = 20
SENTENCES_PREVIEWED = 3

# Where an action's own name would not say what its button does.
_BUTTONS = {
    "pilot": "Take the Pilot action",
    "load": "Load or aim",
    "emitter": "Switch it",
    "power": "Move the power",
    "maneuver": "Roll the check",
    "altitude": "Change altitude",
    "hands": "Change grip",
    "damage": "Deal the damage",
    "add": "Add the craft",
    "remove": "Remove the craft",
    "give turn": "Give the turn",
    **dict.fromkeys(("state", "part", "place", "crew", "rules"), "Set"),
}


class OrderForm:
    """Remembers the reader's answers until the battle moves on."""

    def __init__(
        self, pool: Pool, redraw: Callable[[], object], carry_out: Callable[[Order], object]
    ) -> None:
        self.order = Order("")
        self._pool, self._redraw, self._carry_out = pool, redraw, carry_out
        self._questions: list[Question] = []
        self._fields, self._promise, self._last = row("orders"), View(), row("go")
        self._commit = row("commit", [self._promise, self._last])

    def start_over(self, order: Order | None = None) -> None:
        """Open on this order, or else on the same action and the same craft."""
        kept = {each.name: each.answer for each in self._questions if each.leads}
        self.order = order or Order(self.order.action, kept)

    def draw(
        self, battle: Battle, offered: Mapping[str, Order], *beside: Any
    ) -> tuple[list[Any], Preview]:
        """The widgets for one of the actions on offer, and what is known of its result."""
        if self.order.action not in offered:
            self.order = next(iter(offered.values()))
        action = self.order.action
        seen = preview(battle, self.order, hand=action in battle.game.by_hand)
        self._questions = seen.questions
        chips = self._pool.control(
            widgets.ToggleButtons,
            "actions",
            lambda picked: self._change(offered[picked]),
            options=tuple((capital(each), each) for each in offered),
            value=action,
            tooltip="Actions",
            _dom_classes=("vk-chips",),
        )
        reveal(chips, len(offered) > 1)
        shown = list(filter(_worth_showing, seen.questions))
        self._fields.children = [self._field(each) for each in shown]
        reveal(self._fields, bool(shown))
        self._promise.show(_promise(seen))
        go = self._pool.control(
            widgets.Button,
            "go",
            lambda _: self._go(),
            description=_BUTTONS.get(action, capital(action)),
            button_style="primary",
            # Typing may yet mend any other fault, and it is sent only as this is pressed.
            disabled=isinstance(seen.refusal, IllegalActionError),
        )
        self._last.children = [go, *beside]
        return [chips, self._fields, self._commit], seen

    def _go(self) -> None:
        answers = {each.name: each.answer for each in self._questions}
        self._carry_out(Order(self.order.action, answers))

    def _field(self, question: Question) -> Any:
        name, label, answer, offers, _ = question
        traits: dict[str, Any] = {"description": capital(label)}
        if offers is not None:
            kind = widgets.Dropdown
            traits["options"] = tuple((text, value) for value, text in offers.items())
            answer = answer if answer in offers else None
        elif isinstance(answer, bool):
            kind, traits["indent"] = widgets.Checkbox, False
        else:
            kind, traits["continuous_update"] = widgets.Text, False
        wide = len(label) > LONG_LABEL or name in ("weapons", "stations")
        wide = wide or (self.order.action, name) == ("add", "craft")
        traits |= {"value": answer, "_dom_classes": ("vk-wide",) * wide}
        return self._pool.control(kind, ("asked", name), partial(self._answer, question), **traits)

    def _answer(self, question: Question, value: object) -> None:
        choices = dict(self.order.choices)
        if question.leads:  # what follows was about another craft or character
            earlier = self._questions[: self._questions.index(question)]
            choices = {each.name: each.answer for each in earlier}
        self._change(Order(self.order.action, choices | {question.name: value}))

    def _change(self, order: Order) -> None:
        self.order = order
        self._redraw()


def _worth_showing(question: Question) -> bool:
    """A choice of one is still worth seeing if it says who, or with what."""
    if question.offers is None or len(question.offers) > 1:
        return True
    return question.name in ("weapon", "target") and bool(question.answer)


def _promise(seen: Preview) -> Html:
    if seen.refusal:
        return Html() if seen.refusal.args == (NO_CHANGE,) else refusal(seen.refusal)
    if seen.forecast:
        return forecast(seen.forecast)
    told = " ".join(step.sentence for step in seen.steps[:SENTENCES_PREVIEWED])
    more = " …" if len(seen.steps) > SENTENCES_PREVIEWED else ""
    return tag("p.vk-aside", tag("i", "What will happen: "), told, more) if told else Html()
