"""A page as pixels. It is the PDF page, rendered, so the two cannot differ."""

import io

import pypdfium2

from wordgames.drawing.fonts import Fonts
from wordgames.drawing.pdf import pdf_bytes
from wordgames.drawing.pictures import Picture


def png_bytes(page: Picture, fonts: Fonts, dots_per_inch: int = 200) -> bytes:
    document = pypdfium2.PdfDocument(pdf_bytes([page], fonts))
    try:
        image = document[0].render(scale=dots_per_inch / 72, grayscale=True).to_pil()
        png = io.BytesIO()
        image.save(png, "PNG", dpi=(dots_per_inch, dots_per_inch))
    finally:
        document.close()
    return png.getvalue()
