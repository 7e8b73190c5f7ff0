"""Makes the emoji picker's word list again: `python -m scripts.emoji_words FOLDER`.

FOLDER is the unpacked npm package cldr-annotations-full, which is Unicode's own edition of the data.
"""

import json
import sys
from pathlib import Path

from emoji import EMOJI_DATA

from boardgen._common.messages import LANGUAGES
from boardgen._designer.emoji_search import WORDS
from boardgen._drawing.pictures.openmoji import AS_PICTURE, is_emoji


def main(folder: Path) -> None:
    files = (folder / "annotations" / language / "annotations.json" for language in LANGUAGES)
    tables = [json.loads(file.read_bytes())["annotations"]["annotations"] for file in files]
    licence = (folder / "LICENSE").read_text(encoding="utf-8")
    lines = [
        f"# Each emoji's name|keywords in {', '.join(LANGUAGES)}. Made by scripts/emoji_words.py from Unicode CLDR.",
        f"# {next(line for line in licence.splitlines() if line.startswith('Copyright'))}",
        *(f"# {line}".strip() for line in licence[licence.index("UNICODE LICENSE V3") :].splitlines()),
    ]
    for sign in dict.fromkeys(each.replace(AS_PICTURE, "") for each in sorted(EMOJI_DATA)):
        if is_emoji(sign) and all("tts" in table.get(sign, ()) for table in tables):
            columns = (
                f"{table[sign]['tts'][0]}|{' '.join(table[sign].get('default', ()))}" for table in tables
            )
            lines.append("\t".join([sign, *columns]))
    WORDS.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
