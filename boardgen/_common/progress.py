"""How a long job tells its caller how far it has come."""

from collections.abc import Callable

#: Called with the name of the current step and the share of the job that is done, from 0 to 1.
Progress = Callable[[str, float], None]


def silent(step: str, done: float) -> None:
    """Progress that nobody watches."""
