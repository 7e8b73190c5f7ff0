"""Colours in a message, whose reader need not share the job's language."""

from boardgen._common.messages import Message

HUE_WORDS = {
    "white": Message("hues.white"),
    "yellow": Message("hues.yellow"),
    "green": Message("hues.green"),
    "blue": Message("hues.blue"),
    "red": Message("hues.red"),
    "black": Message("hues.black"),
    "beige": Message("hues.beige"),
    "orange": Message("hues.orange"),
    "dark-red": Message("hues.dark_red"),
    "pink": Message("hues.pink"),
    "purple": Message("hues.purple"),
    "light-blue": Message("hues.light_blue"),
    "dark-blue": Message("hues.dark_blue"),
    "turquoise": Message("hues.turquoise"),
    "light-green": Message("hues.light_green"),
    "dark-green": Message("hues.dark_green"),
    "brown": Message("hues.brown"),
    "light-grey": Message("hues.light_grey"),
    "grey": Message("hues.grey"),
    "dark-grey": Message("hues.dark_grey"),
}
