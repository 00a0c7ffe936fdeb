import io

from PIL import Image

GAME = "planet-plunder"


def picture(kind="PNG", mode="RGB", size=(60, 40), **saving):
    image = Image.new("1", size) if mode == "1" else Image.new("RGB", size, "red").convert(mode)
    image.save(raw := io.BytesIO(), kind, **saving)
    return raw.getvalue()


def pack_with_art(parent, rows="Mars,red.png\n"):
    (parent / "pack/art").mkdir(parents=True)
    (parent / "pack/art/red.png").write_bytes(picture())
    (parent / "pack/planets.csv").write_text(f"name,art\n{rows}")
    return parent / "pack"
