"""Makes the benchmark's inputs. Every value in them is invented."""

import base64
import json
import random
import string
from collections.abc import Callable, Iterator
from pathlib import Path

FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"
ALPHANUMERIC = string.ascii_letters + string.digits

Chunks = Iterator[bytes]


def word(rng: random.Random, length: int, alphabet: str = string.ascii_lowercase) -> str:
    return "".join(rng.choices(alphabet, k=length))


def repeat(logs: list[Path]) -> Chunks:
    texts = [log.read_bytes().rstrip(b"\n") + b"\n" for log in logs]
    while True:
        yield from texts


def fixtures(*names: str) -> Chunks:
    return repeat([FIXTURES / "recorded" / f"{name}.log" for name in names])


def trace(_: random.Random) -> Chunks:
    return fixtures("tls-localexec-tofu-trace")


def recorded(_: random.Random) -> Chunks:
    return repeat(sorted((FIXTURES / "recorded").glob("*.log")))


def json_log(_: random.Random) -> Chunks:
    return fixtures("vault-kv-approle-json")


def state(rng: random.Random) -> Chunks:
    """A state file on one line, with resources under ever new names."""
    resources = json.loads((FIXTURES / "recorded" / "aws-tfstate.log").read_text())["resources"]
    yield b'{"version":4,"resources":[{}'
    while True:
        resource = rng.choice(resources) | {"name": word(rng, 8)}
        yield b"," + json.dumps(resource, separators=(",", ":")).encode()


def access(rng: random.Random) -> Chunks:
    while True:
        address = ".".join(str(rng.randrange(11, 223)) for _ in range(4))
        yield (
            f"{address} - - [02/Jan/2027:10:{rng.randrange(60):02}:{rng.randrange(60):02} +0000] "
            f'"GET /static/{word(rng, 8)}.css HTTP/1.1" 200 {rng.randrange(99999)} "-" '
            '"Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0"\n'
        ).encode()


def all_new(rng: random.Random) -> Chunks:
    """Every line has a user and a password that no line had before."""
    while True:
        yield (
            "2027-01-02T10:15:00.123Z [DEBUG] provider.terraform-provider-mysql_v3.0.68: creating login: "
            f"tf_rpc=ApplyResourceChange tf_resource_type=mysql_user username={word(rng, 10)} "
            f"password={word(rng, 20, ALPHANUMERIC)} timestamp=2027-01-02T10:15:00.123Z\n"
        ).encode()


def base64_bodies(rng: random.Random) -> Chunks:
    while True:
        script = "".join(f"install -m 0644 {word(rng, 9)}.conf /etc/{word(rng, 6)}/\n" for _ in range(30))
        body = script.encode() if rng.random() < 0.5 else rng.randbytes(1200)
        yield b'2027-01-02T10:15:00.123Z [DEBUG] provider: body: {"content":"%s"}\n' % base64.b64encode(body)


def non_ascii(rng: random.Random) -> Chunks:
    words = [
        "ошибка",
        "создания",
        "ресурса",
        "повтор",
        "リソースの",
        "作成に",
        "失敗しました",
        "größe",
        "überprüfung",
        "资源",
        "创建",
        "σφάλμα",
    ]
    while True:
        yield f"2027-01-02T10:15:00.123Z [INFO]  provider: {' '.join(rng.choices(words, k=14))}\n".encode()


def thousand_rules(rng: random.Random) -> str:
    rule = "  - {{id: team-{0}, secret: token, pattern: '{1}_[a-z0-9]{{24}}'}}\n"
    return "rules:\n" + "".join(rule.format(number, word(rng, 5)) for number in range(1000))


WORKLOADS: dict[str, Callable[[random.Random], Chunks]] = {
    "trace": trace,
    "recorded": recorded,
    "json": json_log,
    "state": state,
    "access": access,
    "all-new": all_new,
    "base64": base64_bodies,
    "non-ascii": non_ascii,
}


def write(path: Path, chunks: Chunks, size: int) -> None:
    """Writes `size` bytes, unless the file is there already."""
    if path.exists() and path.stat().st_size == size:
        return
    with path.open("wb") as out:
        while out.tell() < size:
            out.write(next(chunks))
        out.truncate(size)
