"""Speed and memory, each beside its baseline from the same run: `python -m tests.benchmark`.

`python -m tests.benchmark sweep` reads 1,200 designed boards back from their SVG instead.
Peak memory needs Linux or macOS.
"""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from boardgen import File
from boardgen._common.wording import load_wording
from boardgen._tasks.loading import load_tasks
from tests.benchmark_staff_room import measure_staff_room
from tests.support.making import ILLUSTRATED, ROOT, SAMPLES, make, saved_board
from tests.support.plain_game import PlainGame
from tests.support.question_files import QUESTION_FILES
from tests.support.site_sweep import site_sweep
from tests.support.svg_reading import Layout, lesson_faults

BASELINE = "import reportlab.pdfgen.canvas, shapely, typer, pydantic"
SHAPES = ("grid", "trail", "spiral")
# A small process starts each one, since a child begins with its parent's peak memory.
METER = """
import os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3), status)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(*arguments, runs=3, statuses=(0,)):
    """The median time and the highest peak of a Python process, start-up included."""
    measured = []
    for _ in range(runs):
        printed = subprocess.check_output(
            [sys.executable, "-c", METER, sys.executable, *arguments], text=True
        )
        seconds, megabytes, status = map(float, printed.split())
        assert os.waitstatus_to_exitcode(int(status)) in statuses, arguments
        measured.append((seconds, megabytes))
    return Cost(statistics.median(each[0] for each in measured), max(each[1] for each in measured))


def command(line, runs=3, status=0):
    return cost("-m", "boardgen", *line.split(), runs=runs, statuses=(status,))


def baseline():
    return cost("-c", BASELINE, runs=7).seconds


def beside_the_baseline(line, runs=7):
    """In turns, since a shared machine's speed drifts within a minute."""
    pairs = [(cost("-c", BASELINE, runs=1).seconds, command(line, 1)) for _ in range(runs)]
    base, costs = zip(*pairs, strict=True)
    seconds, megabytes = zip(*costs, strict=True)
    return statistics.median(base), Cost(statistics.median(seconds), max(megabytes))


def row(job, seconds, megabytes, ratio, target):
    print(
        f"| {job} | {seconds:.2f} | {f'{megabytes:.0f}' if megabytes else ''} | {ratio} | {target} |",
        flush=True,
    )


def printing():
    base, board = beside_the_baseline("pdf --size A3 --squares 100 --theme plain")
    row("Import baseline", base, 0, "", "")
    row("A3 board, `plain`", *board, f"{board.seconds / base:.1f} × baseline", "3 ×, 150 MB")
    themed = {name: command(f"pdf --size A3 --theme {name} -o {name}.pdf") for name in ILLUSTRATED}
    name, size = max(themed, key=themed.get), max(Path(f"{name}.pdf").stat().st_size for name in themed) / 1e6
    base, slowest = beside_the_baseline(f"pdf --size A3 --theme {name}")
    job = f"Slowest themed A3 board (`{name}`); the largest is {size:.2f} MB"
    row(job, *slowest, f"{slowest.seconds / base:.1f} × baseline", "5 ×, 1.5 MB")
    large = command("pdf --size A3 --squares 1000 --theme plain")
    row("1,000 squares", *large, f"{large.seconds / board.seconds:.1f} × 100 squares", "10 ×")
    base, lesson = beside_the_baseline("pdf --tasks animals --squares 36 --task-squares all -o animals.pdf")
    size = Path("animals.pdf").stat().st_size / 1e6
    row(f"Picture board, {size:.2f} MB", *lesson, f"{lesson.seconds / base:.1f} × baseline", "5 ×, 1 MB")
    for count in (200, 2000):
        Path(f"{count}.csv").write_text(
            "task;answer\n" + "".join(f"What is {n} and {n}?;{2 * n}\n" for n in range(count))
        )
    few, many = (command(f"pdf --tasks {count}.csv --pack") for count in (200, 2000))
    row("2,000 tasks", *many, f"{many.seconds / few.seconds:.1f} × 200 tasks", "12 ×")
    few, many = command("pdf --width 1m -o few.pdf"), command("pdf --width 3.3m -o many.pdf")
    size = Path("many.pdf").stat().st_size / 1e6
    sheets = [Path(name).read_bytes().count(b"/Type /Page\n") - 2 for name in ("many.pdf", "few.pdf")]
    row(
        f"Poster of {sheets[0]} tiles, {size:.1f} MB",
        *many,
        f"{many.seconds / few.seconds:.1f} × {sheets[1]} tiles",
        "12 ×, 10 MB",
    )


