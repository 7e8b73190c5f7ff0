"""A stencil's name in the crew's language. Its file and its engraving keep one name in every language."""

from boardgen._common.wording import Wording


def own_name(name: str, words: Wording) -> str:
    """By the longest start of `name` that `[stencil_names]` has. Further words are looked up singly, or kept."""
    known = words.raw("stencil_names")
    start = max((key for key in known if f"{name}-".startswith(f"{key}-")), key=len, default="")
    keys = filter(None, [start, *name.removeprefix(start).split("-")])
    told = " ".join(known.get(key, key) for key in keys)
    return name if told.replace(" ", "-") == name else told


def full_name(name: str, words: Wording) -> str:
    """With the engraved name in brackets, where the two differ."""
    own = own_name(name, words)
    return name if own == name else f"{own} [{name}]"
