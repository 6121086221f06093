"""Getting a file out of a panel and into one, on the site and in JupyterLab alike."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable

import ipywidgets as widgets

from ..craft.shelf import slug
from ..errors import RulesError
from ..figures import Html, links, tag
from .frame import Panel


def download(label: str, name: str, suffix: str, text: str) -> Html:
    """A link that looks like a button and saves the text: `download("Save", name, ".json", …)`."""
    # Any other type would have some browsers add a suffix of their own.
    href = f"data:application/octet-stream;base64,{b64encode(text.encode()).decode()}"
    return tag("a.vk-action", label, href=href, download=slug(name) + suffix)


def copier(label: str, text: str) -> Html:
    """A button that copies the text. Only the site has one."""
    return _on_site(tag("button.vk-action", label, type="button", data_copy=text))


def printer(label: str) -> Html:
    """A button that prints the page. Only the site has one."""
    return _on_site(tag("button.vk-action", label, type="button", data_print=True))


def _on_site(button: Html) -> Html:
    return Html() if links.site_root is None else button


def upload(panel: Panel, label: str, receive: Callable[[bytes], object]) -> widgets.FileUpload:
    """A control that hands a chosen file to `receive`. A refusal is shown with the file's name."""
    # No `accept`: a phone grays out every file whose suffix it does not know, such as YAML.
    control = widgets.FileUpload(description=label)

    def take() -> None:
        (file,) = control.value
        control.value = ()  # so that the same file can be chosen again
        try:
            receive(bytes(file["content"]))
        except RulesError as error:
            raise RulesError(f"{file['name']}: {error}") from None

    control.observe(lambda change: change["new"] and panel.attempt(take), "value")
    return control
