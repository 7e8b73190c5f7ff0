"""Messages as the source makes them and as the TOML files word them, found without running either."""

import ast
import re
import tomllib
from typing import NamedTuple

from tests.support.making import ROOT

KEY = re.compile(r"[a-z_]+\.\w+")


class Call(NamedTuple):
    """`keys` is empty, or `values` None, where the source does not spell them out."""

    where: str
    keys: set[str]
    values: set[str] | None


def catalogue():
    return {
        f"{path.stem}.{name}": versions
        for path in sorted((ROOT / "templates" / "messages").glob("*.toml"))
        for name, versions in tomllib.loads(path.read_text(encoding="utf-8")).items()
    }


def modules():
    return {
        path.relative_to(ROOT).as_posix(): ast.parse(path.read_text(encoding="utf-8"))
        for path in sorted((ROOT / "boardgen").rglob("*.py"))
    }


def texts_in(node):
    return {
        part.value for part in ast.walk(node) if isinstance(part, ast.Constant) and type(part.value) is str
    }


def _assigned(scope):
    names = {}
    for node in scope.body if isinstance(scope, ast.Module) else ast.walk(scope):
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.NamedExpr) and node.value:
            for target in getattr(node, "targets", None) or [node.target]:
                if isinstance(target, ast.Name):
                    names.setdefault(target.id, []).append(node.value)
    return names


def _calls(tree, callee):
    """Each call of `callee`, with what the names round it were set to."""
    outer = _assigned(tree)
    for statement in tree.body:
        for scope in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
            for node in ast.walk(scope):
                if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == callee:
                    yield node, outer | _assigned(scope)


def _origins(node, names):
    """The expressions that a value may come from, through names, choices and tables."""
    match node:
        case ast.Name(id=name) if name in names:
            sources, names = names[name], {other: names[other] for other in names if other != name}
        case ast.IfExp():
            sources = [node.body, node.orelse]
        case ast.Dict() | ast.BoolOp():
            sources = node.values
        case ast.Tuple():
            sources = node.elts
        case ast.Subscript():
            sources = [node.value]
        case _:
            return [node]
    return [origin for source in sources for origin in _origins(source, names)]


def _value_names(call, names):
    found = {keyword.arg for keyword in call.keywords if keyword.arg}
    for spread in (keyword.value for keyword in call.keywords if not keyword.arg):
        tables = names.get(spread.id, []) if isinstance(spread, ast.Name) else [spread]
        if len(tables) != 1 or not isinstance(tables[0], ast.Dict):
            return None
        found |= {getattr(key, "value", None) for key in tables[0].keys}
    return found


def message_calls(path, tree):
    for call, names in _calls(tree, "Message"):
        origins = _origins(call.args[0], names)
        literal = all(isinstance(origin, ast.Constant) for origin in origins)
        keys = {origin.value for origin in origins} if literal else set()
        yield Call(f"{path}:{call.lineno}", keys, _value_names(call, names))


def _is_plain_text(node):
    match node:
        case ast.Constant(value=str()) | ast.JoinedStr() | ast.Call(func=ast.Name(id="str")):
            return True
        case ast.BinOp():
            return _is_plain_text(node.left) or _is_plain_text(node.right)
        case ast.Call(func=ast.Attribute(attr="join" | "format")):
            return True
    return False


def plain_errors(path, tree):
    """Where an error is given text in place of a message."""
    for callee, position in (("BoardgenError", 0), ("ValueError", 0), ("bad_option", 1)):
        for call, names in _calls(tree, callee):
            given = call.args[position:][:1] or [
                word.value for word in call.keywords if word.arg == "message"
            ]
            if any(_is_plain_text(origin) for node in given for origin in _origins(node, names)):
                yield f"{path}:{call.lineno}"
