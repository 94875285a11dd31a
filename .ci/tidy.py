#!/usr/bin/python3
"""Runs clang-tidy on every source file, many files to a run.

Nearly all of a run goes on the headers of Boost and the standard library, so the files that are
compiled alike are read as one unit. Usage: .ci/tidy.py BUILD-FOLDER [FILE]...
"""
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

build = Path(sys.argv[1]).resolve()


def includes(file):
    """What a file includes: a Path for a file beside it, or else the name in its brackets."""
    for name in re.findall(r'^#include (<.*?>|".*?")', file.read_text(), re.MULTILINE):
        beside = file.parent / name[1:-1]
        yield beside.resolve() if name[0] == '"' and beside.exists() else name


def is_source(included):
    return isinstance(included, Path) and included.suffix == ".cpp"


def with_parts(file):
    """A file and the sources that it includes, as a chapter's report includes its page."""
    return [file] + [part for each in filter(is_source, includes(file)) for part in with_parts(each)]


def is_program(file):
    """Whether its names are global, as those of a test, an exercise or a chapter are."""
    texts = (part.read_text() for part in with_parts(file))
    return not any(re.search(r"^namespace \w", text, re.MULTILINE) for text in texts)


def unit_of(files):
    """Programs would clash, so each gets a namespace, and their headers stay outside it."""
    headers, bodies = [], []
    for number, file in enumerate(files):
        body = f'#include "{file}"'
        if len(files) > 1 and is_program(file):
            body = f"namespace program{number} {{\n{body}\n}}"
            names = (name for part in with_parts(file) for name in includes(part))
            headers += [name for name in names if not is_source(name)]
        bodies.append(body)
    names = (f'"{name}"' if isinstance(name, Path) else name for name in dict.fromkeys(headers))
    return "\n".join([f"#include {name}" for name in names] + bodies) + "\n"


def config_of(file):
    is_starter = file.match("chapters/*/exercises/*")
    return Path(".ci/starters.clang-tidy" if is_starter else ".clang-tidy").resolve()


def findings(flags, files):
    """What clang-tidy says. A file that it objects to in company is read again alone."""
    if not files:
        return ""
    config = f"--config-file={config_of(files[0])}"
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", dir=build) as unit:
        unit.write(unit_of(files))
        unit.flush()
        run = subprocess.run(
            ["clang-tidy", "--quiet", config, unit.name, "--", *flags],
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if run.returncode == 0:
        return ""
    named = [file for file in files
             if any(re.search(rf"^{re.escape(str(part))}:\d+:\d+: error", run.stdout, re.MULTILINE)
                    for part in with_parts(file))]
    if len(files) == 1 or not named:
        return run.stdout or f"clang-tidy failed on {files[0]}\n"
    print("Reading alone:", *map(os.path.relpath, named), flush=True)
    rest = [file for file in files if file not in named]
    return "".join(findings(flags, [file]) for file in named) + findings(flags, rest)


def flags_in(command):
    """Those that change what the code means."""
    words = shlex.split(command.replace(" -isystem ", " -isystem"))
    return tuple(word for word in words if word.startswith(("-I", "-isystem", "-D", "-std")))


def main():
    commands = json.loads((build / "compile_commands.json").read_text())
    flags_of = {Path(entry["file"]).resolve(): flags_in(entry["command"]) for entry in commands}
    names = sys.argv[2:] or subprocess.check_output(["git", "ls-files", "-z", "*.cpp"],
                                                    text=True).split("\0")[:-1]
    files = [Path(name).resolve() for name in names]
    parts = {part for file in files for part in with_parts(file)[1:]}

    groups = defaultdict(list)
    for file in sorted(set(files) - parts):
        # A file that no target compiles takes the flags of the nearest one that some target does.
        nearest = max(flags_of, key=lambda other: len(os.path.commonpath([file, other])))
        # Folders of one name, such as the chapters' `exercises`, count as one.
        folder = None if is_program(file) else file.parent.name
        groups[flags_of[nearest], config_of(file), folder].append(file)

    largest_first = sorted(groups.items(), key=lambda group: -len(group[1]))
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        said = "".join(pool.map(lambda group: findings(group[0][0], group[1]), largest_first))
    print(f"{said}Read {len(files)} files in {len(groups)} groups.")
    sys.exit(1 if said else 0)


main()
