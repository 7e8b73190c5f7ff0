"""Runs the check of the Windows zip under Wine. Wine is not Windows: this shows only that nothing is missing."""

import os
import subprocess
from pathlib import Path

from windows_zip import check, unpacked


def mend_wine(program: Path, scratch: Path) -> None:
    """For what Wine 8 lacks and Windows has. None of this is in the zip."""
    subprocess.run(["wine", "winecfg", "-v", "win10"], check=True)
    (program / "DLLs" / "_wmi.pyd").unlink()
    exports = scratch / "bcryptprimitives.def"
    exports.write_text("LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n")
    library = program / "bcryptprimitives.dll"
    subprocess.run(["x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", library, exports], check=True)


def stop_wine() -> None:
    """It ends the programs of this WINEPREFIX alone."""
    subprocess.run(["wineserver", "--kill"], check=False)
    subprocess.run(["wineserver", "--wait"], check=False)


if __name__ == "__main__":
    with unpacked() as (folder, scratch):
        os.environ |= {
            "WINEPREFIX": str(scratch / "wine"),
            "WINEDEBUG": "-all",
            # numpy needs this Python's own C library, and Wine would offer to download .NET and a browser.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml=",
            "LC_ALL": "C.UTF-8",
        }
        try:
            mend_wine(folder / "program", scratch)
            check(folder, scratch, through=["wine"], stop=lambda _: stop_wine())
        finally:
            stop_wine()
