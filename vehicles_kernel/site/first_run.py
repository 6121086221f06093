"""Runs one chapter for the build, in a process of its own: `first_run SCRIPT.json OUTPUTS.json`."""

import asyncio
import json
import os
import sys
import traceback
from contextlib import chdir, redirect_stdout
from html import escape
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from .live.chapter import Script, prepare
from .live.markup import tag, unstyled


async def outputs(script: Script, home: Path) -> list[str]:
    """The HTML that each cell shows."""
    (home / "shelf").mkdir()
    os.environ["RULEBOOK_SHELF"] = str(home / "shelf")
    os.environ.pop("RULEBOOK_PAGE_URL", None)
    cells = prepare(script, home / "book", changed=lambda widget: None)

    from vehicles_kernel.figures import draw

    from .live.panel import panels_in

    results = []
    for number, source in enumerate(script["cells"]):
        try:
            with redirect_stdout(StringIO()) as printed:
                shown = await cells.run(source, f"cell {number + 1}")
            text = printed.getvalue()
            parts = [tag("pre", escape(text), class_="vk-printed", tabindex=0)] if text else []
            panels = panels_in(number, shown)
            for index, value in enumerate(shown):
                if index in panels:
                    parts.append(panels[index].html())
                else:
                    own = getattr(type(value), "_repr_html_", None)
                    picture = unstyled((own and own(value)) or draw(value))
                    parts.append(tag("div", picture, class_="vk vk-output"))
        except Exception as error:  # noqa: BLE001 - reported with the cell that raised it
            opening = source.strip().partition("\n")[0]
            cause = "".join(traceback.format_exception(error, limit=-3))
            sys.exit(f"code cell {number + 1} (`{opening}`) failed:\n{cause}")
        results.append("".join(parts))
    return results


if __name__ == "__main__":
    given, wanted = map(Path, sys.argv[1:])
    with TemporaryDirectory() as scratch, chdir(scratch):
        html = asyncio.run(outputs(json.loads(given.read_bytes()), Path(scratch)))
    wanted.write_text(json.dumps(html))