def playing():
    Image.effect_noise((800, 600), 40).convert("RGB").save("photo.jpg")
    for job, options, name in (
        ("Game file, 100 squares", "", "classic.html"),
        ("Game file of `times`", "--tasks times", "times.html"),
        ("Game file of `animals`", "--tasks animals", "animals.html"),
        ("Game file of `count:20`", "--tasks count:20", "count.html"),
        ("Game file with a photo, so as pixels", "--finish-picture photo.jpg", "photo.html"),
        ("Game file, 400 squares, so as pixels", "--squares 400", "large.html"),
    ):
        base, game = beside_the_baseline(f"html {options} -o {name}")
        size = Path(name).stat().st_size / 1e6
        row(f"{job}, {size:.2f} MB", *game, f"{game.seconds / base:.1f} × baseline", "4 ×, 2 MB")


def designing():
    for job, lines, status, target in (
        ("Slowest of `--minutes` 5 to 45", [f"new --minutes {each}" for each in range(5, 46)], 0, 4),
        (
            "Slowest refusal, 100 squares",
            [f"new --minutes {each}" for each in (1, 90, 500)] + ["new --within 2"],
            2,
            4,
        ),
        (
            "Slowest refusal, 1,000 squares",
            [f"new --squares 1000 --minutes {each}" for each in (5, 5000)],
            2,
            10,
        ),
    ):
        slowest = max(lines, key=lambda line: command(line, 1, status))
        base, again = baseline(), command(slowest, 5, status)
        row(job, *again, f"{again.seconds / base:.1f} × baseline", f"{target} ×")


def reading():
    """Inside one process, since start-up would hide how a reader grows."""
    wording, ratios = load_wording("en"), {}
    for name, write in QUESTION_FILES.items():
        files = [File(name, write(count)) for count in (500, 5000)]
        few, many = (
            min(
                timeit.repeat(
                    partial(load_tasks, file, wording, 0), "import gc; gc.enable()", number=1, repeat=5
                )
            )
            for file in files
        )
        assert len(load_tasks(files[1], wording, 0).tasks) == 5000, name
        ratios[name] = many / few, many
    name = max(ratios, key=ratios.get)
    least = min(ratios.values())[0]
    job = f"Reading 5,000 tasks, the steepest of {len(ratios)} kinds ({name})"
    row(job, ratios[name][1], 0, f"{ratios[name][0]:.1f} × 500 tasks; the least is {least:.1f} ×", "12 ×")


def pictures():
    """Cut-outs with transparency, since a PDF stores those pixel by pixel."""
    for folder in ("many", "huge"):
        Path(folder).mkdir()
    for number in range(200):
        cut_out = Image.new("RGBA", (800, 600))
        ImageDraw.Draw(cut_out).ellipse((number, 50, 700, 500), (number, 200, 30))
        cut_out.save(f"many/{number}.png")
    cut_out.resize((8660, 5774)).save("huge/one.png", compress_level=1)
    row("200 pictures of 800 × 600, as a pack", *command("pdf --tasks ./many --pack", 1), "", "300 MB")
    row("A 50-megapixel PNG", *command("pdf --tasks ./huge", 1), "", "400 MB")


def simulating():
    board = saved_board()
    for name, rules in (("classic", {}), ("finnish", {"entry": "six", "finish": "bounce", "capture": True})):
        start = time.perf_counter()
        PlainGame(100, board["snakes"] + board["ladders"], **rules).play_many(20_000)
        plain = (time.perf_counter() - start) * 500
        fast = command(f"simulate --games 10000000 --rules {name}")
        row(
            f"Ten million games, `{name}`",
            *fast,
            f"{plain / fast.seconds:.0f} × as fast as a plain loop",
            "100 ×, 300 MB",
        )


def painting():
    base, usual = beside_the_baseline("yard --width 5m")
    row("5 m yard", *usual, f"{usual.seconds / base:.1f} × baseline", "6 ×, 400 MB")
    base, full = beside_the_baseline("yard --width 5m --style full")
    row("5 m yard, `full`", *full, f"{full.seconds / base:.1f} × baseline", "6 ×, 400 MB")
    four = command("yard --width 5m --area 20x14m --markings snakes,hopscotch,hundred-square,alphabet")
    row("A yard of four games", *four, f"{four.seconds / usual.seconds:.1f} × the 5 m yard", "2 ×, 400 MB")
    large = command("yard --width 15m")
    row("15 m yard", *large, f"{large.seconds / usual.seconds:.1f} × the 5 m yard", "3 ×")


