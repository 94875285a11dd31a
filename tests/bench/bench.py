"""Times whole processes beside their peers, and prints Markdown: bench.py [PART]..."""
import json
import math
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
BUILD = CHECKOUT / "build"
PEERS = HERE / "peers"


class Timing(NamedTuple):
    seconds: float
    mebibytes: float
    output: str

    def beside(self, ours):
        return f"{self.seconds:.2f} s ({self.seconds / ours.seconds:.1f}×)"


def once(*command):
    start = time.perf_counter()
    done = subprocess.run(
        ["time", "-f%M", "-opeak", *map(str, command)], capture_output=True, text=True
    )
    seconds = time.perf_counter() - start
    if done.returncode != 0:
        sys.exit(f"{command} failed:\n{done.stdout}{done.stderr}")
    return Timing(seconds, int(Path("peak").read_text()) / 1024, done.stdout)


def measure(*command):
    """The median of up to eleven runs, or as many as fit in four seconds, after one to warm up."""
    runs = min(11, max(1, int(4 / once(*command).seconds)))
    timings = sorted(once(*command) for _ in range(runs))
    return timings[runs // 2]


def row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def header(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def require_agreement(ours, peer, tolerance, word=0):
    if not math.isclose(ours, float(peer.output.split()[word]), rel_tol=tolerance):
        sys.exit(f"a peer found {peer.output.strip()} where we found {ours}")


def chapters():
    header("program", "figures", "ours", "matplotlib, figures alone")
    for program in sorted((BUILD / "bin").glob("regress-*")):
        ours = measure(program, "--data", "simulated")
        figures = ours.output.count(".svg")
        peer = measure("python", PEERS / "figures.py", figures)
        row(f"`{program.name}`", str(figures), f"{ours.seconds:.3f} s", peer.beside(ours))


def demo():
    command = [BUILD / "bin/regress-descent", *"--optimizer adagrad --rate 1 --steps 100000".split()]
    ours = measure(*command)
    peer = measure("python", PEERS / "descent.py", CHECKOUT / "data/lecture_train.csv")
    require_agreement(json.loads(once(*command, "--json").output)["b"], peer, 1e-9)
    header("task", "ours", "Python and matplotlib")
    row("100,000 AdaGrad steps and their figure", f"{ours.seconds:.3f} s", peer.beside(ours))


def exercises():
    os.environ["REGRESS_WORKBOOK"] = "workbook"
    book = [CHECKOUT / "book", "exercise"]
    lists = BUILD / "tests/exercises"
    objects = (lists / "objects.txt").read_text().splitlines()
    compiler, *libraries = (lists / "link.txt").read_text().splitlines()
    ours, plain = [], []
    for exercise in json.loads(once(*book, "list", "--json").output):
        name = exercise["name"]
        answer = shutil.copy(CHECKOUT / f"tests/exercises/solutions/{name}.cpp", "workbook")
        check = [path for path in objects
                 if path.endswith((f"checks/{name}.cpp.o", "checks/main.cpp.o"))
                 or "solutions/" in path and name.startswith("build_") and name not in path]
        includes = [f"-I{CHECKOUT}/common", f"-I{CHECKOUT}/tests/exercises/harness"]
        once(*book, "check", name)  # The first verdict also compiles the check.
        ours.append(once(*book, "check", name).seconds)
        plain.append(once(compiler, "-O2", *includes, answer, *check, *libraries).seconds)
    header(f"over {len(ours)} solutions", "`./book exercise check`", "`g++ -O2` and link alone")
    for name, summary in [("median", statistics.median), ("slowest", max)]:
        mine, theirs = (Timing(summary(times), 0, "") for times in (ours, plain))
        row(name, f"{mine.seconds:.2f} s", theirs.beside(mine))


def web():
    once(CHECKOUT / "book", "web")
    header("verdict in Chromium", "time")
    print(once("node", HERE / "web.mjs").output, end="", flush=True)


def teachers():
    once(CHECKOUT / "book", "web")
    header("120 workbooks of twelve answers", "measured")
    print(once("node", HERE / "class.mjs").output, end="", flush=True)


def time_builds(commit: str) -> dict[str, float]:
    """The seconds that a reader waits for each task, from a fresh clone of that commit on."""
    once("git", "clone", CHECKOUT, "clone")
    once("git", "-C", "clone", "checkout", commit)
    book = ["env", "DISPLAY=", "WAYLAND_DISPLAY=", "WSL_DISTRO_NAME=",
            "REGRESS_WORKBOOK=clone/workbook", "clone/book"]

    def verdict(name: str) -> float:
        shutil.copy(f"clone/tests/exercises/solutions/{name}.cpp", "clone/workbook")
        return once(*book, "exercise", "check", name).seconds

    os.mkdir("clone/workbook")
    seconds = {
        "`./book` in a fresh clone": once(*book).seconds,
        "then the first verdict": verdict("read_a_line"),
        "then another exercise's first": verdict("evolve_twice"),
    }
    with open("clone/chapters/04_overfitting/overfitting.cpp", "a") as chapter:
        chapter.write("// An edit.\n")
    seconds["`./book` after an edit to chapter 4"] = once(*book).seconds
    seconds["`./book` with nothing to do"] = measure(*book).seconds
    shutil.rmtree("clone")
    return seconds


def builds() -> None:
    """Times the last commit, in turn with the one that REGRESS_BASELINE names, if any."""
    commits = ["HEAD", *os.environ.get("REGRESS_BASELINE", "").split()]
    rounds = [[time_builds(commit) for commit in commits] for _ in range(3)]
    header("task", "time", *(f"commit `{commit}`" for commit in commits[1:]))
    for task in rounds[0][0]:
        ours, *earlier = (statistics.median(run[task] for run in runs) for runs in zip(*rounds))
        row(task, f"{ours:.2f} s", *(f"{t:.2f} s ({t / ours:.2f}×)" for t in earlier))


def make_table(rows, numbers, labels=0, quoted=False):
    once("python", HERE / "make_table.py", "table.csv", rows, numbers, labels, int(quoted))


def fit_with(*options):
    ours = measure(BUILD / "bin/regress-fit", "table.csv", "y ~ .", "--json", *options)
    return ours, json.loads(ours.output)["coefficients"]["(Intercept)"]


def fit():
    peers = {
        "pandas + scikit-learn": ["python", PEERS / "fit.py", "pandas"],
        "polars + scikit-learn": ["python", PEERS / "fit.py", "polars"],
        "R `fread` + `lm.fit`": ["Rscript", PEERS / "fit.R"],
        "polars + normal equations": ["python", PEERS / "fit.py", "normal"],
    }
    header("table", "`regress-fit`", *peers)
    for name, shape in {
        "75 × 20": (75, 20),
        "100,000 × 20": (100_000, 20),
        "1,000,000 × 20": (1_000_000, 20),
        "the same, quoted": (1_000_000, 20, 0, True),
        "with labels": (1_000_000, 10, 4),
        "20,000 × 500": (20_000, 500),
        "10,000,000 × 20": (10_000_000, 20),
    }.items():
        make_table(*shape)
        ours, intercept = fit_with()
        cells = [f"{ours.seconds:.3f} s, {ours.mebibytes:,.0f} MiB"]
        for command in peers.values():
            peer = measure(*command, "table.csv")
            require_agreement(intercept, peer, 1e-7)
            cells.append(f"{peer.beside(ours)}, {peer.mebibytes:,.0f} MiB")
        row(name, *cells)


def inference():
    header("table", "`regress-fit`", "polars + statsmodels with HC3")
    for shape in [(75, 20), (100_000, 20), (1_000_000, 20), (20_000, 500)]:
        make_table(*shape)
        ours, intercept = fit_with()
        peer = measure("python", PEERS / "fit.py", "statsmodels", "table.csv")
        require_agreement(intercept, peer, 1e-7)
        require_agreement(json.loads(ours.output)["robust_errors"]["(Intercept)"], peer, 1e-7, 1)
        row("{:,} × {}".format(*shape), f"{ours.seconds:.3f} s, {ours.mebibytes:,.0f} MiB",
            f"{peer.beside(ours)}, {peer.mebibytes:,.0f} MiB")


def ridge():
    header("table", "`regress-fit --lambda cv`", "polars + `RidgeCV`")
    for rows in (75, 100_000, 1_000_000):
        make_table(rows, 20)
        ours, intercept = fit_with("--lambda", "cv")
        peer = measure("python", PEERS / "fit.py", "ridgecv", "table.csv")
        require_agreement(intercept, peer, 0.05)  # Each tries values of lambda of its own.
        row(f"{rows:,} × 20", f"{ours.seconds:.3f} s", peer.beside(ours))


PARTS = {part.__name__: part for part in (chapters, demo, exercises, web, teachers, builds, fit, inference, ridge)}

if unknown := set(sys.argv[1:]) - set(PARTS):
    print(f"book: no benchmark '{min(unknown)}'; there are {', '.join(PARTS)}", file=sys.stderr)
    sys.exit(2)
with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    for chosen in sys.argv[1:] or PARTS:
        PARTS[chosen]()
