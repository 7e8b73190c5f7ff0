"""How the page words a message: in its language, with options named by their labels."""

from functools import cache

from boardgen._common.messages import Option, Voice
from boardgen._common.wording import Wording, load_wording


def _first(words: Wording, *keys: str) -> str | None:
    for key in keys:
        try:
            return words(key)
        except KeyError:
            continue
    return None


def option_label(words: Wording, field: str) -> str | None:
    return _first(words, f"web.option_names.{field}", f"web.fields.{field}")


def choice_label(words: Wording, field: str, choice: str) -> str | None:
    return _first(words, f"styles.{choice}" if field == "style" else f"web.{field}_names.{choice}")


@cache
def page_voice(language: str) -> Voice:
    words = load_wording(language)
    quotes = words if _first(words, "web.quoted.option") else load_wording("en")

    def name_option(option: Option) -> str:
        name = option_label(words, option.field) or option.field.replace("_", " ")
        if not option.choice:
            return quotes("web.quoted.option", name=name)
        # A choice with no label, such as a paper size, is typed as it stands.
        choice = choice_label(words, option.field, option.choice) or option.choice
        return quotes("web.quoted.choice", name=name, choice=choice)

    return Voice((language, "en"), name_option, words("language.decimal"), words("language.thousands"))
