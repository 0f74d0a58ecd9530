#!/usr/bin/env python3
"""Measures how many random strings stay: with no clue but their looks, and behind a key.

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
    "lower case and digits": string.ascii_lowercase + string.digits,
    "base32": string.ascii_uppercase + "234567",
    "`random_password`": ALPHANUMERIC + "!@#$%&*()-_=+[]{}<>:?",
}
# Without quotes, a password's brackets and colons may read as structure.
PLACES = [
    'password = "§"',
    "password: §",
    "a=1 password=§ b=2",
    "map[password:§ b:2]",
    "pg://app:§@localhost/a",
]
LENGTHS = [20, 24, 32, 48]
COUNT = 5000


def share_left(program: Path, place: str, words: list[str]) -> float:
    command = [str(program), "-q", "--no-context", "--fresh-key", "--buffer"]
    log = "".join(place.replace("§", word) + "\n" for word in words)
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
    rows = [(name, "saw § here", alphabet) for name, alphabet in ALPHABETS.items()]
    rows += [(f"the same in `{place.replace('§', '…')}`", place, rows[-1][2]) for place in PLACES]
    for name, place, alphabet in rows:
        samples = (["".join(rng.choices(alphabet, k=length)) for _ in range(COUNT)] for length in LENGTHS)
        shares = (f"{share_left(args.program, place, words):.1%}" for words in samples)
        print(f"| {name} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main()
