"""A file within a size: as it is, or else zipped, or else in zipped parts."""

import re
import time
import zlib
from io import BytesIO
from pathlib import Path
from shutil import copyfileobj
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from engine.refusal import Refusal

_BATCH = 2**18
_HELD_BACK = 2**17
"""More than zlib may have yet to write, and than the zip's own records."""
_LARGEST = 2**29
"""Of what is unpacked. An event at the limits has less than half of it."""
_PART = re.compile(r"(.+\.part)\d+(-of-(\d{1,3})\.zip)")


def part_name(name: str, number: str) -> str:
    stem, _, suffix = name.rpartition(".")
    return f"{stem}.part{number}.{suffix}"


class Parcel:
    """Each part is an ordinary zip, which holds the next stretch of the file."""

    def __init__(self, name: str, limit: int) -> None:
        self.name = name
        self.batch = min(_BATCH, limit // 16)
        """About how many bytes to add at a time."""
        self._limit = limit
        self._size = 0
        self._plain: list[bytes | bytearray] = []
        self._parts: list[_Zip] = []

    def add(self, batch: bytes | bytearray) -> None:
        self._plain.append(batch)
        self._size += len(batch)
        if self._size > self._limit:
            for each in self._plain:
                self._zip_for(len(each)).member.write(each)
            self._plain = []

    def files(self) -> list[tuple[str, bytes]]:
        """Each one's name and content."""
        if not self._parts:
            return [(self.name, b"".join(self._plain))]
        if len(self._parts) == 1:
            return [(f"{self.name}.zip", self._parts[0].close())]
        stem, of = self.name.rpartition(".")[0], len(self._parts)
        return [
            (f"{stem}.part{number:02}-of-{of:02}.zip", part.close())
            for number, part in enumerate(self._parts, 1)
        ]

    def _zip_for(self, size: int) -> "_Zip":
        parts = self._parts
        if not parts:
            parts.append(_Zip(self.name))
        elif parts[-1].size + size + _HELD_BACK > self._limit:
            if len(parts) == 1:  # it was named as if it held everything
                parts[0] = parts[0].renamed(part_name(self.name, "01"))
            parts.append(_Zip(part_name(self.name, f"{len(parts) + 1:02}")))
        return parts[-1]


class _Zip:
    def __init__(self, name: str) -> None:
        self._buffer = BytesIO()
        self._archive = ZipFile(self._buffer, "w")
        info = ZipInfo(name, time.localtime()[:6])
        info.compress_type = ZIP_DEFLATED
        self.member = self._archive.open(info, "w")

    @property
    def size(self) -> int:
        return self._buffer.tell()

    def close(self) -> bytes:
        self.member.close()
        self._archive.close()
        return self._buffer.getvalue()

    def renamed(self, name: str) -> "_Zip":
        twin = _Zip(name)
        with ZipFile(BytesIO(self.close())) as archive, archive.open(archive.filelist[0]) as member:
            copyfileobj(member, twin.member)
        return twin


def unpack(file: Path) -> bytes:
    """A parcel's content, given any of its files. The other parts are looked for beside it."""
    if file.suffix.lower() != ".zip":
        return file.read_bytes()
    files = [file]
    if part := _PART.fullmatch(file.name):
        files = [file.with_name(f"{part[1]}{n:02}{part[2]}") for n in range(1, int(part[3]) + 1)]
    content = b""
    for each in files:
        content += _unzipped(each, _LARGEST - len(content))
    return content


def _unzipped(file: Path, room: int) -> bytes:
    try:
        with ZipFile(file) as archive:
            members = archive.infolist()
            if len(members) != 1 or members[0].file_size > room:
                raise Refusal(f"{file.name} is not a zip from /export.")
            return archive.read(members[0])
    except (BadZipFile, EOFError, RuntimeError, zlib.error) as error:
        raise Refusal(f"{file.name} cannot be unzipped: {error}.") from None
