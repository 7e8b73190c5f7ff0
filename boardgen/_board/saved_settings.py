"""The settings that a board file keeps for each job, so that a print can be made again."""

from collections.abc import Mapping
from pathlib import PurePath
from typing import Any

from boardgen._rules.pace import Pace

#: By job, then by option. A file stands as an object: see `_api/reuse.py`.
Settings = Mapping[str, Mapping[str, Any]]
#: Beside the jobs: the designer's whole form. No other file takes it over.
DESIGNER = "designer"


def uploads_inside(settings: Settings) -> dict[str, Any]:
    """By option: the files that a saved design holds in its form, to which its job's settings only point."""
    try:
        form = settings[DESIGNER]["form"]
        options = {**form["values"].get("shared", {}), **form["values"].get(form["view"], {})}
        options["photo"] = form.get("photo")
    except (AttributeError, LookupError, TypeError):  # No design, or a damaged one.
        return {}
    return {name: value for name, value in options.items() if isinstance(value, dict) and "data" in value}


def without_private_names(option: str, saved: Any) -> Any:
    """A saved file's entry without its folder, or a price list's name, since board files get passed on."""
    if not isinstance(saved, dict) or "sha256" not in saved:
        return saved
    name = str(saved.get("name"))
    return {
        "name": f"prices{PurePath(name).suffix}" if option == "prices" else name,
        "sha256": saved["sha256"],
    }


def carried_over(earlier: Settings, earlier_pace: Pace, pace: Pace) -> Settings:
    """For a file that takes another pace: each earlier job keeps the one that it was made at."""

    def kept(job: str) -> dict[str, Any]:
        now = pace.for_job(job).as_options()
        whole = {**earlier_pace.for_job(job).as_options(), **earlier[job]}
        return {
            name: without_private_names(name, value)
            for name, value in whole.items()
            if name not in now or now[name] != value
        }

    return {job: kept(job) for job in earlier if job != DESIGNER}
