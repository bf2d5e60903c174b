"""Finds a secret by the name beside it: `password=...`, `"token": "..."`, `--api-key ...`, "the password is ..."."""

import re
from collections.abc import Iterator

_PASSWORD = r"pass(?:word|wd|phrase|code)?"
_KEY_KINDS = "api access private account signing encryption master license routing integration subscription auth app"
_KEY = "key(?:{})".format("|".join(f"(?<={kind}key)|(?<={kind}[_ .-]key)" for kind in _KEY_KINDS.split()))
_NAMES = {
    "pass": _PASSWORD,
    "pw": r"pwd?(?<![a-z]pw)",
    "secret": r"secret(?:access)?(?:key)?",
    "token": "token",
    "key": _KEY,
    "cred": r"cred(?:ential)?s",
    "auth": r"""auth(?:(?<=["_]auth)|(?<=masterauth))""",
    "sess": r"sess(?:ion)?id",
}
_LINK = (
    r"(?P<tail>\d{0,2}(?:[_-][a-z0-9]{1,20}){0,3})(?:"
    r"""(?P<pair>\\{0,3}["']?\]?[ \t]{0,20}(?:=>|:=|=(?!=)|:(?!:))[ \t]{0,20}(?:[|>]-?\r?\n[ \t]{1,40})?)"""
    r"""|(?P<variable>["']?,?\s{1,40}"?value"?:[ \t]{0,3})"""
    r"|(?P<prose>(?: (?:for|of|on)(?: [\w.@'-]{1,40}){1,3}?)?"
    r"(?: (?:is|was|has been|to))(?: (?:now|still|set to|changed to|reset to|rotated to))?:? )"
    r"|[ \t]{1,3})"
)
_RULES = [(cue, re.compile(f"(?P<name>{name}){_LINK}")) for cue, name in _NAMES.items()]

_VALUE = re.compile(
    r"""\\{1,3}"(?P<escaped>[^"\\\n]*+)|"(?P<double>(?:[^"\\\n]|\\.)*+)|'(?P<single>[^'\n]*+)|`(?P<ticked>[^`\n]*+)"""
    r"""|(?P<bare>(?:(?![&;,][\w.-]{1,40}=|\\[nr"])[^\s"])++)"""
)
_REST_OF_LINE = re.compile(r"""(?: (?![\w.-]{1,40}[=:])[^\s#"\\]{1,40}){0,7}(?=[ \t]{0,9}(?:\r?\n|\Z))""")
_PLACEHOLDER = re.compile(r"\[redacted\]?|<[\w -]*>?|\$\{?[A-Z_][A-Z_0-9]*\}?|\$[({].*|\{\{.*|%s|[*x.•]+|[\W_]{0,2}")
_PATH = re.compile(r"(?:/[a-z0-9_.-]+)+/?|https?://.*|arn:.*")
# `token_ttl` and `secret-name` describe a secret without holding it.
_ABOUT_A_SECRET = re.compile(
    r"[_-](?:name|file|path|dir|ref|id|arn|ur[li]|endpoint|type|ttl|age|at|count|len(?:gth)?|limit|size|version|policy"
    r"|expir\w*|timeout|seconds|ms|days|total|used|usage|errors?|fail\w*|status|enabled|required|stdin|rotation|refresh"
    r"|bucket|budget|auth\w*|encryption|reset|service|server|manager|store|rate|lifetime|issuer|valid\w*|cache)\b"
)
_ORDINARY = re.compile(
    r"[a-z]{2,}(?:ed|ing|ly|tion|able)|yes|no|not|true|false|null|none|nil|empty|blank|unset|set|ok|okay|fine|good|bad"
    r"|wrong|(?:in)?correct|right|(?:in)?valid|unknown|error|stale|old|new|weak|too|the|an?|in|on|at|to|for|from|of|by"
    r"|and|or|but|it|its|this|that|what|now|still|also|about|due|out|up|same|different|present|absent|good|only|never"
    r"|cannot|can't|could|context|dial|rpc|open|get|post|read|access|timeout|forbidden|secrets?|token|password|user"
    r"|unchanged|sent|kept|held|shown|hidden|written|given|gone|lost|current|short|long|optional|mandatory|mismatch"
    r"|is|was|has|must|does|did|will|be|use|with|when|as|if|one|all|any|part|there|here|just|either|bearer|basic|x509"
)


