"""Emoji by their English names."""

import difflib
import re
from functools import cache

from boardgen._drawing.pictures.emoji_drawings import is_emoji

#: Everyday words for which the standard's name is another, or another picture.
_EVERYDAY = {
    "apple": "🍎", "orange": "🍊", "car": "🚗", "plane": "✈", "aeroplane": "✈", "boat": "⛵", "train": "🚂",
    "bike": "🚲", "lorry": "🚛", "truck": "🚛", "tree": "🌳", "flower": "🌼", "moon": "🌙", "ball": "⚽",
    "football": "⚽", "bee": "🐝", "ladybird": "🐞", "ladybug": "🐞", "hen": "🐔", "sheep": "🐑", "hat": "👒",
    "shoe": "👟", "sock": "🧦", "cake": "🍰", "milk": "🥛", "cheese": "🧀", "corn": "🌽", "pencil": "✏",
    "pen": "🖊", "heart": "❤", "clock": "🕒", "rain": "🌧", "snow": "❄", "trousers": "👖", "hippo": "🦛",
    "mouse": "🐁", "egg": "🥚", "leaf": "🍃", "ruler": "📏", "bag": "🎒", "cherry": "🍒", "grape": "🍇",
}  # fmt: skip


def _plain(name: str) -> str:
    return " ".join(re.findall(r"\w+", name[:100].lower().replace("_", " ")))


@cache
def _by_name() -> dict[str, str]:
    import emoji

    emoji.config.load_language("alias")
    known = {
        sign: data
        for sign, data in emoji.EMOJI_DATA.items()
        if data["status"] <= emoji.STATUS["fully_qualified"]
    }
    aliases = {_plain(alias): sign for sign, data in known.items() for alias in data.get("alias", ())}
    return aliases | {_plain(data["en"]): sign for sign, data in known.items()} | _EVERYDAY


def named_emoji(name: str) -> str | None:
    plain = re.sub("^(an?|the) ", "", _plain(name))
    signs = (_by_name().get(form) for form in (plain, f"{plain} face", plain.removesuffix("s")) if plain)
    return next((sign for sign in signs if sign and is_emoji(sign)), None)


def nearest_names(name: str) -> list[str]:
    plain, names = _plain(name), [each for each in _by_name() if "skin tone" not in each]
    holding = sorted((each for each in names if f" {plain} " in f" {each} "), key=len)
    near = dict.fromkeys((*holding[:2], *difflib.get_close_matches(plain, names, 3, 0.7)))
    return [each for each in near if named_emoji(each)][:3]
