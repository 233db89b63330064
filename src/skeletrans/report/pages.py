"""Fills a page's template. Styles and scripts go inside it, and its policy forbids loading anything else."""

import base64
import hashlib
from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from skeletrans.report import axes, numbers

_FOLDER = Path(__file__).parent / "page"
_HELPERS = (axes.bar_axis, axes.line_axes, axes.stack_layout, axes.numeric_columns, numbers.amount, numbers.interval)


def render_page(template: str, assets: Sequence[str] = (), **fields: object) -> str:
    def joined(suffix: str) -> Markup:
        names = (name for name in ("base.css", *assets) if name.endswith(suffix))
        return Markup("\n".join((_FOLDER / name).read_text(encoding="utf-8") for name in names))

    pages = Environment(loader=FileSystemLoader(_FOLDER), autoescape=True, trim_blocks=True, lstrip_blocks=True)
    pages.globals |= {helper.__name__: helper for helper in _HELPERS}
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    script = joined(".js")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    source = f"'sha256-{digest}'" if script else "'none'"
    return pages.get_template(template).render(fields, style=joined(".css"), script=script, script_source=source)
