"""Tells a file's format from its content, and reads it."""

import re
from collections.abc import Callable, Sequence

from kernpick._recording import Counts
from kernpick._recording import file as recording_file

from . import benchdnn, layers, miopen, onednn_log, tunableop
from .text import TextFile, is_comment
from .workload import Doubt, Entry, Prepared, UnsupportedError, Workload, WorkloadError

# What `sort | uniq -c` puts before a line.
_REPEATS = re.compile(r"(?=[ \d]{7} ) *+([1-9]\d*) ")
_FORMATS = (
    "an ONNX model; a table with the columns c_in, h, w, c_out, kh, kw, or m, n, k, or heads, "
    "queries, keys, size; a recording; benchdnn descriptors; an ONEDNN_VERBOSE log; MIOpenDriver "
    "lines; or a TunableOp file"
)
# Gives each entry on a line, or else what kind of thing stands there. Nothing for another format's.
_Item = Entry | Prepared | Doubt | str
_ReadLine = Callable[[str], Sequence[_Item]]


def read(file: TextFile) -> Workload | Counts:
    head = [line for line in file.head if not is_comment(line)]
    if not any(map(_is_marked, head)):
        if recording_file.is_recording("".join(file.head)):
            return recording_file.parse(file.path, file.whole())
        if layers.has_header(file.head) and not any(map(benchdnn.is_descriptor, head)):
            return layers.read(file.path, file.whole())
    workload = _Lines(file.path).read(file)
    if not workload.entries:
        workload.warn()
        if not workload.formats:
            raise WorkloadError(f"{file.path} has no header and no shapes; expected {_FORMATS}")
        raise WorkloadError(f"{file.path} holds no convolution or product that kernpick can tune")
    return workload


def _is_marked(line: str) -> bool:
    return any(reader.MARK.search(line) for reader in (onednn_log, miopen, tunableop))


class _Lines:
    """Logs mark their lines. A file with no such line may be benchdnn's, which has no mark."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._log = Workload()
        self._onednn = onednn_log.Reader()
        self._tunableop = tunableop.Reader()
        self._readers: dict[str, _ReadLine] = {
            "ONEDNN_VERBOSE": self._onednn.read,
            "MIOpenDriver": miopen.read,
            "TunableOp": self._tunableop.read,
        }
        self._where = path
        # Until the end, nobody knows whether these count.
        self._prepared = Workload()
        self._descriptors = benchdnn.Reader(path)
        self._descriptor_error: WorkloadError | None = None

    def read(self, file: TextFile) -> Workload:
        for number, line in file.lines():
            self._where = f"{self._path}, line {number}"
            count = 1
            if repeats := _REPEATS.match(line):
                count, line = int(repeats[1]), line[repeats.end() :]
            if is_comment(line):
                if _is_marked(line):
                    self._log.doubt("a line that starts with # is skipped", self._where)
            elif not self._read_marked(line, count):
                self._log.ignore("other text")
                self._read_unmarked(line, count)
        if self._tunableop.ended_with_size and not file.ends_with_line_break:
            self._log.doubt("no line break follows the last size, so it may be cut", self._where)
        return self._finish()

    def _read_marked(self, line: str, count: int) -> bool:
        for name, read_line in self._readers.items():
            try:
                found = read_line(line)
            except UnsupportedError as cause:
                found = [Doubt(f"left out: {cause}")]
            except ValueError as error:
                raise WorkloadError(f"{self._where}: {error}") from None
            if not found:
                continue
            if name not in self._log.formats:
                self._log.formats.append(name)
            for item in found:
                self._take(item, count)
            return True
        return False

    def _take(self, item: _Item, count: int) -> None:
        if isinstance(item, str):
            self._log.ignore(item)
        elif isinstance(item, Doubt):
            self._log.doubt(item.cause, self._where, count)
        elif isinstance(item, Prepared):
            self._log.ignore(item.kind)
            self._prepared.ignore(item.kind)
            self._prepared.add(item.entry, self._where, count)
        else:
            self._log.add(item, self._where, count)
            if count > 1:
                self._log.doubt("a leading number is taken for a count from `uniq -c`", self._where)

    def _read_unmarked(self, line: str, count: int) -> None:
        if self._descriptor_error or self._log.formats:
            return
        try:
            self._descriptors.read(line, self._where, count)
        except WorkloadError as error:
            self._descriptor_error = error
        except ValueError as error:
            self._descriptor_error = WorkloadError(f"{self._where}: {error}")

    def _finish(self) -> Workload:
        log, listed = self._log, self._descriptors.workload
        if not log.formats:
            if self._descriptor_error:
                raise self._descriptor_error
            return listed if listed.formats else log
        if listed.entries:
            first = next(iter(listed.entries.values()))
            log.doubt("benchdnn descriptors in a log are ignored", first.where)
        if self._prepared.entries and not log.entries:
            log.entries = self._prepared.entries
            log.doubts |= self._prepared.doubts
            log.ignored -= self._prepared.ignored
        return log
