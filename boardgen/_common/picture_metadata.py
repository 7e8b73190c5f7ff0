"""A JPEG or PNG cut down to its pixels, without decoding them, so that nothing is lost."""

import re

_JFIF = b"\xff\xe0\x00\x10JFIF\0\x01\x01\0\0\x01\0\x01\0\0"
_APP0, _ADOBE, _SCAN, _END = 0xE0, 0xEE, 0xDA, 0xD9
#: Within a scan, 0xff is followed by a zero or a restart code.
_MARKER = re.compile(rb"\xff[^\0\x01\xd0-\xd8\xff]")
_PNG_PIXEL_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT")
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"


def bare_jpeg(data: bytes) -> bytes:
    """Without EXIF, XMP, IPTC, profile, thumbnails, comments and whatever follows the picture."""
    kept, at = [data[:2]], 2
    while (marker := _MARKER.search(data, at)) and (kind := marker[0][1]) != _END:
        start = marker.start()
        at = marker.end() + int.from_bytes(data[start + 2 : start + 4])
        if kind == _SCAN:
            following = _MARKER.search(data, at)
            at = following.start() if following else len(data)
        # These two say how the channels stand for colours.
        if kind == _APP0 and data.startswith(b"JFIF\0", start + 4):
            kept.append(_JFIF)
        elif kind == _ADOBE and data.startswith(b"Adobe", start + 4) and at >= start + 16:
            kept.append(b"\xff\xee\0\x0e" + data[start + 4 : start + 16])
        elif kind < _APP0:
            kept.append(data[start:at])
    return b"".join([*kept, b"\xff\xd9"])


def bare_png(data: bytes) -> bytes:
    """Without text, EXIF, time, profile, private chunks and whatever follows the picture."""
    kept, at = [data[:8]], 8
    while (kind := data[at + 4 : at + 8]) not in (b"IEND", b""):
        start, at = at, at + 12 + int.from_bytes(data[at : at + 4])
        if kind in _PNG_PIXEL_CHUNKS:
            kept.append(data[start:at])
    return b"".join([*kept, _PNG_END])
