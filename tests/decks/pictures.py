"""Pictures, zips and files of every kind that people bring."""

import io
import json
import struct
import zipfile
import zlib

from PIL import ExifTags, Image, ImageDraw

RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 180, 60), (30, 60, 220), (240, 220, 40)
UPRIGHT = (RED, GREEN, BLUE, YELLOW)
"""The quarters of a picture, as one reads."""
PAPER = (251, 241, 220)
SECRET = b"taken-at-home"
# What a camera does to the pixels for each Exif orientation.
AS_STORED = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def quartered(size=(80, 120), colours=UPRIGHT, mode="RGB"):
    image, (width, height) = Image.new(mode, size), size
    for n, colour in enumerate(colours):
        left, top = n % 2 * (width // 2), n // 2 * (height // 2)
        ImageDraw.Draw(image).rectangle((left, top, width, height), colour)
    return image


def encoded(image, kind="JPEG", **how):
    image.save(buffer := io.BytesIO(), kind, **how)
    return buffer.getvalue()


def numbered(number, size=(80, 120)):
    """A different picture for each number."""
    image = quartered(size)
    ImageDraw.Draw(image).text((2, 2), str(number))
    return encoded(image, "PNG")


def album(count, start=0):
    return {f"photo {n}.png": numbered(n) for n in range(start, start + count)}


def photo(orientation, kind="JPEG"):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.Base.ImageDescription] = SECRET.decode()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (56.0, 57.0, 0.0)
    image = quartered().transpose(AS_STORED[orientation]) if orientation > 1 else quartered()
    return encoded(image, kind, exif=exif, comment=SECRET)


def every_kind():
    """By file name: the file, then the size and the quarters of the card that it must make."""
    plain = (80, 120), UPRIGHT
    clear = quartered(colours=((0, 0, 0, 0), GREEN, BLUE, YELLOW), mode="RGBA")
    deep = quartered(colours=(0, 0x4000, 0x8000, 0xFFFF), mode="I").convert("I;16")
    greys = tuple((grey,) * 3 for grey in (0, 64, 128, 255))
    return {
        **{
            f"turned-{n}.{kind}": (photo(n, kind), *plain)
            for n in range(1, 9)
            for kind in ("jpeg", "webp", "png")
        },
        "turned.avif": (photo(5, "AVIF"), *plain),
        "progressive.jpg": (encoded(quartered(), progressive=True), *plain),
        "cmyk.jpg": (encoded(quartered().convert("CMYK")), *plain),
        "clear.png": (encoded(clear, "PNG"), (80, 120), (PAPER, GREEN, BLUE, YELLOW)),
        "deep.png": (encoded(deep, "PNG"), (80, 120), greys),
        "lossy.webp": (encoded(quartered(), "WEBP"), *plain),
        "lossless.webp": (encoded(quartered(), "WEBP", lossless=True), *plain),
        "clear.webp": (encoded(clear, "WEBP"), (80, 120), (PAPER, GREEN, BLUE, YELLOW)),
        "moving.gif": (
            encoded(quartered(), "GIF", save_all=True, append_images=[Image.new("RGB", (80, 120))]),
            *plain,
        ),
        "new.avif": (encoded(quartered(), "AVIF"), *plain),
        "old.bmp": (encoded(quartered(), "BMP"), *plain),
        "really-a-png.jpg": (numbered(1), *plain),
        "no-extension": (numbered(2), *plain),
        "SHOUTING.PNG": (numbered(3), *plain),
        "写真 صورة Ünï 🦊 <b>&.png": (numbered(4), *plain),
        "48-megapixels.jpg": (encoded(quartered((8000, 6000))), (1200, 900), UPRIGHT),
        "panorama.jpg": (encoded(quartered((12000, 1000))), (1200, 100), UPRIGHT),
    }


