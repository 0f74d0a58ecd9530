#!/usr/bin/env python3
"""Times every command on every workload, beside `cat` and the peers that are installed.

Each figure is the best whole-process wall time of several runs. Prints Markdown tables.
The peers are `kingfisher` on the path, and `scrubbers` in the Python that runs this.
"""

import argparse
import importlib.util
import os
import random
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

import workloads

ROOT = Path(__file__).resolve().parent.parent
KB, MB = 1000, 1000_000
CAT = "`cat`"
PIPE_TO_FILE = "cat $in | tfscrub > out"
COMMANDS = {
    "pipe to file": PIPE_TO_FILE,
    "file to file": "tfscrub $in > out",
    "pipe to pipe": "cat $in | tfscrub | cat > /dev/null",
    "`run`": "tfscrub run -- cat $in > out",
    "`check`": "tfscrub check $in > out",
    "`sanitize`": "tfscrub sanitize $in -o out",
    "`review`": "tfscrub review $in > out",
    "`reveal`": "tfscrub reveal --map map safe > out",
}


def peers() -> dict[str, str]:
    found = {CAT: "cat $in | cat > out"}
    if importlib.util.find_spec("scrubbers"):
        code = (
            "import sys, scrubbers; sys.stdout.buffer.write(scrubbers.scrub_bytes(sys.stdin.buffer.read()))"
        )
        found["scrubbers"] = f"cat $in | {shlex.quote(sys.executable)} -c {shlex.quote(code)} > out"
    if shutil.which("kingfisher"):
        # It tries what it finds online unless told not to, so it also gets no network.
        found["Kingfisher"] = "unshare -rn kingfisher scan $in --no-validate --no-update-check > out; true"
    return found


class Bench:
    def __init__(self, program: Path, folder: Path, runs: int, timeout: float) -> None:
        self.folder, self.runs, self.timeout = folder, runs, timeout
        path = f"{program.resolve().parent}:{os.environ['PATH']}"
        self.environment = {"PATH": path, "HOME": str(folder), "TFSCRUB_KEY": "07" * 32}

    def shell(self, script: str, source: str = "") -> str:
        command = ["timeout", str(self.timeout), "bash", "-o", "pipefail", "-c", script]
        environment = self.environment | {"in": source}
        done = subprocess.run(
            command, check=False, cwd=self.folder, env=environment, capture_output=True, text=True
        )
        if done.returncode == 124:
            raise TimeoutError
        # `check` finds secrets, and the filter may report one that escaped into a pipe.
        if done.returncode not in (0, 1, 3):
            raise SystemExit(f"{script}: {done.stderr}")
        return done.stdout

    def seconds(self, script: str, source: str = "") -> float:
        """Timed inside the shell, so that its own start does not count."""
        timed = f"a=$EPOCHREALTIME; {script}; s=$?; echo $a $EPOCHREALTIME; exit $s"
        best, started = float("inf"), time.monotonic()
        for _ in range(self.runs):
            self.shell("rm -rf out")
            start, end = self.shell(timed, source).split()[-2:]
            best = min(best, float(end) - float(start))
            if time.monotonic() - started > 3:
                break
        return best

    def seconds_or_timeout(self, script: str, source: str) -> float:
        try:
            return self.seconds(script, source)
        except TimeoutError:
            return self.timeout

    def rate(self, seconds: float, size: int) -> str:
        if seconds >= self.timeout:
            return f"under {size / MB / seconds:.0f}"
        return f"{size / MB / seconds:.0f}" if size > 10 * MB else f"{seconds * 1000:.1f} ms"

    def figure(self, script: str, source: str) -> str:
        return self.rate(self.seconds_or_timeout(script, source), (self.folder / source).stat().st_size)


def table(header: list[str], rows: Iterable[list[str]]) -> None:
    print(f"\n| {' | '.join(header)} |\n|{' --- |' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def many_files(bench: Bench, source: str) -> None:
    text = (bench.folder / source).read_bytes()[: 20 * MB]
    for number in range(10_000):
        path = bench.folder / "small" / f"{number // 100}" / f"{number}.log"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text[number * 2 * KB : (number + 1) * 2 * KB])
    bench.shell("cat small/*/* > small.all; rm -rf large; mkdir large; split -n l/4 $in large/", source)
    scripts = ["cp -r $in out", "tfscrub check $in > out", "tfscrub sanitize $in -o out"]
    table(
        ["Seconds", "the filter", "`cp -r`", "`check`", "`sanitize`"],
        (
            [
                name,
                *(
                    f"{s:.2f}"
                    for s in [bench.seconds(PIPE_TO_FILE, whole), *(bench.seconds(s, tree) for s in scripts)]
                ),
            ]
            for name, tree, whole in [
                ("10,000 files of 2 KB", "small", "small.all"),
                ("4 large files", "large", source),
            ]
        ),
    )
    bench.shell("rm -rf repo; git init -q repo; cp small/0/?.log repo; cd repo; git add .")
    print(
        f"\n`check --staged` on ten files: {bench.seconds('cd repo; tfscrub check --staged > ../out') * 1000:.0f} ms"
    )


