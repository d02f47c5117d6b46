"""Reads and writes zips a member at a time, so that a large one is never in memory."""

import io
import struct
import zipfile
import zlib
from collections.abc import Callable
from functools import partial

from halfsaid.table.decks.files import File, inner_path
from halfsaid.table.decks.limits import LARGEST_PICTURE, MEGABYTE, DeckError

# The list of members is at the end. This much holds some 40,000 of them.
DIRECTORY_BYTES = 4 * MEGABYTE
LONGEST_MEMBER_HEADER = 30 + 2 * 0xFFFF
ENCRYPTED, UTF8_NAME = 0x1, 0x800
# Other methods cannot be stopped at the size that a member claims to have.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
# Office documents and e-books are zips too.
DOCUMENT_MEMBERS = {"[Content_Types].xml", "mimetype"}
DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, RuntimeError, OSError)


class _Window(io.RawIOBase):
    """`zipfile` cannot wait for a read, so it gets a file of which one stretch is at hand."""

    def __init__(self, size: int) -> None:
        self._size, self._at = size, 0
        self.start, self.data = 0, b""

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        self._at = max(0, offset + (0, self._at, self._size)[whence])
        return self._at

    def read(self, size: int = -1, /) -> bytes:
        begin = self._at - self.start
        if begin < 0:
            raise zipfile.BadZipFile
        data = self.data[begin : None if size < 0 else begin + size]
        self._at += len(data)
        return data


async def members_of(file: File) -> list[File]:
    """The files in a zip, as if it were a folder. Nothing is unpacked until one is read."""
    window = _Window(file.size)
    window.start = max(0, file.size - DIRECTORY_BYTES)
    window.data = await file.read(window.start, file.size)
    try:
        archive = zipfile.ZipFile(window)
    except DAMAGE:
        raise DeckError("zip-damaged") from None
    window.data = b""
    if DOCUMENT_MEMBERS.intersection(archive.namelist()):
        raise DeckError("not-a-picture")
    if any(member.flag_bits & ENCRYPTED for member in archive.infolist()):
        raise DeckError("zip-password")
    if any(m.file_size and m.compress_type not in METHODS for m in archive.infolist()):
        raise DeckError("zip-compression")

    async def read(member: zipfile.ZipInfo, start: int, end: int) -> bytes:
        if member.compress_size > LARGEST_PICTURE + MEGABYTE:
            raise DeckError("zip-damaged")
        first = max(0, member.header_offset)
        window.data = await file.read(first, first + LONGEST_MEMBER_HEADER + member.compress_size)
        window.start = first
        try:
            with archive.open(member) as opened:
                return opened.read(end)[start:]
        except DAMAGE:
            raise DeckError("zip-damaged") from None
        finally:
            window.data = b""

    files = []
    for member in archive.infolist():
        name, garbled = _name_of(member)
        path = f"{file.path}/{inner_path(name)}"
        if not name.endswith(("/", "\\")):
            files.append(File(path, member.file_size, partial(read, member), garbled=garbled))
    return files


def _name_of(member: zipfile.ZipInfo) -> tuple[str, bool]:
    """And whether it may be garbled. Unmarked, macOS writes UTF-8 and Windows its code page."""
    if member.flag_bits & UTF8_NAME:
        return member.filename, False
    try:
        return member.filename.encode("cp437").decode(), False
    except UnicodeError:
        return member.filename, True


class _Spool(io.BytesIO):
    """Holds the end of a file whose start has been handed on."""

    handed_on = 0

    def tell(self) -> int:
        return self.handed_on + super().tell()

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        return self.handed_on + super().seek(offset - self.handed_on, whence)

    def take(self) -> bytes:
        data = self.getvalue()
        self.handed_on += len(data)
        self.seek(self.handed_on)
        self.truncate(0)
        return data


class ZipWriter:
    def __init__(self, hand_on: Callable[[bytes], None]) -> None:
        self._hand_on, self._spool = hand_on, _Spool()
        self._archive = zipfile.ZipFile(self._spool, "w")

    def add(self, path: str, data: bytes) -> None:
        member = zipfile.ZipInfo(path)
        member.external_attr = 0o100644 << 16
        method = zipfile.ZIP_DEFLATED if path.endswith(".json") else zipfile.ZIP_STORED
        self._archive.writestr(member, data, method)
        self._hand_on(self._spool.take())

    def close(self) -> None:
        self._archive.close()
        self._hand_on(self._spool.take())
