"""redis-cli. One section of INFO, or one setting, is taken out of the recording of all."""

import re
from fnmatch import fnmatchcase
from itertools import pairwise

from planning.drills.console.lines import Words
from planning.drills.console.options import parse_options
from planning.drills.console.outcomes import Change, NotRecorded, Outcome, Shown, recorded_as
from planning.drills.console.programs.redis_keys import QUESTIONS, UNKNOWN_KEY, about_keys
from planning.drills.console.recorded import Entry, Recorded

INFO_SECTIONS = ("server", "clients", "memory", "persistence", "stats", "replication", "keyspace")

_CONNECTION = "h p a n u s i user pass no-auth-warning raw no-raw tls c"
_CHANGES = re.compile(
    r"(flush(all|db)|shutdown|(bg)?save|bgrewriteaof|del|unlink|expire|replicaof|slaveof|failover"
    r"|client (kill|pause)|script (kill|flush)|config (rewrite|resetstat)|memory purge)\b"
)


def run(words: Words, recorded: Recorded) -> Outcome:
    (server, asked), known = _request(words), recorded.index(_replies)
    replies = known.get(server) or (next(iter(known.values())) if len(known) == 1 and not server else {})
    if not asked:
        raise NotRecorded("The console has no sessions. Put the command on the line, as in: redis-cli info memory")
    if asked[:2] == ("config", "set"):
        settings = zip(asked[2::2], asked[3::2], strict=False)
        return Change(
            f"redis {server} config set", {name: re.sub(r"^(\d+)([mg])$", _decimal, value) for name, value in settings}
        )
    if _CHANGES.match(" ".join(asked)):
        return Change(f"redis {server} {asked}")
    subject = f"redis-cli {' '.join(asked[:2])}"
    if asked in replies:
        return Shown(replies[asked].output, subject)
    if asked[0] == "info" and ("info",) in replies:
        return Shown(_sections(replies["info",].output, asked[1:]), subject)
    if asked[:2] == ("config", "get") and ("config", "get", "*") in replies:
        return Shown(_settings(replies["config", "get", "*"].output, asked[2:]), subject)
    if asked[0] in ("keys", "scan", "--scan") and (sample := next((one for one in replies if one[0] == "scan"), None)):
        return _keys(asked, replies[sample].output)
    if asked[0] in QUESTIONS and replies and not server:
        # A key's letter case matters.
        return about_keys(asked[0], words[len(words) - len(asked) + 1 :], replies, recorded)
    if asked[0] in ("get", "strlen", "object") or asked[:2] == ("memory", "usage"):
        raise NotRecorded(UNKNOWN_KEY)
    for other, entry in replies.items():
        if other[:1] == asked[:1] == ("set",) or other[:2] == asked[:2] == ("slowlog", "get"):
            return Shown(entry.output, entry.command, recorded_as(entry.command))
    raise NotRecorded


def _request(words: Words) -> tuple[str, Words]:
    """The server, which is empty for the usual one, and the command in small letters."""
    options = parse_options(words[1:], valued="h p a n u s i user pass pattern count", until_first_word=True)
    host = "" if options["h"] in ("localhost", "127.0.0.1") else options["h"]
    modes = [f"--{name}" for name in options.given if name not in f"{_CONNECTION} pattern count".split()]
    modes += ["match", options["pattern"]] if "pattern" in options else []
    server = host + (f":{options['p']}" if options["p"] not in ("", "6379") else "")
    return server, tuple(word.lower() for word in (*modes, *options.words))


def _replies(recorded: Recorded) -> dict[str, dict[Words, Entry]]:
    replies: dict[str, dict[Words, Entry]] = {}
    for entry in recorded.of("redis-cli"):
        server, asked = _request(entry.words)
        replies.setdefault(server, {})[asked] = entry
    return replies


def _keys(asked: Words, scanned: str) -> Shown:
    """From the first page of a SCAN, which is all the keys only if its cursor is 0."""
    cursor, *keys = scanned.splitlines() or [""]
    if asked[0] == "scan" and asked[1:2] != ("0",):
        raise NotRecorded("Only the first page of the scan was recorded.")
    pattern = dict(pairwise(asked)).get("keys" if asked[0] == "keys" else "match", "*")
    lines = [cursor] * (asked[0] == "scan") + [key for key in keys if fnmatchcase(key, pattern)]
    note = f"Only {len(keys)} keys were recorded. dbsize counts them all." * (cursor != "0")
    return Shown("\n".join(lines), "redis-cli scan", note)


def _decimal(size: re.Match[str]) -> str:
    """To Redis, 256m is 256 million."""
    return size[0].upper()


def _sections(info: str, wanted: Words) -> str:
    sections = {text.partition("\n")[0].lower().removeprefix("# "): text for text in info.split("\n\n")}
    if {"all", "everything", "default"} & set(wanted):
        return info
    if not set(wanted) <= sections.keys():
        raise NotRecorded(f"These sections were recorded: {', '.join(sections)}.")
    return "\n\n".join(text for name, text in sections.items() if name in wanted)


def _settings(everything: str, patterns: Words) -> str:
    lines = [*everything.split("\n"), ""]
    pairs = sorted(zip(lines[::2], lines[1::2], strict=False))
    return "\n".join(
        f"{name}\n{value}" for name, value in pairs if any(fnmatchcase(name, one) for one in patterns[:20])
    )
