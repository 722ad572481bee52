"""Reading a league's file, plain or gzipped, with no more than one of its rows in memory."""

import codecs
import gzip
import io
import json
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryFile
from typing import IO, Any

import ijson

from campaigns.core.tables import TABLES
from campaigns.files.format import FORMAT, VERSION, Progress
from rules.refusal import Refusal
from rules.storable import require_storable

MEGABYTE = 1_000_000
LARGEST, LARGEST_ITEM, DEEPEST = 1000 * MEGABYTE, 5 * MEGABYTE, 40
# In bytes. Storing this much takes a few hundredths of a second, which is how long another write can wait for it.
BATCH = 64_000
GZIP = b"\x1f\x8b"
LISTS = ("players", "entry_crews", "photos")
LABELS = tuple(table._meta.label_lower for table in TABLES)
# Every release has exported these. Any other table came later, so an older file lacks it.
FIRST_TABLES = (
    *("campaign", "entry", "membership", "crew", "member", "legend", "legacy", "ability", "enrolment"),
    *("battle", "side", "step", "night", "pairing", "record", "change", "tap"),
)
LATER_LABELS = frozenset(label for label in LABELS if label.partition(".")[2] not in FIRST_TABLES)
NOT_A_LEAGUE = "That is not a league's export. An organiser gets one under Print and export."


class Sections:
    """The file's lists, each in a temporary file of its own, so that they can be read in any order."""

    def __init__(self, files: ExitStack) -> None:
        self.header: dict[str, Any] = {}
        self.size = self.size_read = 0
        self._files = files
        self._sections: dict[str, IO[bytes]] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._sections

    def add(self, name: str, items: Iterator[Any]) -> None:
        if name in self._sections:
            raise Refusal(f"That league file has {name} twice. Export it again.", field="file")
        file = self._sections[name] = self._files.enter_context(TemporaryFile())  # noqa: SIM115
        for item in items:
            line = json.dumps(item).encode()
            if b"\\u0000" in line or b"\\ud" in line:
                require_storable(item)
            self.size += file.write(line + b"\n")

    def batches(self, name: str) -> Iterator[list[Any]]:
        if name not in self._sections:
            if name in LATER_LABELS:
                return
            raise Refusal(f"That league file is damaged (it has no {name}). Export it again.", field="file")
        file = self._sections[name]
        file.seek(0)
        while lines := file.readlines(BATCH):
            self.size_read += sum(map(len, lines))
            yield list(map(json.loads, lines))


@contextmanager
def opened(file: IO[bytes], progress: Progress) -> Iterator[Sections]:
    with ExitStack() as files:
        sections = Sections(files)
        try:
            Parser(file, progress).fill(sections)
        except (gzip.BadGzipFile, zlib.error, EOFError):
            raise Refusal("That file is damaged or cut short. Download it again.", field="file") from None
        except (ijson.JSONError, UnicodeError) as error:
            why = str(error).partition("\n")[0].rstrip(".")[:200]
            raise Refusal(f"That JSON cannot be read: {why}.", field="file") from None
        _require_known(sections.header)
        yield sections


def _require_known(header: dict[str, Any]) -> None:
    require_storable(header)
    if header.get("format") != FORMAT:
        raise Refusal(NOT_A_LEAGUE, field="file")
    if header.get("version") != VERSION:
        version = str(header.get("version"))[:20]
        raise Refusal(f"That league file is of version {version}. Update Wasteland Ledger to open it.", field="file")


def require_not_too_large(size: int) -> None:
    if size > LARGEST:
        raise Refusal(f"That file holds over {LARGEST // MEGABYTE:,} MB, which is the most for a league.", field="file")


def is_packed(file: IO[bytes]) -> bool:
    file.seek(0)
    start = file.read(len(GZIP))
    file.seek(0)
    return start == GZIP


class Parser:
    """Parses the file in one pass. ijson calls `read`, which enforces the size limits."""

    def __init__(self, file: IO[bytes], progress: Progress) -> None:
        self._file, self._progress, self._file_size = file, progress, file.seek(0, io.SEEK_END)
        plain: Any = gzip.GzipFile(fileobj=file, mode="rb") if is_packed(file) else file
        encoding = json.detect_encoding(plain.read(4))
        plain.seek(0)
        self._text = codecs.getreader(encoding)(plain)
        self._size = self._item_began = 0
        self._events = ijson.basic_parse(self, use_float=True)

    def read(self, size: int) -> bytes:
        content = self._text.read(size).encode()
        self._size += len(content)
        require_not_too_large(self._size)
        if self._size - self._item_began > LARGEST_ITEM:
            raise Refusal(f"That file has a row of over {LARGEST_ITEM // MEGABYTE} MB. {NOT_A_LEAGUE}", field="file")
        self._progress(self._file.tell() / (self._file_size or 1))
        return content

    def fill(self, sections: Sections) -> None:
        for name in self._keys():
            if name == "rows":
                for label in self._keys():
                    self._keep(sections, label, wanted=label in LABELS)
            elif name == "rulebooks":
                sections.add(name, ([digest, self._item(*next(self._events))] for digest in self._keys()))
            elif name in ("format", "version"):
                sections.header[name] = self._item(*next(self._events))
            else:
                self._keep(sections, name, wanted=name in LISTS)
        # Read to the end of the file, so that gzip verifies its checksum.
        next(self._events, None)

    def _keep(self, sections: Sections, name: str, *, wanted: bool) -> None:
        if wanted:
            sections.add(name, self._items())
        else:
            self._item(*next(self._events))

    def _keys(self) -> Iterator[str]:
        """The keys of the next JSON object. The caller must read each key's value."""
        self._expect("start_map")
        for event, key in self._events:
            if event == "end_map":
                return
            yield key

    def _items(self) -> Iterator[Any]:
        self._expect("start_array")
        for event, value in self._events:
            if event == "end_array":
                return
            yield self._item(event, value)

    def _expect(self, event: str) -> None:
        if next(self._events)[0] != event:
            raise Refusal(NOT_A_LEAGUE, field="file")

    def _item(self, event: str, value: Any) -> Any:
        self._item_began = self._size
        builder, depth = ijson.ObjectBuilder(), 0
        while True:
            builder.event(event, value)
            if event in ("start_map", "start_array"):
                depth += 1
                if depth > DEEPEST:
                    raise Refusal("That file is nested deeper than any crew or league is.", field="file")
            elif event in ("end_map", "end_array"):
                depth -= 1
            if not depth:
                return builder.value
            event, value = next(self._events)
