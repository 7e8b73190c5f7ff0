"""A theme's files, whether they come as a name, a TOML file, a folder or a zip."""

import hashlib
import io
import os
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice, takewhile
from pathlib import Path, PurePosixPath, PureWindowsPath

from boardgen._common.bundled import TEMPLATES
from boardgen._common.errors import BoardgenError, bad_option, shorten
from boardgen._common.files import MEGABYTE, File, Source, read_file
from boardgen._common.messages import Listed, Message
from boardgen._common.templates import MOST_TEMPLATE_BYTES, THEME_FILE, template_names
from boardgen._themes.theme_slots import JUMP_FILE, RASTER_SLOTS, is_misspelt_slot, nearest_name, slot_of

MOST_FILES, MOST_ENTRIES, DEEPEST = 200, 2000, 4
MOST_BYTES = 40 * MEGABYTE
_MOST_NAMED = 8
_RASTERS = (".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif")
_PICTURES = (".svg", *_RASTERS, ".gif", ".bmp", ".tif", ".tiff", ".svgz", ".avif")
_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")
#: Notepad adds the second ending unseen.
_SETTINGS = (THEME_FILE, f"{THEME_FILE}.txt")

#: By path with forward slashes: what reads the file, stopping soon after `MOST_BYTES`.
_Entries = Mapping[str, Callable[[], bytes]]


@dataclass(frozen=True)
class ThemeFolder:
    """`pictures` are by slot. `jump` holds the keys for the body of a jump downwards."""

    name: str
    settings: File | None
    pictures: Mapping[str, File]
    jump: File | None = None
    warnings: tuple[Message, ...] = ()
    is_bundled: bool = False

    def contents(self) -> dict[str, bytes]:
        """Under tidy names, and without what is not used."""
        named = {slot + _ending(file.name): file for slot, file in sorted(self.pictures.items())}
        files = {THEME_FILE: self.settings, **named, JUMP_FILE: self.jump}
        return {name: file.data for name, file in files.items() if file}

    def checksum(self) -> str:
        sums = (name.encode() + hashlib.sha256(data).digest() for name, data in self.contents().items())
        return hashlib.sha256(b"".join(sums)).hexdigest()

    def cleaned(self) -> "ThemeFolder":
        """The theme with no metadata in its pictures, for a copy that may be passed on."""
        from boardgen._drawing.pictures.clean_pictures import clean_picture

        pictures = {
            slot: File(each.name, clean_picture(each, "theme")) for slot, each in self.pictures.items()
        }
        return replace(self, pictures=pictures)

    def as_file(self) -> File:
        """A zip, unless there are settings alone."""
        if self.settings and not (self.pictures or self.jump):
            return self.settings
        return File(f"{PureWindowsPath(self.name).stem or 'theme'}.zip", zipped(self.contents()))


