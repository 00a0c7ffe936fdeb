"""QR codes."""

import io

import segno
from markupsafe import Markup


def qr_code(address: str) -> Markup:
    """An SVG that takes the size that it is given."""
    file = io.BytesIO()
    segno.make_qr(address).save(file, kind="svg", dark="#070a1c", light="#fff", omitsize=True, xmldecl=False)
    return Markup(file.getvalue().decode())
