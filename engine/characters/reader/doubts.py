"""Remarks by which a character may not have a rank or a rating now: `(someday)`, `- if angry`."""

import re

from engine.characters.reader.labels import disowns
from engine.text.words import fold

_NOT_NOW = (
    r"some ?day|one day|some ?time|eventual(?:ly)?|hopefully|ideally|maybe|perhaps|possibly"
    r"|probably|soon|later|yet|pending|planned|wanted|tb[acd]|wip|unconfirmed|unapproved"
    r"|formerly|previously|originally|temporar(?:y|ily)|potentially|no longer|any ?more|used to"
    r"|in (?:the )?future|in progress|in training|at (?:best|most|(?:\w+ )?peak)"
)
_OPENING = re.compile(
    rf"(?:(?:but|only|just|i|s?he|they) )*+(?:{_NOT_NOW}|if|when(?:ever)?|while|once|until|unless"
    r"|after|not|will be|would be|was|to be|(?:hop|aim|work|sav)(?:es?|s|ing)? (?:to|for|on|up|so)"
    r"|hope$|(?:wants?|plans?|going|about) to|needs? (?:gm )?approval|awaiting|target$|max$)\b"
)
_ANYWHERE = re.compile(rf"\b(?:{_NOT_NOW}|if|when)\b|\?")
_BRIEF = 5
"""Words. A longer remark describes the skill, and may use any of these in passing."""


def casts_doubt(remark: str) -> bool:
    text = fold(remark)
    is_brief = len(text.split()) <= _BRIEF
    return bool(disowns(remark) or _OPENING.match(text) or (is_brief and _ANYWHERE.search(text)))