def png_claiming(width, height):
    """A small file whose header gives any size."""
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    data = numbered(0)
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def misfits():
    """By file name: the file, and the cause of its refusal."""
    heic = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic\0\0\0\x14ispe\0\0\0\0" + struct.pack(">II", 40, 30)
    return {
        "iphone.HEIC": (heic, "picture-heic"),
        "empty.jpg": (b"", "save-empty"),
        "garbled.png": (numbered(0)[:33] + b"\x07" * 99, "picture-damaged"),
        "cut-short.jpg": (photo(1)[:30], "picture-damaged"),
        "notes.txt": (b"BMW for sale, ask Ada", "not-a-picture"),
        "letter.docx": (
            zipped({"[Content_Types].xml": b"", "a.png": numbered(9)}),
            "not-a-picture",
        ),
        "vast.png": (png_claiming(11_000, 11_000), "too-many-pixels"),
        "half.zip": (zipped(album(2))[:300], "zip-damaged"),
        "squeezed.zip": (zipped(album(2), zipfile.ZIP_LZMA), "zip-compression"),
        "locked.zip": (zip_with_password(), "zip-password"),
        "climber.zip": (zipped({**album(2), "a/../../b.png": numbered(8)}), "path-climbs"),
        "bomb.zip": (zip_claiming(600 * 2**20, members=2), "zip-too-large"),
        "crowd.zip": (zipped(listing([{"image": "a.png"}] * 1001)), "too-many-cards"),
    }


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, data in files.items():
            archive.writestr(zipfile.ZipInfo(path), data, method)
    return buffer.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def zip_claiming(size, members=1):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for n in range(members):
            archive.writestr(f"{n}.png", numbered(n))
            archive.getinfo(f"{n}.png").file_size = size
    return buffer.getvalue()


def zip_with_password():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("a.png", numbered(0))
        archive.getinfo("a.png").flag_bits |= 1
    return buffer.getvalue()


def listing(cards, name="Zoë’s zoo", **more):
    text = json.dumps({"name": name, "cards": cards, **more}, ensure_ascii=False, indent=1)
    return {"deck.json": text.encode()}


ZOO = [
    {"id": "fox", "image": "fox.png", "description": "A fox in the snow"},
    {"id": "elk", "image": "wild/élan.png", "description": "Un élan"},
]


def zoo_zips():
    """One deck, zipped cleanly and as each system would."""
    text, fox, elk = listing(ZOO)["deck.json"], numbered(1), numbered(2)
    windows = {
        "Zoo\\": b"",
        "Zoo\\deck.json": b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"),
        "Zoo\\FOX.PNG": fox,
        "Zoo\\wild\\élan.png": elk,
        "Zoo\\Thumbs.db": b"\xd0\xcf",
        "Zoo\\desktop.ini": b"[.ShellClassInfo]",
    }
    mac = {
        "Decks/Zoo/": b"",
        "Decks/Zoo/deck.json": text,
        "Decks/Zoo/fox.png": fox,
        "Decks/Zoo/wild/e??lan.png": elk,
        "Decks/Zoo/.DS_Store": b"\0\0\0\1Bud1",
        "__MACOSX/Decks/Zoo/._fox.png": b"\0\5\x16\7",
        "__MACOSX/Decks/Zoo/._deck.json": b"\0\5\x16\7",
    }
    return {
        "clean": zipped({"deck.json": text, "fox.png": fox, "wild/élan.png": elk}),
        "windows": zipped(windows),
        # macOS splits an accent from its letter, and does not mark the name as UTF-8.
        "mac": zipped(mac).replace(b"e??lan", "e\u0301lan".encode()),
    }


def assert_card(data, size, quarters, name=""):
    """A JPEG of that size and those colours, which says nothing of where it came from."""
    image = Image.open(io.BytesIO(data))
    assert (image.format, image.size) == ("JPEG", size), name
    assert not image.getexif(), name
    assert SECRET not in data, name
    for n, wanted in enumerate(quarters):
        found = image.getpixel((size[0] * (1 + n % 2 * 2) // 4, size[1] * (1 + n // 2 * 2) // 4))
        assert max(abs(a - b) for a, b in zip(found, wanted, strict=True)) < 24, (name, n, found)
