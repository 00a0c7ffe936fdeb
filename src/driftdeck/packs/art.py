"""A designer's own pictures. Content names each by its hash, so it is whole without them."""

import hashlib
import io
import re
import unicodedata
import warnings
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any

from driftdeck.engine.content import PICTURE_HASH
from driftdeck.engine.errors import BadInput, did_you_mean, quote
from driftdeck.packs import limits

if TYPE_CHECKING:
    from PIL.Image import Image

ART = "art"  # the column, and the folder
FORMATS = ("PNG", "JPEG", "WEBP")
BEHIND = "#14182c"  # what a picture's clear parts show
LARGEST_KEPT_AS_SENT = 1_000_000  # bytes

Picture = tuple[str, bytes]  # a hash, and the WebP that has it


def art_key(table: str, row: object) -> str:
    return f"{table}/{row}"


def file_name(picture_hash: str) -> str:
    return f"{picture_hash}.webp"


def read_picture(raw: bytes, name: str) -> Picture:
    """As a small, upright WebP with no metadata. One that is so already is kept, and with it its hash."""
    from PIL import Image

    limits.check_size(name, len(raw))
    too_large = f"{name} has over {limits.MOST_PIXELS // 1_000_000} million pixels, the most that a picture may have."
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(raw), formats=FORMATS) as image:
            if image.width * image.height > limits.MOST_PIXELS:
                raise BadInput(too_large)
            image.load()
            if not _is_plain(image, raw):
                _flattened(image).save(saved := io.BytesIO(), "WEBP", quality=85)
                raw = saved.getvalue()
    except BadInput:
        raise
    except Image.DecompressionBombError:
        raise BadInput(too_large) from None
    except Exception:  # Pillow's decoders have no one error for a damaged file
        raise BadInput(f"{name} is damaged, or is not a PNG, JPEG or WebP picture.") from None
    return hashlib.sha256(raw).hexdigest()[:32], raw


def _is_plain(image: "Image", raw: bytes) -> bool:
    """Whether the file is one chunk of lossy WebP, and nothing else."""
    is_one_chunk = raw[8:16] == b"WEBPVP8 " and len(raw) - 20 - int.from_bytes(raw[16:20], "little") in (0, 1)
    return is_one_chunk and len(raw) <= LARGEST_KEPT_AS_SENT and max(image.size) <= limits.LONGEST_PICTURE_SIDE


def _flattened(image: "Image") -> "Image":
    from PIL import Image, ImageOps

    if image.mode == "I;16":  # which `convert` would turn white
        image = image.point(lambda level: level / 256)
    image = ImageOps.exif_transpose(image).convert("RGBA")
    image.thumbnail((limits.LONGEST_PICTURE_SIDE, limits.LONGEST_PICTURE_SIDE))
    flat = Image.new("RGB", image.size, BEHIND)
    flat.paste(image, mask=image)
    return flat


def with_art(pack: Any, key: str, picture: Picture | None) -> Any:
    """The `Pack` with one row's picture set, or with None taken away."""
    art = {each: used for each, used in pack.content.art.items() if each != key}
    art |= {key: picture[0]} if picture else {}
    content = pack.content.model_copy(update={"art": dict(sorted(art.items()))})
    return replace(pack, content=content, pictures={**pack.pictures, **dict([picture] if picture else [])})


class ArtFolder:
    """`pictures` has those that cells have named so far."""

    def __init__(self, files: Mapping[str, Callable[[], bytes]]) -> None:
        self.pictures: dict[str, bytes] = {}
        self._files = files
        self._names = {_folded(PurePosixPath(name).stem): name for name in files}
        self._names |= {_folded(name): name for name in files}
        self._hashes: dict[str, str] = {}

    def hash_of(self, cell: str) -> str:
        """An exported cell names its picture by hash, which a server may know though the file is not here."""
        written = PurePosixPath(cell.replace("\\", "/")).name
        name = written if written in self._files else self._names.get(_folded(written))
        if name is None:
            if exported := re.fullmatch(rf"({PICTURE_HASH})\.webp", written):
                return exported[1]
            advice = (
                did_you_mean(written, self._files) if self._files else " To upload pictures, zip them with the pack."
            )
            raise BadInput(f"{quote(written)} is not in the pack's {ART} folder.{advice}")
        if name not in self._hashes:
            if len(self._hashes) >= limits.MOST_PICTURES:
                raise BadInput(f"A pack may have {limits.MOST_PICTURES} pictures.")
            picture_hash, raw = read_picture(self._files[name](), quote(name))
            self._hashes[name], self.pictures[picture_hash] = picture_hash, raw
        return self._hashes[name]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
