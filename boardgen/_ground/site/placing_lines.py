"""A place, as a site file writes it."""

from boardgen._ground.site.site import Site, Spot


def _figure(number: float) -> str:
    return f"{round(number, 4) + 0.0:.10g}"


def written(spot: Spot) -> str:
    return f"[{_figure(spot[0] / 1000)}, {_figure(spot[1] / 1000)}]"


def placing_lines(site: Site, corner: Spot, degrees: float) -> list[str]:
    """They put corner A there. `--area` has no file to add them to, so it gets a whole one."""
    width, depth = (_figure(each / 1000) for each in site.outline.bounds[2:])
    area = [f"width = {width}", f"depth = {depth}", 'clearance = "0m"'] if site.option == "area" else []
    return [*area, "[board]", f"corner_a = {written(corner)}", f"turn = {_figure(degrees % 360)}"]