def zipped(contents: Mapping[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in contents.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def _refusal(message: Message, name: str) -> BoardgenError:
    return BoardgenError(message.at(name), "theme")


def _ending(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def _is_hidden(name: str) -> bool:
    return any(step.startswith(".") or step.lower() in _SYSTEM_FILES for step in name.split("/"))


@cache
def bundled_files(folder: Path, prefix: str = "") -> tuple[Mapping[str, File], File | None]:
    """The pictures by slot, and any jump.toml. Ours need no checking."""
    paths = {prefix + path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*.*"))}
    files = {name: File(name, path.read_bytes()) for name, path in paths.items()}
    return {name[:-4]: file for name, file in files.items() if name.endswith(".svg")}, files.get(JUMP_FILE)


def _bundled(name: str) -> ThemeFolder:
    folder = TEMPLATES / "themes" / name
    settings = read_file(folder / THEME_FILE, MOST_TEMPLATE_BYTES, "theme")
    return ThemeFolder(name, settings, *bundled_files(folder), is_bundled=True)


def _disk_bytes(path: Path) -> bytes:
    return read_file(path, MOST_BYTES, "theme").data


def _walk(folder: Path, depth: int = 0) -> Iterator[Path]:
    for path in folder.iterdir():
        if not _is_hidden(path.name):
            yield path
            if depth <= DEEPEST and path.is_dir():
                yield from _walk(path, depth + 1)


def _check_listing(names: list[str], name: str) -> None:
    if len(names) > MOST_ENTRIES:
        raise _refusal(Message("themes.many_files", most=MOST_FILES), name)
    if any(each.count("/") > DEEPEST for each in names):
        raise _refusal(Message("themes.too_deep", most=DEEPEST), name)


def _on_disk(folder: Path, name: str) -> _Entries:
    try:
        paths = {
            path.relative_to(folder).as_posix(): path for path in islice(_walk(folder), MOST_ENTRIES + 1)
        }
        _check_listing(list(paths), name)
        return {each: partial(_disk_bytes, path) for each, path in paths.items() if path.is_file()}
    except OSError:
        raise _refusal(Message("files.no_permission"), name) from None


def _beside(folder: Path) -> _Entries:
    """The files round a lone theme.toml. It may lie on a desktop, so only up/ and down/ are entered."""
    paths: list[Path] = []
    with suppress(OSError):
        for path in folder.iterdir():
            paths += path.iterdir() if path.name.lower() in ("up", "down") and path.is_dir() else [path]
    names = {path.relative_to(folder).as_posix(): path for path in paths if os.path.isfile(path)}  # noqa: PTH113
    return {name: partial(_disk_bytes, path) for name, path in names.items() if not _is_hidden(name)}


def _in_zip(file: File) -> _Entries:
    damaged = _refusal(Message("themes.damaged_zip"), file.name)

    def read(entry: zipfile.ZipInfo) -> bytes:
        # Other methods unpack whole blocks, however little is asked for.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged
        try:
            with archive.open(entry) as stream:
                return stream.read(MOST_BYTES + 1)
        except Exception:  # A password or a damaged entry raises many types.
            raise damaged from None

    try:
        archive = zipfile.ZipFile(io.BytesIO(file.data))
    except Exception:
        raise damaged from None
    listed = {
        each.filename.replace("\\", "/").removeprefix("./").lstrip("/"): each for each in archive.filelist
    }
    shown = [name for name in listed if name and not name.endswith("/") and not _is_hidden(name)]
    _check_listing(shown, file.name)
    return {name: partial(read, listed[name]) for name in shown}


def _settings_among(entries: _Entries, name: str) -> str | None:
    found = [each for each in entries if PurePosixPath(each).name.lower() in _SETTINGS] or [
        each for each in entries if _ending(each) == ".toml" and not each.lower().endswith("jump.toml")
    ]
    top = sorted(each for each in found if each.count("/") == min(other.count("/") for other in found))
    if len(top) > 1:
        raise _refusal(Message("themes.several", names=Listed(map(shorten, top[:_MOST_NAMED]), None)), name)
    return top[0] if top else None


def _root(entries: _Entries, settings: str | None) -> str:
    """The folders that wrap the theme's own, with a slash at the end."""
    if settings:
        return settings[: settings.rfind("/") + 1]
    folders = (each.split("/")[:-1] for each in entries if _ending(each) in _PICTURES)
    shared = takewhile(lambda steps: len(set(steps)) == 1, zip(*folders, strict=False))
    return "".join(f"{step}/" for step, *_ in shared if step.lower() not in ("up", "down"))


def _sorted_out(names: list[str], root: str, is_shared: bool) -> tuple[dict[str, str], dict[str, Message]]:
    """The name that fills each slot, and why each other picture is left out."""
    chosen: dict[str, str] = {}
    left_out, strays = {}, []
    # A photograph that is dropped into a copied theme is meant to replace the drawing.
    for name in sorted(names, key=lambda name: (_ending(name) == ".svg", name)):
        slot, ending = slot_of(name.removeprefix(root)) if name.startswith(root) else None, _ending(name)
        if slot is None:
            strays += [name] if ending in _PICTURES else []
        elif slot in chosen:
            left_out[name] = Message("themes.twice", other=shorten(chosen[slot]))
        elif ending == ".svg" or (ending in _RASTERS and slot in RASTER_SLOTS):
            chosen[slot] = name
        elif slot in RASTER_SLOTS:
            left_out[name] = Message("themes.not_a_picture")
        else:
            left_out[name] = Message("themes.not_svg")
    if is_shared and not chosen:
        strays = list(filter(is_misspelt_slot, strays))
    for name in strays:
        left_out[name] = Message("themes.no_slot", nearest=shorten(nearest_name(name.removeprefix(root))))
    return chosen, left_out


def _gathered(name: str, entries: _Entries, given: File | None = None) -> ThemeFolder:
    """`given` is the theme.toml that the user named, if `entries` are only what lies round it."""
    settings = None if given else _settings_among(entries, name)
    root = "" if given else _root(entries, settings)
    chosen, left_out = _sorted_out([each for each in entries if each != settings], root, bool(given))
    jump = next((each for each in entries if each.lower() == root.lower() + JUMP_FILE), None)
    if not (given or settings or chosen or jump):
        raise _refusal(Message("themes.empty"), name)
    if len(chosen) > MOST_FILES:
        raise _refusal(Message("themes.many_files", most=MOST_FILES), name)

    def place(each: str) -> str:
        return shorten(PurePosixPath(name, each), 300)

    files, total = {}, 0
    for each in filter(None, (settings, jump, *chosen.values())):
        file = File(place(each), entries[each]())
        if (total := total + len(file.data)) > MOST_BYTES:
            raise _refusal(Message("themes.heavy", most=MOST_BYTES // MEGABYTE), name)
        files[each] = read_file(file, MOST_TEMPLATE_BYTES, "theme") if each in (settings, jump) else file
    warnings = [why.at(place(each)) for each, why in islice(left_out.items(), _MOST_NAMED)]
    if len(left_out) > _MOST_NAMED:
        warnings.append(Message("themes.more_left_out", count=len(left_out) - _MOST_NAMED).at(name))
    pictures = {slot: files[each] for slot, each in chosen.items()}
    return ThemeFolder(
        name, files[settings] if settings else given, pictures, files.get(jump or ""), (*warnings,)
    )


def _as_folder(source: Source) -> Path | None:
    with suppress(OSError, ValueError, RuntimeError):
        if not isinstance(source, File) and (path := Path(source).expanduser()).is_dir():
            return path
    return None


def read_theme_folder(source: Source) -> ThemeFolder:
    """A bundled theme's name wins over a folder that is called the same."""
    names = template_names("themes")
    if isinstance(source, str) and source.strip().lower() in names:
        return _bundled(source.strip().lower())
    if folder := _as_folder(source):
        return _gathered(shorten(source, 200), _on_disk(folder, shorten(source, 200)))
    if isinstance(source, str) and not any(mark in source for mark in "./\\"):
        raise bad_option(
            "theme", Message("files.no_template", given=shorten(source), choices=Listed(names, "or"))
        )
    file = read_file(source, MOST_BYTES, "theme")
    if file.data.startswith((b"PK\x03\x04", b"PK\x05\x06")) or _ending(file.name) == ".zip":
        return _gathered(file.name, _in_zip(file))
    file = read_file(file, MOST_TEMPLATE_BYTES, "theme")
    if (file.path or PureWindowsPath(file.name)).name.lower() not in _SETTINGS:
        return ThemeFolder(file.name, file, {})
    sent: _Entries = {
        name.replace("\\", "/"): partial(bytes, data) for name, data in file.attachments.items()
    }
    around: _Entries = {**(_beside(file.path.parent) if file.path else {}), **sent}
    return _gathered(PureWindowsPath(file.name).parent.as_posix(), around, file)
