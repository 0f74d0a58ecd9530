#!/usr/bin/env python3
"""Measures `tfscrub review`: how often a value that leaks is among the first 20 rows.

For each labelled log, it turns off one to three of the rules that fire on it, chosen at random.
Every labelled value that then leaks counts once, as shown or as missed.
"""

import argparse
import json
import random
import re
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ROW = re.compile(r" +\d+ +\d+  ")


def run(program: Path, *args: str | Path) -> str:
    command = [program, *args, "--no-context", "--fresh-key"]
    return subprocess.run(command, capture_output=True, check=True).stdout.decode(errors="replace")


def is_shown(value: str, rows: list[str]) -> bool:
    """Whether a row holds the value's start or a telling part of it, or folds it in."""
    parts = [value[:16], *(part[:16] for part in re.findall(r"[\w.@+!#$%^~-]{6,}", value))]
    if re.fullmatch(r"[\d.]+", value) and "." in value:
        subnet = value.rsplit(".", 1)[0] + "."
        if any(subnet in row and "like it" in row for row in rows):
            return True
    return any(part in row for part in parts for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, default=[ROOT / "fixtures"])
    parser.add_argument("--program", type=Path, default=ROOT / "target/release/tfscrub")
    parser.add_argument("--trials", type=int, default=10, help="for each log")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", action="store_true", help="list them")
    args = parser.parse_args()

    rng, shown, leaked = random.Random(args.seed), 0, 0
    for path in sorted(path for folder in args.folders for path in folder.rglob("*.labels.json")):
        log, labels = path.with_name(path.name.replace(".labels.json", ".log")), json.loads(path.read_text())
        with tempfile.NamedTemporaryFile() as report:
            safe = run(args.program, log, "--report", report.name)
            rules = sorted({finding["rule"] for finding in json.load(report)["findings"]})
        values = [label["value"] for label in labels.get("secret", []) + labels.get("identity", [])]
        for _ in range(args.trials if rules else 0):
            off = "--disable=" + ",".join(rng.sample(rules, min(len(rules), rng.randint(1, 3))))
            leaky = run(args.program, log, off)
            table = run(args.program, "review", log, off).split("Still in the log")[1]
            rows = [row for row in table.splitlines() if ROW.match(row)]
            for value in (value for value in values if value in leaky and value not in safe):
                leaked += 1
                if is_shown(value, rows):
                    shown += 1
                elif args.misses:
                    print(f"{log.name}: {value[:60]!r}")
    print(f"{shown} of {leaked} leaked values are among the first 20 rows: {shown / leaked:.1%}")


if __name__ == "__main__":
    main()
