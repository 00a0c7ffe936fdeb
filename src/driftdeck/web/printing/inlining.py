"""Makes a page stand alone: its styles, fonts and pictures go inside it."""

import base64
import posixpath
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from driftdeck.games import find_box

STATIC = Path(__file__).parents[1] / "static"
TYPES = {".svg": "image/svg+xml", ".woff2": "font/woff2", ".png": "image/png"}
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
REFERENCE = re.compile(r"""@import "(?P<sheet>[^"]+)";|url\("(?P<file>(?!data:|#)[^"]+)"\)""")
OWN_ART = re.compile(r'<span class="own-art" style="background-image: url\(/static/art/(\w+)\.webp\)">')


def styles_of(addresses: Iterable[str]) -> str:
    """Without the rules for sizes of screen, so that a piece is the same in any window and on any paper."""
    return _without_media("\n".join(map(_stylesheet, addresses)))


def with_pictures(page: str, pictures: Mapping[str, bytes]) -> str:
    """Each picture goes in once, however many cards show it."""
    used = sorted(set(OWN_ART.findall(page)) & pictures.keys())
    rules = "".join(f".art-{each}{{background-image:{_data_url(pictures[each], 'image/webp')}}}" for each in used)
    return OWN_ART.sub(r'<span class="own-art art-\1">', page).replace("</style>", f"{rules}</style>", 1)


def _stylesheet(address: str) -> str:
    def inlined(found: re.Match[str]) -> str:
        target = posixpath.join(posixpath.dirname(address), found["sheet"] or found["file"])
        if found["sheet"]:
            return _stylesheet(target)
        return _data_url(_file(target).read_bytes(), TYPES[_file(target).suffix])

    return REFERENCE.sub(inlined, COMMENT.sub("", _file(address).read_text("utf-8")))


def _file(address: str) -> Path:
    match address.removeprefix("/static/").split("/"):
        case ["games", game, *rest]:
            return find_box(game).folder.joinpath("static", *rest)
        case parts:
            return STATIC.joinpath(*parts)


def _data_url(raw: bytes, kind: str) -> str:
    return f'url("data:{kind};base64,{base64.b64encode(raw).decode()}")'


def _without_media(styles: str) -> str:
    kept, depth, skipping = [], 0, False
    for each in re.split(r"(@media\b|[{}])", styles):
        skipping = skipping or each == "@media"
        if not skipping:
            kept.append(each)
        elif each in ("{", "}"):
            depth += 1 if each == "{" else -1
            skipping = depth > 0
    return "".join(kept)
