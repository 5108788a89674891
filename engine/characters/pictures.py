"""Making a character's small square picture of an upload."""

import math
import re
from io import BytesIO

from PIL import ExifTags, Image, ImageOps
from PIL.GifImagePlugin import GifImageFile
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from engine import limits
from engine.refusal import Refusal

SIDE = 256

# Not Image.open, which has a limit on pixels of its own, and calls a damaged file an unknown one.
_READERS: dict[bytes, type[ImageFile]] = {
    rb"\x89PNG": PngImageFile,
    rb"\xff\xd8\xff": JpegImageFile,
    rb"RIFF....WEBP": WebPImageFile,
    rb"GIF8[79]a": GifImageFile,
}
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By EXIF's orientation. ImageOps.exif_transpose would copy the picture at its full size."""


def check_size(size: int) -> None:
    if size > limits.PICTURE:
        megabytes = math.ceil(10 * size / 2**20) / 10
        raise Refusal(
            f"A picture can be {limits.PICTURE // 2**20} MB at most; this has {megabytes} MB. "
            "Upload a smaller one."
        )


def squared(data: bytes) -> bytes:
    """The middle of its first frame, upright, as a PNG with no metadata. It is slow."""
    check_size(len(data))
    reader = next((r for start, r in _READERS.items() if re.match(start, data, re.DOTALL)), None)
    if reader is None:
        raise Refusal("That file is not a PNG, JPEG, WebP or GIF picture. Save it as one of those.")
    try:
        with reader(file := BytesIO(data)) as image:
            _limit_pixels(image, data[: file.tell()])
            square = _square(image)
    except Refusal:
        raise
    except Exception:  # Pillow's decoders raise errors of many kinds
        raise Refusal(
            f"That {reader.format} file is damaged or cut short. Save it again, and upload that."
        ) from None
    square.info.clear()
    square.save(png := BytesIO(), "PNG")
    return png.getvalue()


def _limit_pixels(image: ImageFile, header: bytes) -> None:
    """Before any is decoded, since a few kilobytes can ask for gigabytes."""
    width, height = image.size
    image.draft(None, (SIDE, SIDE))
    scaled = _is_one_scan(image, header) and image.width * image.height <= limits.PIXELS
    if width * height > (most := limits.PHOTO_PIXELS if scaled else limits.PIXELS):
        raise Refusal(
            f"That picture has too many pixels: {width:,} by {height:,}. "
            f"Scale it down to {most // 10**6} megapixels or fewer."
        )


def _is_one_scan(image: ImageFile, header: bytes) -> bool:
    """Any other JPEG takes the memory of its full size, however small its draft."""
    if not isinstance(image, JpegImageFile) or image.info.get("progressive"):
        return False
    return header[-8 - 2 * image.layers :].startswith(b"\xff\xda")  # a scan of all its layers


def _square(image: Image.Image) -> Image.Image:
    turn = _UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    if image.mode == "I;16":  # converting would clip it to white
        image = image.point(lambda level: level / 256)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    square = ImageOps.fit(image, (SIDE, SIDE), Image.Resampling.LANCZOS)
    return square if turn is None else square.transpose(turn)
