"""Strict, frozen pydantic models whose errors read as plain sentences."""

import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from boardgen._common.errors import BoardgenError, nearest, shorten
from boardgen._common.messages import Listed, Message

Place = tuple[int | str, ...]

#: Marks a choice that may be typed in any letter case.
AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


def _not_a_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise BoardgenError(Message("values.truth_for_number"))
    return value


def _decimal_point(value: object) -> object:
    return value.replace(",", ".") if isinstance(value, str) else _not_a_truth_value(value)


Whole = Annotated[int, BeforeValidator(_not_a_truth_value)]
#: A number that may be typed with a decimal comma.
Number = Annotated[float, BeforeValidator(_decimal_point)]


class Model(BaseModel):
    """Validators raise `BoardgenError`; `validated` adds the place."""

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
                likely = nearest(name, cls.model_fields)
                raise BoardgenError(Message("values.unknown_key", given=shorten(key), nearest=likely))
            if name in tidy:
                raise BoardgenError(Message("values.key_twice", name=name))
            tidy[name] = value
        return tidy


M = TypeVar("M", bound=Model)


def _choices(expected: str) -> Listed:
    """Pydantic hands over a literal's values only as their reprs in one text."""
    found = re.findall(r"'([^']*)'|(-?[0-9]+)", expected)
    return Listed((int(number) if number else word for word, number in found), "or")


def _cause(fault: Mapping[str, Any]) -> Message:
    facts, given = fault.get("ctx", {}), shorten(fault["input"])
    match fault["type"]:
        case "value_error" if isinstance(facts["error"], BoardgenError):
            return facts["error"].message
        case "missing":
            return Message("values.missing")
        case "greater_than":
            return Message("values.more_than", limit=facts["gt"], given=given)
        case "greater_than_equal":
            return Message("values.at_least", limit=facts["ge"], given=given)
        case "less_than":
            return Message("values.less_than", limit=facts["lt"], given=given)
        case "less_than_equal":
            return Message("values.at_most", limit=facts["le"], given=given)
        case "literal_error":
            return Message("values.not_a_choice", choices=_choices(facts["expected"]), given=given)
        case "too_long" if facts["actual_length"] is not None:
            return Message("values.too_many", count=facts["actual_length"], most=facts["max_length"])
        case "too_short":
            return Message("values.too_few", count=facts["actual_length"], least=facts["min_length"])
        case "string_too_long":
            return Message("values.text_too_long", most=facts["max_length"])
        case "string_too_short":
            return Message("values.empty")
        case "string_type":
            return Message("values.not_text", given=given)
        case "finite_number":
            return Message("values.not_finite", given=given)
        case "int_type" | "int_parsing" | "int_from_float":
            return Message("values.not_whole", given=given)
        case "float_type" | "float_parsing" | "decimal_type" | "decimal_parsing":
            return Message("values.not_a_number", given=given)
        case "decimal_max_places":
            return Message("values.decimals", most=facts["decimal_places"], given=given)
        case "bool_type" | "bool_parsing":
            return Message("values.not_true_or_false", given=given)
        case "tuple_type" | "list_type":
            return Message("values.not_a_list", given=given)
        case "model_type" | "dict_type":
            return Message("values.not_a_group", given=given)
    return Message("values.other", given=given, detail=str(facts.get("error", fault["msg"])))


def explain(
    error: ValidationError, name: Callable[[Place], tuple[object, ...]], field: str | None = None
) -> BoardgenError:
    """The first validation error as a message, prefixed with its place as `name` words it."""
    fault = error.errors()[0]
    return BoardgenError(_cause(fault).at(*name(fault["loc"])), field)


def validated(model: type[M], data: object, source: str, field: str | None = None) -> M:
    """Check data read from the file called `source`; `field` is the option that named the file."""

    def name(place: Place) -> tuple[object, ...]:
        steps = (Message("values.item", number=step + 1) if isinstance(step, int) else step for step in place)
        return (source, *steps)

    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise explain(error, name, field) from None
