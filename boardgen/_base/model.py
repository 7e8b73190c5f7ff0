"""Strict, frozen pydantic models whose errors read as plain sentences."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from boardgen._base.errors import BoardgenError, nearest, shorten

Place = tuple[int | str, ...]

#: Marks a choice that may be typed in any letter case.
AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


def _not_a_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("must be a number, not true or false.")
    return value


def _decimal_point(value: object) -> object:
    return value.replace(",", ".") if isinstance(value, str) else _not_a_truth_value(value)


Whole = Annotated[int, BeforeValidator(_not_a_truth_value)]
#: A number that may be typed with a decimal comma.
Number = Annotated[float, BeforeValidator(_decimal_point)]


class Model(BaseModel):
    """Validators raise `ValueError` or `BoardgenError`; `validated` adds the place."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        tidy = {}
        for key, value in data.items():
            name = str(key).strip().lower().replace("-", "_").replace(" ", "_")
            if name not in cls.model_fields:
                raise ValueError(
                    f"unknown key '{shorten(key)}'. Did you mean '{nearest(name, cls.model_fields)}'?"
                )
            if name in tidy:
                raise ValueError(f"'{name}' is given twice. Keep one.")
            tidy[name] = value
        return tidy


M = TypeVar("M", bound=Model)

_CAUSES = {
    "missing": "is missing.",
    "greater_than": "must be more than {gt:g}, not {input}.",
    "greater_than_equal": "must be {ge:g} or more, not {input}.",
    "less_than": "must be less than {lt:g}, not {input}.",
    "less_than_equal": "must be {le:g} or less, not {input}.",
    "literal_error": "must be {expected}, not '{input}'.",
    "too_long": "has {actual_length} items; the most is {max_length}.",
    "too_short": "has {actual_length} items; the least is {min_length}.",
    "string_too_long": "is too long; the most is {max_length} characters.",
    "string_too_short": "is empty.",
    "string_type": "must be text in quotes, not {input}.",
    "finite_number": "must be an ordinary number, not {input}.",
    "value_error": "{error}",
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "must be a whole number, not '{input}'."),
    **dict.fromkeys(("float_type", "float_parsing"), "must be a number, not '{input}'."),
    **dict.fromkeys(("decimal_type", "decimal_parsing"), "must be a number, not '{input}'."),
    **dict.fromkeys(("bool_type", "bool_parsing"), "must be true or false, not '{input}'."),
    **dict.fromkeys(("tuple_type", "list_type"), "must be a list in [brackets], not '{input}'."),
    **dict.fromkeys(("model_type", "dict_type"), "must be a group of keys and values, not '{input}'."),
}


def explain(error: ValidationError, name: Callable[[Place], str], field: str | None = None) -> BoardgenError:
    """The first fault as one sentence, after the name that `name` gives its place."""
    fault = error.errors()[0]
    template = _CAUSES.get(fault["type"], "{message}.")
    cause = template.format(input=shorten(fault["input"]), message=fault["msg"], **fault.get("ctx", {}))
    place = name(fault["loc"])
    return BoardgenError(f"{place}: {cause}" if place else cause, field)


def validated(model: type[M], data: object, source: str, field: str | None = None) -> M:
    """Check data read from the file called `source`; `field` is the option that named the file."""

    def name(place: Place) -> str:
        return ", ".join([source, *(f"item {step + 1}" if isinstance(step, int) else step for step in place)])

    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise explain(error, name, field) from None
