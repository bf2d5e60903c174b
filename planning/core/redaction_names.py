"""Finds a secret by the name beside it: `password=...`, `"token": "..."`, `--api-key ...`, "the password is ..."."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from planning.core.redaction_prose import begins_a_sentence, is_a_common_word

# A cue, and the names that hold it. Each pattern starts with a literal, which the regex engine finds quickly.
_NAMES = {
    "pass": r"pass(?:word|wd|phrase|code)?",
    "pw": r"pw(?:d|(?<![a-z]pw))",
    "secret": r"secret(?:[_ ]?access)?(?:[_ -]?key)?",
    "token": "token",
    "key": "key",
    "cred": r"cred(?:ential)?s",
    "auth": r"""auth(?:(?<=["_]auth)|(?<=masterauth))""",
    "sess": r"sess(?:ion)?id",
}
_LINK = (
    r"(?P<tail>\d{0,2}(?:[_-][a-z0-9]{1,20}){0,3})(?:"
    r"""(?P<pair>\\{0,3}["']?\]?[ \t]{0,20}(?:=>|:=|=(?!=)|:(?!:))[ \t]{0,20}(?:[|>]-?\r?\n[ \t]{1,40})?)"""
    r"""|(?P<variable>\\{0,3}["']?(?:,\s{0,200}+|\s{1,200}+)\\{0,3}"?value\\{0,3}"?:[ \t]{0,3})"""
    r"|(?P<prose>(?: (?:for|of|on)(?: [\w.@'-]{1,40}){1,3}?)?"
    r" (?:is|was|has been|to)(?: (?:now|still|set to|changed to|reset to|rotated to))?:? )"
    r"|[ \t]{1,3})"
)
_RULES = [(cue, re.compile(f"(?P<name>{name}){_LINK}")) for cue, name in _NAMES.items()]

_VALUE = re.compile(
    r"""\\{1,3}"(?P<escaped>[^"\\\n]*+)|"(?P<double>(?:[^"\\\n]|\\.)*+)|'(?P<single>[^'\n]*+)|`(?P<ticked>[^`\n]*+)"""
    r"""|(?P<bare>(?:(?![&;,][\w.-]{1,40}=|\\[nr"])[^\s"])++)"""
)
_PUNCTUATION = ".,;:)}]'`"
_REST_OF_LINE = re.compile(r"""(?: [^\s#"\\=:]{1,40}){0,7}(?=[ \t]{0,9}(?:\r?\n|\Z))""")
_NO_SECRET = re.compile(
    r"\[redacted\]?.*|<[\w -]*>?|\$\{?[A-Z_][A-Z_0-9]*\}?|\$[({].*|\{\{.*|%s|[*x.•]+|[\W_]{0,2}"
    r"|(?:/[a-z0-9_.-]+)+/?|https?://.*|arn:.*"
    r"|(?i:true|false|null|none|nil|yes|no|not|expired|invalid|incorrect|required|missing|empty|unset)"
)
# `token_ttl` and `secret-name` describe a secret without holding it.
_ABOUT_A_SECRET = re.compile(
    r"[_-](?:name|file|path|dir|ref|id|arn|ur[li]|endpoint|type|ttl|age|at|count|len(?:gth)?|limit|size|version|policy"
    r"|expir\w*|timeout|seconds|ms|days|total|used|usage|errors?|fail\w*|status|enabled|required|stdin|rotation|refresh"
    r"|bucket|budget|auth\w*|encryption|reset|service|server|manager|store|rate|lifetime|issuer|valid\w*|cache"
    r"|prefix)\b"
)
_SECRET_KIND_OF_KEY = re.compile(
    r"(?:api|access|private|account|signing|encryption|master|license|integration|subscription|auth|app)[_ .-]?$"
)
_PLAIN_KIND_OF_KEY = re.compile(r"(?:cache|partition|primary|foreign|sort|shard|object|s3|public|idempotency|lock)_$")
_FLAG = re.compile(r"(?:^|\s)--?(?:\w[\w-]*)?$|(?:require|master)$")
_ORDINARY = re.compile(
    r"[a-z]{2,}(?:ed|ing|ly|tion|able)|set|ok|okay|fine|good|bad|blank|wrong|correct|right|valid|unknown|error|stale"
    r"|old|new|weak|too|the|an?|in|on|at|to|for|from|of|by|and|or|but|it|its|this|that|what|now|still|also|about|due"
    r"|out|up|same|different|present|absent|only|never|cannot|can't|could|context|dial|rpc|open|get|post|read|access"
    r"|timeout|forbidden|secrets?|token|password|user|sent|kept|held|shown|hidden|written|given|gone|lost|current"
    r"|short|long|optional|mandatory|mismatch|is|was|has|must|does|did|will|be|use|with|when|as|if|one|all|any|part"
    r"|there|here|just|either|bearer|basic|x509|reset|already|identical|unclear|elsewhere|somewhere|inside|under"
)
_READABLE = re.compile(r"[\d:.TZ+-]+[a-z]{0,3}|\(?[a-z]+(?:[-_./]v?[a-z]*+\d{0,2})++|(?i:scram-sha-256|x509)")
_LONGEST_JUDGED = 200


class _Candidate(NamedTuple):
    name: re.Match[str]
    # The text just ahead of the name, in lower case.
    before: str
    word: str
    quoting: str

    @property
    def is_password(self) -> bool:
        return self.name["name"].startswith(("pass", "pw"))

    @property
    def is_yaml(self) -> bool:
        return ":" in (self.name["pair"] or "") and " " not in self.before.rpartition("\n")[2].lstrip(" \t-")


def named_secrets(text: str, lower: str) -> Iterator[tuple[int, int]]:
    for cue, rule in _RULES:
        position = lower.find(cue)
        while position >= 0 and (name := rule.search(lower, position)):
            position = name.end()
            # Judged by its start, so that a run of harmless names does not read the same text again and again.
            value = _VALUE.match(text, position, position + _LONGEST_JUDGED)
            if not value:
                continue
            quoting = value.lastgroup or "bare"
            word = value[0].rstrip(_PUNCTUATION) if quoting == "bare" else value[quoting]
            candidate = _Candidate(name, lower[max(name.start() - 40, 0) : name.start()], word, quoting)
            if _names_a_secret(candidate, text) and _holds_a_secret(candidate) and not _is_prose(candidate, text):
                start, position = _extent(candidate, _VALUE.match(text, position) or value)
                yield start, position


def _names_a_secret(candidate: _Candidate, text: str) -> bool:
    name, before = candidate.name, candidate.before
    if _ABOUT_A_SECRET.search(name["tail"]):
        return False
    if name["name"] == "key" and not _SECRET_KIND_OF_KEY.search(before[-14:]):
        variable = text.startswith("_KEY", name.start() - 1) and not _PLAIN_KIND_OF_KEY.search(before)
        return variable and bool(name["pair"] or name["variable"]) and _looks_random(candidate.word)
    if name["name"] != "pass":
        return True
    if before.endswith(("proxy_", "fastcgi_", "uwsgi_", "grpc_", "by", "com", "sur")):
        return False
    return before.endswith(("_", "-", ".", '"', "require", "db")) or "=" in name[0] or "user" in before


def _holds_a_secret(candidate: _Candidate) -> bool:
    name, before, word, quoting = candidate
    if _NO_SECRET.fullmatch(word) or (word.isdigit() and len(word) < (4 if candidate.is_password else 8)):
        return False
    if name["variable"] or (name["pair"] and (quoting not in {"bare", "ticked"} or "=" in name["pair"])):
        return True
    if candidate.is_password and candidate.is_yaml and not before.endswith("/"):
        return True
    if _ORDINARY.fullmatch(word.lower()) or (quoting == "ticked" and " " in word):
        return False
    if name["pair"]:
        # A path or an ARN goes on after its colon, and an error message follows with a word.
        plain = candidate.is_password or candidate.is_yaml or before.endswith("_")
        return not before.endswith((":", "/")) and (plain or _looks_random(word))
    if name["prose"]:
        return (candidate.is_password and not name["prose"].endswith(" to ")) or _looks_random(word)
    if _FLAG.search(before):
        return not word.startswith("-") and (name["name"] != "secret" or _looks_random(word))
    if candidate.is_password:
        return quoting == "single" or _looks_random(word)
    return name["name"] in {"token", "key"} and len(word) >= 16 and _looks_random(word)


def _is_prose(candidate: _Candidate, text: str) -> bool:
    """A label before a complaint, or a remark such as "the password is broken"."""
    name, before, word, quoting = candidate
    if quoting != "bare" or (_looks_random(word) and not word.isdigit()):
        return False
    if name["prose"]:
        return is_a_common_word(word.lower())
    # `DB_PASSWORD:`, `db.password:` and an indented key are settings, whatever follows.
    is_a_setting = before.endswith(("_", ".", "  ", "\t")) or "_" in name[0]
    if is_a_setting or not re.fullmatch(r" ?: +", name["pair"] or ""):
        return False
    is_ordinary = bool(_ORDINARY.fullmatch(word.lower()))
    return begins_a_sentence(text, name.end(), is_ordinary=is_ordinary, may_be_a_name=not candidate.is_password)


def _looks_random(word: str) -> bool:
    """Unlike a word, a number, a time, a class name or a resource name such as db-creds-v2."""
    if len(word) < 6 or " " in word or _READABLE.fullmatch(word):
        return False
    capitals = sum(map(str.isupper, word))
    return bool(re.search(r"\d|[!@#$%^&*+=]\w", word)) or len(word) / 4 < capitals < len(word) * 3 / 4


def _extent(candidate: _Candidate, value: re.Match[str]) -> tuple[int, int]:
    start, end = value.span(candidate.quoting)
    if candidate.quoting != "bare":
        return start, end
    # In YAML, a passphrase runs to the end of its line.
    passphrase = candidate.is_password and candidate.is_yaml and value[0].isalpha()
    if passphrase and (rest := _REST_OF_LINE.match(value.string, end)):
        return start, rest.end()
    return start, start + max(len(value[0].rstrip(_PUNCTUATION)), 1)
