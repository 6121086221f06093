"""The frame that every panel stands in, and the few widgets it is furnished with."""

from __future__ import annotations

from collections.abc import Callable, Iterable

import ipywidgets as widgets

from ..errors import RulesError
from ..figures import Html, draw, refusal, tag
from ..figures.markup import style_tag


class View(widgets.HTML):
    """A place for a picture. It takes no room while it is empty."""

    def __init__(self, role: str = "result") -> None:
        super().__init__(_dom_classes=[f"vk-{role}"])
        self.is_result = role == "result"
        self.show(None)

    def show(self, value: object) -> None:
        """Draw any value here."""
        markup = draw(value)
        self.value = str(tag("div", markup, data_result=self.is_result)) if markup else ""
        reveal(self, bool(markup))


def reveal(widget: widgets.DOMWidget, shown: bool) -> None:
    """Show or hide a widget."""
    widget.layout.display = "" if shown else "none"  # JupyterLite never delivers a None


def row(role: str, children: Iterable[widgets.Widget] = ()) -> widgets.Box:
    """Widgets side by side, wrapping. The role, such as `buttons`, picks the style."""
    return widgets.Box(list(children), _dom_classes=[f"vk-{role}"])


class Panel(widgets.VBox):
    """A titled frame. Work done through `attempt` shows a refusal instead of raising it."""

    def __init__(self, title: str) -> None:
        super().__init__(_dom_classes=["vk", "vk-panel"])
        self.title = title
        self.notice = View()

    def arrange(self, *parts: widgets.Widget) -> None:
        """Set what stands under the title. Put `notice` wherever refusals should appear."""
        style = widgets.HTML(str(style_tag()), _dom_classes=["vk-style"])
        heading = View("title")
        heading.show(tag("p", self.title))
        self.children = [style, heading, *parts]

    def attempt(self, work: Callable[[], object]) -> bool:
        """Do some work for the reader, and say whether the rules allowed it."""
        try:
            work()
        except RulesError as error:
            self.notice.show(refusal(error))
            return False
        except Exception as error:
            # JupyterLab hides a callback's traceback in its log, so say it here as well.
            self.notice.show(tag("p.vk-refusal", f"This panel failed: {error!r}"))
            raise
        self.notice.show(Html())
        return True

    def button(
        self, label: str, work: Callable[[], object], *, main: bool = False
    ) -> widgets.Button:
        """A button that attempts some work."""
        button = widgets.Button(description=label, button_style="primary" if main else "")
        button.on_click(lambda _: self.attempt(work))
        return button

    def __repr__(self) -> str:
        return f"Panel “{self.title}”: run this cell to play with it."

    def _repr_mimebundle_(self, **options: object) -> dict[str, object]:
        # ipywidgets would cut the text at 110 characters.
        return {**super()._repr_mimebundle_(**options), "text/plain": repr(self)}
