"""Sizes, read as tools print them and written as people say them."""

import re

SIZE = r"\d{1,20}(?:[.,]\d{1,3})?(?:[kKMGTPE]i?B?|Bi?)?"

_SIZE = re.compile(r"(\d{1,20}(?:[.,]\d{1,3})?)([KMGTPEB]?)", re.IGNORECASE)


def size_in_bytes(text: str, bare_unit: int = 1) -> int:
    """`bare_unit` is what a number with no suffix counts."""
    if not (match := _SIZE.match(text)):
        return 0
    unit: int = 1024 ** "BKMGTPE".index(match[2].upper()) if match[2] else bare_unit
    return int(float(match[1].replace(",", ".")) * unit)


def size_in_words(size: float) -> str:
    for unit in ("bytes", "KiB", "MiB", "GiB"):
        if size < 1024:
            return f"{round(size, 1):g} {unit}"
        size /= 1024
    return f"{round(size, 1):g} TiB"