def memory(bench: Bench, source: str, size: int) -> None:
    peak = "import resource, subprocess, sys; subprocess.run(sys.argv[1:]); print(resource.getrusage(-1).ru_maxrss >> 10, file=sys.stderr)"
    measured = f"{shlex.quote(sys.executable)} -c {shlex.quote(peak)} tfscrub"
    stream = f"for i in $(seq {5000 * MB // size}); do cat $in; done"
    scripts = {
        "5 GB, pipe to file": f"{stream} | {measured} 2>&1 > out",
        "5 GB, pipe to pipe": f"{{ {stream} | {measured} | cat > /dev/null; }} 2>&1",
        "one plain line of 50 MB": f"head -c 50000000 <(yes plain words | tr -d '\\n') | {measured} 2>&1 > out",
        "one line of 1 GB": f"head -c 1000000000 <(yes plain words | tr -d '\\n') | {measured} 2>&1 > out",
        "one line of a million addresses": f"head -c 9000000 <(yes '10.4.1.7 ' | tr -d '\\n') | {measured} 2>&1 > out",
        "all-new": f"cat all-new | {measured} 2>&1 > out",
        "one line of state, 50 MB": f"head -c 50000000 state | {measured} 2>&1 > out",
        "`sanitize` of a large `.tar.gz`": f"tar c $in | gzip -1 > big.tar.gz; rm -rf out; {measured} sanitize big.tar.gz -o out 2>&1",
    }
    bench.timeout = 300
    table(
        ["Peak memory", "MiB"],
        ([name, bench.shell(script, source).split()[-1]] for name, script in scripts.items()),
    )
    bench.shell("rm -rf out")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "target/release/tfscrub")
    parser.add_argument("--logs", type=Path, help="a folder of your own *.log files, as one more workload")
    parser.add_argument("--folder", type=Path, help="keep the inputs here for the next run")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--timeout", type=float, default=10, help="seconds, for one run")
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        folder, size = (args.folder or Path(scratch)).resolve(), 200 * MB
        folder.mkdir(exist_ok=True)
        sources = {name: make(random.Random(1)) for name, make in workloads.WORKLOADS.items()}
        if args.logs:
            sources = {args.logs.name: workloads.repeat(sorted(args.logs.glob("*.log")))} | sources
        for name, chunks in sources.items():
            workloads.write(folder / name, chunks, size)
        (folder / "team.yaml").write_text(workloads.thousand_rules(random.Random(1)))
        bench, others = Bench(args.program, folder, args.runs, args.timeout), peers()

        def row(name: str, source: str, own: str) -> list[str]:
            bench.shell(f"head -c {size // 10} $in > tenth", source)
            seconds, tenth = bench.seconds(own, source), bench.seconds(own, "tenth")
            theirs = {peer: bench.seconds_or_timeout(script, source) for peer, script in others.items()}
            fastest = min((taken for peer, taken in theirs.items() if peer != CAT), default=None)
            return [
                name,
                *(bench.rate(taken, size) for taken in [seconds, *theirs.values()]),
                f"{fastest / seconds:.1f}" if fastest else "",
                f"{seconds / tenth:.1f}",
            ]

        rows = [(name, name, PIPE_TO_FILE) for name in sources]
        rows.append(("trace, 1,000 more rules", "trace", "cat $in | tfscrub --rules team.yaml > out"))
        table(
            ["MB/s, pipe to file", "tfscrub", *others, "times the faster peer", "cost of 10 times the input"],
            (row(*own) for own in rows),
        )

        first = next(iter(sources))
        bench.shell(f"head -c {2 * KB} $in > 2k; head -c {2 * MB} $in > 2m", first)

        def by_size(name: str, script: str) -> list[str]:
            figures = []
            for source in ["2k", "2m", first]:
                bench.shell("tfscrub $in --map map > safe" if "reveal" in script else "", source)
                figures.append(bench.figure(script, source))
            return [name, *figures]

        table([first, "2 KB", "2 MB", "200 MB, MB/s"], (by_size(*own) for own in (COMMANDS | others).items()))
        many_files(bench, first)
        memory(bench, first, size)


if __name__ == "__main__":
    main()
