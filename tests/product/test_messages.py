"""Every message in the package agrees with its sentences in every language."""

import ast
import re
import tomllib

import pytest
import typer

import boardgen
from boardgen._cli.serve_command import serve_command
from boardgen._common.messages import LANGUAGES, SLOT
from tests.support.making import ROOT
from tests.support.message_reading import KEY, catalogue, message_calls, modules, plain_errors, texts_in

SENTENCES = catalogue()
MODULES = modules()
CALLS = [call for path, tree in MODULES.items() for call in message_calls(path, tree)]
#: `Listed` words these itself.
JOINERS = {"joining.and", "joining.or"}
FILE_ENDINGS = {
    "csv",
    "css",
    "dxf",
    "html",
    "jpg",
    "js",
    "json",
    "pdf",
    "png",
    "svg",
    "toml",
    "txt",
    "xlsx",
    "zip",
}


def sentences():
    return [(key, version, text) for key, versions in SENTENCES.items() for version, text in versions.items()]


def shown(text):
    """Not a count that only picks a plural form: one language may need that where another does not."""
    return {slot["name"] for slot in SLOT.finditer(text) if slot["name"] and "#" in (slot["forms"] or "#")}


def slots(key):
    return {slot["name"] for text in SENTENCES[key].values() for slot in SLOT.finditer(text) if slot["name"]}


def none_of(faults):
    assert not faults, "\n".join(["", *faults])


def test_every_key_in_the_source_exists():
    none_of([f"{call.where} {key}" for call in CALLS for key in call.keys if key not in SENTENCES])


def test_keys_that_the_source_only_compares_exist_too():
    areas = {key.split(".")[0] for key in SENTENCES}
    printed = tomllib.loads((ROOT / "templates" / "languages" / "en.toml").read_text(encoding="utf-8"))

    def is_stray(text):
        area, name = text.split(".")
        return area in areas and name not in FILE_ENDINGS and name not in printed.get(area, ())

    named = ((path, text) for path, tree in MODULES.items() for text in texts_in(tree) if KEY.fullmatch(text))
    none_of([f"{path} {text}" for path, text in named if text not in SENTENCES and is_stray(text)])


def test_every_call_spells_out_its_key_and_values():
    none_of([call.where for call in CALLS if not call.keys or call.values is None])


def test_every_key_is_used():
    none_of(sorted(SENTENCES.keys() - JOINERS - {key for call in CALLS for key in call.keys}))


def test_every_key_is_worded_in_every_language():
    none_of([key for key, versions in SENTENCES.items() if versions.keys() - {"terminal"} != {*LANGUAGES}])
    none_of([f"{key} {version}" for key, version, text in sentences() if not text.strip()])


def test_every_language_has_the_same_slots():
    none_of(
        [
            f"{key} {version}"
            for key, version, text in sentences()
            if shown(text) != shown(SENTENCES[key]["en"])
        ]
    )


def test_every_call_gives_just_the_values_of_its_slots():
    none_of(
        [
            f"{call.where} {key}: {call.values ^ slots(key)}"
            for call in CALLS
            for key in call.keys & SENTENCES.keys()
            if call.values is not None and call.values != slots(key)
        ]
    )


def test_plural_slots_have_their_languages_forms():
    none_of(
        [
            f"{key} {version} {slot[0]}"
            for key, version, text in sentences()
            for slot in SLOT.finditer(text)
            if slot["forms"] is not None
            and (
                len(slot["forms"].split("|")) not in ((3, 4) if version == "pl" else (2,))
                or "{" in slot["forms"]
            )
        ]
    )


def test_no_slot_is_mistyped():
    none_of(
        [
            f"{key} {version}"
            for key, version, text in sentences()
            if re.search(r"\{[\w-]", SLOT.sub("", text))
        ]
    )


def test_every_option_in_a_sentence_exists():
    requests = [getattr(boardgen, name) for name in boardgen.__all__ if name.endswith("Request")]
    app = typer.Typer(add_completion=False)
    app.command()(serve_command)
    serve = typer.main.get_command(app)
    known = {field for request in requests for field in request.model_fields} | {"output"}
    known |= {flag.lstrip("-").replace("-", "_") for option in serve.params for flag in option.opts}
    none_of(
        [
            f"{key} {version} {slot[0]}"
            for key, version, text in sentences()
            for slot in SLOT.finditer(text)
            if slot["option"] and slot["option"].replace("-", "_") not in known
        ]
    )


def test_only_the_terminal_hears_of_raw_flags():
    raw = re.compile(r"--[a-z]|(?<!\S)-o\b")
    none_of(
        [
            f"{key} {version}"
            for key, version, text in sentences()
            if version != "terminal" and raw.search(SLOT.sub("", text))
        ]
    )


def test_no_error_is_given_plain_text():
    none_of([where for path, tree in MODULES.items() for where in plain_errors(path, tree)])


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ('raise BoardgenError("No.")', 1),
        ('raise ValueError(f"Not {x}.")', 1),
        ('cause = "No " + x; raise bad_option("die", cause)', 1),
        ("raise BoardgenError(str(error))", 1),
        ('raise BoardgenError(Message("a.b").at("file"), "die")', 0),
    ],
)
def test_the_search_for_plain_text_finds_it(source, found):
    assert len(list(plain_errors("", ast.parse(f"def check(x): {source}")))) == found


@pytest.mark.parametrize(
    ("call", "keys", "values"),
    [
        ('Message("a.b", n=1)', {"a.b"}, {"n"}),
        ('Message("a.b" if x else "a.c", **{"n": 1})', {"a.b", "a.c"}, {"n"}),
        ("Message(KEYS[x])", {"a.d", "a.e"}, set()),
        ('Message(f"a.{x}", **x)', set(), None),
    ],
)
def test_the_search_for_calls_reads_their_keys_and_values(call, keys, values):
    tree = ast.parse(f'KEYS = {{1: "a.d", 2: "a.e"}}\ndef say(x): return {call}')
    assert [found[1:] for found in message_calls("", tree)] == [(keys, values)]
