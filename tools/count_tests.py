"""Prints `passed failed skipped` for JUnit reports, and for Bazel's build event files."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlparse
from xml.etree import ElementTree

NOT_INSTALLED = "libraries are not installed"


def outcomes(path: Path) -> Iterator[str]:
    if path.suffix == ".xml":
        for case in ElementTree.parse(path).iter("testcase"):
            tags = {child.tag for child in case}
            # These may skip for a developer, but never here.
            if tags & {"failure", "error"} or NOT_INSTALLED in ElementTree.tostring(
                case, "unicode"
            ):
                yield "failed"
            else:
                yield "skipped" if "skipped" in tags else "passed"
        return
    for line in path.read_text().splitlines():
        for output in json.loads(line).get("testResult", {}).get("testActionOutput", []):
            if output["name"] == "test.xml":
                yield from outcomes(Path(unquote(urlparse(output["uri"]).path)))


if __name__ == "__main__":
    counts = Counter(outcome for path in sys.argv[1:] for outcome in outcomes(Path(path)))
    print(counts["passed"], counts["failed"], counts["skipped"])
