"""The markdown that the generated parts of docs/ share."""

import re


def anchor(heading: str) -> str:
    """As GitHub makes it, for the first heading with these words."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
