#!/usr/bin/env python3
"""Measures how many random strings stay when nothing but their looks tells of them.

A string counts as staying if 8 of its characters in a row do. Prints a Markdown table.
"""

import argparse
import random
import string
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ALPHANUMERIC = string.ascii_letters + string.digits
ALPHABETS = {
    "letters and digits": ALPHANUMERIC,
    "base64": ALPHANUMERIC + "+/",
    "base64 for URLs": ALPHANUMERIC + "-_",
    "`random_password`": ALPHANUMERIC + "!@#$%&*()-_=+[]{}<>:?",
    "lower case and digits": string.ascii_lowercase + string.digits,
    "base32": string.ascii_uppercase + "234567",
}
LENGTHS = [20, 24, 32, 48]
COUNT = 5000


def share_left(program: Path, words: list[str]) -> float:
    command = [str(program), "-q", "--no-context", "--fresh-key", "--buffer"]
    log = "".join(f"saw {word} here\n" for word in words)
    safe = subprocess.run(command, input=log, capture_output=True, text=True, check=True).stdout
    pairs = zip(words, safe.splitlines(), strict=True)
    return sum(any(word[at : at + 8] in line for at in range(len(word) - 7)) for word, line in pairs) / COUNT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "target/release/tfscrub")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = random.Random(args.seed)
    print(f"| Left, by length | {' | '.join(map(str, LENGTHS))} |\n|{' --- |' * (1 + len(LENGTHS))}")
    for name, alphabet in ALPHABETS.items():
        samples = (["".join(rng.choices(alphabet, k=length)) for _ in range(COUNT)] for length in LENGTHS)
        print(f"| {name} | {' | '.join(f'{share_left(args.program, words):.1%}' for words in samples)} |")


if __name__ == "__main__":
    main()
