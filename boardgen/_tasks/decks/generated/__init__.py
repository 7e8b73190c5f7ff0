"""Decks whose tasks are made up. Each module here is a deck of that name, and is found without being listed.

A module has `USUAL`, the argument that its bare name stands for, and `deal(dealing) -> list[Task]`, which raises
`BoardgenError` for a bad argument. The language files describe it under `decks`, and name it under
`web.deck_names` and `web.deck_numbers`.
"""
