"""The process that applies an SVG's style sheets and runs resvg. `svg_process` starts it as a script.

A picture can keep either step busy for hours or overflow its stack, and only a process can be stopped. It imports
nothing of boardgen, so that it starts quickly.
"""

import faulthandler
import pickle
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any
from xml.etree import ElementTree

import cssselect2
import resvg_py
import tinycss2
from tinycss2.color4 import parse_color

_MOST_MEMORY = 4 * 2**30
_FAMILY = "Fira Sans"
_LONGEST_VALUE = 10_000
_TIDY = {"skip_comments": True, "skip_whitespace": True}
#: Conditions that hold on a light screen.
_USUAL_MEDIA = re.compile(r"(only )?(screen|all)|.*prefers-color-scheme: ?light.*")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_UNKNOWN_FUNCTION = re.compile(r"\b(?:(?:ok)?l(?:ab|ch)|color(?:-mix)?|light-dark|calc|\w+3d)\(")
_COLOURS = ("fill", "stroke", "color", "stop-color", "flood-color", "background", "background-color")
#: resvg reads these only as attributes.
_GEOMETRY = ("x", "y", "cx", "cy", "r", "rx", "ry", "width", "height", "transform")

Declaration = tuple[str, str, bool]


def _declarations(block: Any) -> list[Declaration]:
    """Each one's name, its value, and whether it is important."""
    return [
        (
            each.name if each.name.startswith("--") else each.lower_name,
            tinycss2.serialize(each.value).strip(),
            each.important,
        )
        for each in tinycss2.parse_blocks_contents(block, **_TIDY)
        if each.type == "declaration"
    ]


def _style_rules(sheet: Any) -> Iterator[Any]:
    for rule in tinycss2.parse_stylesheet(sheet, **_TIDY):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content:
            holds = _USUAL_MEDIA.fullmatch(tinycss2.serialize(rule.prelude).strip())
            if rule.lower_at_keyword == "layer" or (rule.lower_at_keyword == "media" and holds):
                yield from _style_rules(rule.content)


def _matcher(root: ElementTree.Element) -> Any:
    matcher = cssselect2.Matcher()
    for sheet in root.iter("style"):
        for rule in _style_rules(sheet.text or ""):
            declarations = _declarations(rule.content)
            with suppress(cssselect2.SelectorError):  # A browser skips such a rule too.
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, declarations)
        sheet.text = None
    return matcher


def _plain_value(name: str, value: str, variables: dict[str, str]) -> str:
    """In the older syntax that resvg reads, where there is one."""
    for _ in range(8):
        if "var(" in value and len(value) < _LONGEST_VALUE:
            value = _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or "inherit").strip(), value)
    if name == "transform":
        value = re.sub(r"translateX\(([^)]*)\)", r"translate(\1)", value)
        value = re.sub(r"translateY\(([^)]*)\)", r"translate(0 \1)", value)
        value = re.sub(r"scaleX\(([^)]*)\)", r"scale(\1 1)", value).replace("scaleY(", "scale(1 ")
        return re.sub(r"(?<=[0-9])(px|deg)", "", value)
    colour = parse_color(value) if name in _COLOURS and "(" in value else None
    if colour and colour.space in ("srgb", "hsl", "hwb"):
        levels = (round(255 * min(1, max(0, level or 0))) for level in colour.to("srgb").coordinates)
        return f"rgba({','.join(map(str, levels))},{colour.alpha:g})"
    return value


def inline_styles(svg: str) -> tuple[str, list[str]]:
    """The SVG with the cascade worked out, and the values that cannot be drawn.

    resvg itself knows few selectors and no variables.
    """
    root = ElementTree.fromstring(svg)
    matcher, unknown = _matcher(root), list[str]()
    variables_of: dict[Any, dict[str, str]] = {}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        node = wrapper.etree_element
        given = [(name, value, False) for name, value in node.items() if name in _COLOURS or "var(" in value]
        given = [each for each in given if each[0] != "style"]
        given += [each for *_, pseudo, block in matcher.match(wrapper) if not pseudo for each in block]
        given += _declarations(node.get("style", ""))
        given.sort(key=lambda declaration: declaration[2])
        variables = variables_of.get(wrapper.parent and wrapper.parent.etree_element, {})
        own = {name: value for name, value, _ in given if name.startswith("--")}
        variables = variables_of[node] = variables | own if own else variables
        style: dict[str, str] = {}
        for name, value, _ in given:
            if name in own:
                continue
            value = _plain_value(name, value, variables)
            if not (_UNKNOWN_FUNCTION.search(value) or (name == "transform" and "%" in value)):
                style.pop(name, None)  # The order decides between a shorthand and its parts.
                style[name] = value
            elif name not in style:  # Editors put a plain colour before a wide-gamut one.
                unknown.append(value)
        node.attrib.update({name: style.pop(name) for name in _GEOMETRY if name in style})
        node.set("style", ";".join(f"{name}:{value}" for name, value in style.items()))
    return ElementTree.tostring(root, "unicode"), unknown


def render(svg: str, font_files: list[str]) -> bytes:
    kinds = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
    families: dict[str, Any] = {f"{kind}_family": _FAMILY for kind in kinds}
    # Links are gone by now. Should one remain, it is looked for under a file, where nothing can lie.
    return resvg_py.svg_to_bytes(
        svg, dpi=96, skip_system_fonts=True, font_files=font_files, resources_dir=__file__, **families
    )


@contextmanager
def _time_limit(seconds: int) -> Iterator[None]:
    """Ends the process. Neither way needs the interpreter's lock, and both work if the caller has been killed."""
    if sys.platform == "win32":
        faulthandler.dump_traceback_later(seconds, exit=True)
        yield
        faulthandler.cancel_dump_traceback_later()
    else:
        # Processor time, so that a busy computer refuses no picture.
        signal.setitimer(signal.ITIMER_PROF, seconds)
        yield
        signal.setitimer(signal.ITIMER_PROF, 0)


def serve() -> None:
    """Answers pickled calls until its input closes. Any failure ends the process, which the caller sees."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # A lower limit is in force already.
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    functions: dict[str, Any] = {"inline_styles": inline_styles, "render": render}
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        name, arguments, seconds = pickle.load(sys.stdin.buffer)
        with _time_limit(seconds):
            try:
                answer = functions[name](*arguments)
            except (ValueError, ElementTree.ParseError):
                answer = None
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve()
