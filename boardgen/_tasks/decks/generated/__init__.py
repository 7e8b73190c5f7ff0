"""Decks whose tasks are made up. Each module here is a deck of that name, and is found without being listed.

A module has `USUAL`, the argument that its bare name stands for, and `deal(dealing) -> list[Task]`, which keeps to
`dealing.level` and raises `BoardgenError` for a bad argument. The language files give its description and topic
under `decks`, and name it under `web.deck_names` and `web.deck_numbers`. A `_` in its name is typed as `-`.
"""