def staff_room():
    measure_staff_room(lambda: cost("-c", BASELINE, runs=1).seconds, row)


def swept(seed):
    shape, choice = SHAPES[seed % 3], seed // 3
    sizes = (12, 20, 36, 49, 64, 81, 12 + seed % 139, 144, 200, 12 + seed % 389)
    squares = 100 if choice % 2 else sizes[choice // 2 % 10]
    made = make(
        "svg", seed=seed, squares=squares, shape=shape, theme=ILLUSTRATED[seed // 6 % len(ILLUSTRATED)]
    )
    board, layout = made.boards[0], Layout(made.files[0].data)
    return {
        "shape": shape,
        "squares": squares,
        "faults": [f"seed {seed}, {shape} of {squares}: {fault}" for fault in layout.faults()],
        "usual": len(board.snakes) == len(board.ladders) == max(1, round(squares * 0.08)),
        "minutes": make("check", board=board).measured.minutes_mean if squares == 100 else None,
        "moved": len(layout.moved_numbers()),
        "gap": layout.least_number_gap(),
    }


def sweep():
    with ProcessPoolExecutor() as pool:
        boards = list(pool.map(swept, range(1200), chunksize=10))
    print("| Shape | Boards | With a fault | Usual count of jumps | Least gap | Numbers moved | Minutes |")
    print("|---|---|---|---|---|---|---|")
    for shape in SHAPES:
        own = [each for each in boards if each["shape"] == shape]
        moved, minutes = (
            [each[key] for each in own if each["squares"] == 100] for key in ("moved", "minutes")
        )
        print(
            f"| {shape} | {len(own)} | {sum(bool(each['faults']) for each in own)} "
            f"| {sum(each['usual'] for each in own)} | {min(each['gap'] for each in own):.2f} "
            f"| {statistics.mean(moved):.1f}, at most {max(moved)} | {min(minutes):.1f} to {max(minutes):.1f} |"
        )
    print(*(fault for each in boards for fault in each["faults"]), sep="\n")


def swept_lesson(seed):
    tasks = ("add:20", "animals", SAMPLES / "tasks" / "science.csv", "clock:15", "money")[seed % 5]
    size = {} if seed % 2 else {"squares": 20 + seed % 41, "task_squares": "all"}
    look = {"theme": ILLUSTRATED[seed // 3 % len(ILLUSTRATED)], "mono": seed % 7 == 0, "square": "29mm"}
    made = make("svg", tasks=tasks, seed=seed, shape=SHAPES[seed % 3], **size, **look)
    return [f"seed {seed}: {fault}" for fault in lesson_faults(made.files[0].data)]


def lesson_sweep():
    with ProcessPoolExecutor() as pool:
        lessons = list(pool.map(swept_lesson, range(90), chunksize=3))
    print(f"{len(lessons)} lessons, {sum(map(bool, lessons))} with a fault")
    print(*(fault for faults in lessons for fault in faults), sep="\n")


def placing_sweep():
    with ProcessPoolExecutor() as pool:
        runs = list(pool.map(site_sweep, (range(first, first + 25) for first in range(0, 200, 25))))
    print(dict(sum((counts for counts, _, _ in runs), Counter())))
    for outcome in ("placed", "refused"):
        times = [
            each for *_, seconds in runs for key, own in seconds.items() if key[0] == outcome for each in own
        ]
        print(f"{outcome}: {statistics.median(times):.1f} s, at most {max(times):.1f} s")
    print(*(fault for _, faults, _ in runs for fault in faults), sep="\n")


if __name__ == "__main__":
    parts = {
        part.__name__: part
        for part in (
            printing,
            playing,
            designing,
            reading,
            pictures,
            simulating,
            painting,
            staff_room,
            sweep,
            lesson_sweep,
            placing_sweep,
        )
    }
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        compileall.compile_dir(ROOT / "boardgen", quiet=1)  # As pip does when it installs.
        if not any(name.endswith("sweep") for name in sys.argv[1:]):
            print("| Job | Seconds | Peak MB | Ratio | Target |\n|---|---|---|---|---|")
        for name in sys.argv[1:] or [name for name in parts if not name.endswith("sweep")]:
            parts[name]()
