"""Checks memlower's diagnostics against the comments in a file of cases. See ../README.md.

usage: errors.py FILE [MEMLOWER-FLAG]...
"""
import os
import re
import subprocess
import sys
from collections.abc import Iterator

SEPARATOR = "// -----"
EXPECTATION = re.compile(r"//\s*(error|note): (.*?)\s*$")
DIAGNOSTIC = re.compile(r"^<stdin>:(\d+):\d+: (error|note): (.*)$", re.MULTILINE)

Line = tuple[int, str]  # number, text
Message = tuple[int, str, str]  # line number, severity, text


def is_code(text: str) -> bool:
    return bool(text.strip()) and not text.lstrip().startswith("//")


def cases(path: str) -> Iterator[list[Line]]:
    case: list[Line] = []
    with open(path, encoding="utf-8", errors="surrogateescape") as file:
        for number, text in enumerate(file, 1):
            if text.strip() == SEPARATOR:
                yield case
                case = []
            else:
                case.append((number, text))
    yield case


def expectations(case: list[Line]) -> Iterator[Message]:
    """A comment speaks of its own line or, if it stands alone, of the next line of code."""
    for at, (number, text) in enumerate(case):
        if comment := EXPECTATION.search(text):
            yield next((n for n, code in case[at:] if is_code(code)), number), comment[1], comment[2]


def matches(expected: Message, reported: Message) -> bool:
    pattern = ".*".join(map(re.escape, expected[2].split("...")))
    return expected[:2] == reported[:2] and re.fullmatch(pattern, reported[2]) is not None


def faults(case: list[Line], flags: list[str]) -> Iterator[Message]:
    expected = list(expectations(case))
    if not expected and not any(is_code(text) for _, text in case):
        return
    start = case[0][0]
    if not any(severity == "error" for _, severity, _ in expected):
        yield start, "bad case", "it expects no error"

    # Blank lines in front keep the line numbers of the file.
    source = "\n" * (start - 1) + "".join(text for _, text in case).rstrip("\n")
    run = subprocess.run([os.environ["MEMLOWER"], *flags, "-"], input=source, capture_output=True,
                         encoding="utf-8", errors="surrogateescape", check=False)
    if run.returncode != 1 or run.stdout:
        yield start, "bad run", f"exit status {run.returncode}, {len(run.stdout)} characters of output\n{run.stderr}"

    for number, severity, text in DIAGNOSTIC.findall(run.stderr):
        reported = int(number), severity, text
        if match := next((message for message in expected if matches(message, reported)), None):
            expected.remove(match)
        elif severity == "error":
            yield int(number), "unexpected error", text
    for number, severity, text in expected:
        yield number, f"missing {severity}", text


def main(path: str, *flags: str) -> int:
    all_cases = list(cases(path))
    found = [fault for case in all_cases for fault in faults(case, list(flags))]
    if not any(any(expectations(case)) for case in all_cases):
        found.append((1, "bad file", "it expects no error"))
    for number, kind, text in found:
        print(f"{path}:{number}: {kind}: {text}", file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
