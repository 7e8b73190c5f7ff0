"""A stencil's name in the crew's language. Its file and its engraving keep one name in every language."""

import re

from boardgen._common.wording import Wording


def own_name(name: str, words: Wording) -> str:
    """By the longest start of `name` that `[stencil_names]` has. Further words are looked up singly, or kept."""
    known = words.raw("stencil_names")
    start = max((key for key in known if f"{name}-".startswith(f"{key}-")), key=len, default="")
    keys = filter(None, [start, *name.removeprefix(start).split("-")])
    told = " ".join(known.get(key, key) for key in keys)
    if told.replace(" ", "-") == name:
        return name
    # Files are named in lower case, but these letters are capitals.
    is_capital = start in ("letter", "letters") and "-small-" not in name
    return re.sub(r"\b[a-z]\b", lambda found: found[0].upper(), told) if is_capital else told


def full_name(name: str, words: Wording) -> str:
    """With the engraved name in brackets, where the two differ."""
    own = own_name(name, words)
    return name if own == name else f"{own} [{name}]"