def named_secrets(text: str, lower: str) -> Iterator[tuple[int, int]]:
    for cue, rule in _RULES:
        position = lower.find(cue)
        while position >= 0 and (name := rule.search(lower, position)):
            position = name.end()
            # Judged by its start, so that a run of harmless names does not read the same text again and again.
            value = _VALUE.match(text, position, position + 200)
            if value and _holds_a_secret(name, value):
                start, position = _extent(name, _VALUE.match(text, position) or value)
                yield start, position


def _holds_a_secret(name: re.Match[str], value: re.Match[str]) -> bool:
    quoted = value.lastgroup != "bare"
    word = value[value.lastgroup or 0] if quoted else value[0].rstrip(".,;:)}]'")
    before = name.string[max(name.start() - 40, 0) : name.start()]
    password = name["name"].startswith(("pass", "pw"))
    if _PLACEHOLDER.fullmatch(word) or word.startswith("[redacted]") or _ABOUT_A_SECRET.search(name["tail"]):
        return False
    if _PATH.fullmatch(word) or (word.isdigit() and len(word) < (4 if password else 8)):
        return False
    if name["name"] == "pass" and not _pass_means_password(name, before):
        return False
    ordinary = bool(_ORDINARY.fullmatch(word.lower()))
    if name["pair"] or name["variable"]:
        if quoted or "=" in (name["pair"] or ""):
            return word.lower() not in {"true", "false", "null", "none", "nil", "yes", "no", "expired", "invalid"}
        if before.endswith((":", "/")) or ordinary:
            return False
        return _looks_random(word) or password or _starts_line(before) or before.endswith("_")
    if name["prose"]:
        return (password and not ordinary and not name["prose"].endswith(" to ")) or _looks_random(word)
    if re.search(r"(?:^|\s)--?(?:\w[\w-]*)?$|(?:require|master)$", before):
        return not (word.startswith("-") or ordinary) and (name["name"] != "secret" or _looks_random(word))
    if password:
        return value.lastgroup == "single" or _looks_random(word)
    return name["name"] in {"token", "key"} and len(word) >= 16 and _looks_random(word)


def _pass_means_password(name: re.Match[str], before: str) -> bool:
    if before.endswith(("proxy_", "fastcgi_", "uwsgi_", "grpc_", "by", "com", "sur")):
        return False
    return before.endswith(("_", "-", ".", '"', "require", "db")) or "=" in name[0] or "user" in before


def _looks_random(word: str) -> bool:
    """Unlike a word, a number, a time or a resource name such as db-creds-v2."""
    if (
        len(word) < 6
        or " " in word
        or re.fullmatch(r"[\d:.TZ+-]+[a-z]{0,3}|\(?[a-z]+(?:[-_./]v?[a-z]*\d{0,2})++", word)
    ):
        return False
    return bool(re.search(r"\d|[!@#$%^&*+=]\w", word)) or sum(map(str.isupper, word[1:])) > 3 < sum(
        map(str.islower, word)
    )


def _starts_line(before: str) -> bool:
    return " " not in before.rpartition("\n")[2].lstrip(" \t-")


def _extent(name: re.Match[str], value: re.Match[str]) -> tuple[int, int]:
    start, end = value.span(value.lastgroup or 0)
    if value.lastgroup != "bare":
        return start, end
    # In YAML, a passphrase runs to the end of its line.
    before = name.string[max(name.start() - 40, 0) : name.start()]
    yaml_password = name["name"].startswith("pass") and ":" in (name["pair"] or "") and _starts_line(before)
    if yaml_password and value[0].isalpha() and (rest := _REST_OF_LINE.match(value.string, end)):
        return start, rest.end()
    return start, start + max(len(value[0].rstrip(".,;)}]'")), 1)
