"""Removes secrets and email addresses from text, and keeps the words that a diagnosis needs.

Every rule is skipped unless a plain substring search finds its cue, and starts with a literal so that the regex
engine can jump between candidates. Repeats are bounded, or consume what they read, so time is linear.
"""

import re
from collections.abc import Callable, Iterator

from planning.core.redaction_kubernetes import kubernetes_secrets
from planning.core.redaction_names import named_secrets
from planning.core.redaction_prose import TOPIC, TROUBLE

MASK = "[redacted]"

Span = tuple[int, int]

# A cue in lower case, and a pattern whose last group (or whole match) is the secret.
_PREFIXED = {
    "sk-": r"sk-(?=[\w-]{0,60}[\dA-Z])(?:(?:proj|ant|svcacct|admin|or|live|test)-[\w-]{8}|[\w-]{0,20}\w{16})[\w-]*",
    "k_live_": r"[sr]k_live_\w{8,}",
    "k_test_": r"[sr]k_test_\w{8,}",
    "whsec_": r"whsec_[\w+/=]{16,}",
    "akia": r"AKIA[A-Z0-9]{16,}",
    "asia": r"ASIA[A-Z0-9]{16,}",
    "gh": r"gh[pousr]_\w{16,}",
    "github_pat_": r"github_pat_\w{16,}",
    "gl": r"gl(?:pat-|rt-|dt-|ptt-|sa_|c_)[\w=-]{16,}",
    "xox": r"xox[a-z]-[\w-]{8,}",
    "xapp-": r"xapp-\d-[\w-]{8,}",
    "aiza": r"AIza[\w-]{30,}",
    "ya29.": r"ya29\.[\w.-]{16,}",
    "gocspx-": r"GOCSPX-[\w-]{16,}",
    "sg.": r"SG\.[\w-]{16,64}\.[\w-]{16,}",
    "npm_": r"npm_[A-Za-z0-9]{30,}",
    "pypi-": r"pypi-Ag[\w-]{16,}",
    "hf_": r"hf_[A-Za-z0-9]{30,}",
    "gsk_": r"gsk_[A-Za-z0-9]{30,}",
    "hv": r"hv[sbr]\.[\w-]{20,}",
    "_v1_": r"do[opr]_v1_[a-f0-9]{32,}",
    "dckr_pat_": r"dckr_pat_[\w-]{16,}",
    "shpat_": r"shpat_[a-f0-9]{32,}",
    "age-secret-key-": r"AGE-SECRET-KEY-\w{16,}",
    "eyj": r"eyJ[\w-]{10,}(?:\.[\w-]*+){0,4}",
    "ls0tls1crudjti": r"LS0tLS1CRUdJTi[\w+/=]{16,}",  # A PEM block in base64, as in a kubeconfig.
}
_PREFIXED_RULES = [(cue, re.compile(pattern, re.ASCII)) for cue, pattern in _PREFIXED.items()]

_ARGUMENT = r"""(?:'([^'\n$<\[]{1,200})'|"([^"\n$<\[]{1,200})"|([^\s'"$<\[\\-][^\s'"\\]*))"""
_OPTIONS = r"\b[^\n|;]{0,160}? "
# Matched against the text in lower case. The group that matches is the secret.
_PLACED = [
    ("://", r"""://(?!\[redacted\]@)([^\s/"<>]{0,300}?:[^\s/"<>]{0,300}|[^\s/"<>?,]{1,300})@(?!sha256:)"""),
    ("://", r"""://([\w.%-]{0,64}:(?!\d+[/,?])[^\s@:"<>]{1,200})@(?!sha256:)"""),
    ("@tcp(", r":(?!\[redacted\])([^\s:]{1,100})@tcp\("),
    ("hooks.slack", r"hooks\.slack(?:-gov)?\.com/(?:services|workflows|triggers)/([\w/-]+)"),
    ("/api/webhooks/", r"discord(?:app)?\.com/api/webhooks/([\w/-]+)"),
    ("webhook.office", r"webhook\.office\.com/([\w/@-]+)"),
    ("telegram.org", r"telegram\.org/bot([\w:-]+)"),
    ("sig", r"sig(?:(?<=[?&]sig)|nature(?<=[?&-]signature))=([\w%+/=-]{12,})"),
    ("key=", r"key=(?<=[?&]key=)([\w%-]{16,})"),
    (
        "authorization",
        r"""authorization\\?["']?[ \t]{0,3}[:=][ \t]{0,3}\[?\\?["']?"""
        r"(?:(?:bearer|basic|token|digest|negotiate|ntlm|apikey|bot|splunk|geniekey) +(?!token[= ]|tokens )"
        rf"(?!(?:{TOPIC}|{TROUBLE}|was|has)(?![\w~+/=-]|\.\S))([\w.~+/=-]{{3,}})"
        r"|(?=[\w.~+/=-]{0,40}\d)(?!aws4-)([\w.~+/=-]{12,}))",
    ),
    ("bearer ", r"bearer +(?=[a-z._~+/-]{0,40}\d|[a-z]{20})([\w.~+/-]{6,}[\w=]=*)"),
    ("cookie", r"""cookie\\?["']?[ \t]?[:=][ \t]{0,3}\[?\\?["']?([\w.-]{1,80}=(?:="[^"\s]{1,500}"|[^\n"'\\])+)"""),
    ("curl", rf"""curl{_OPTIONS}(?:-u ?|--user[ =])["']?[^\s:]{{0,80}}:([^\s'"$<\[\\][^\s'"\\]*)"""),
    ("redis-cli", rf"redis-cli{_OPTIONS}-a {_ARGUMENT}"),
    ("sshpass", rf"sshpass -p ?{_ARGUMENT}"),
    (" login ", rf"(?:docker|podman|registry|az|oc) login{_OPTIONS}-p {_ARGUMENT}"),
    ("identified ", r"identified (?:with \w{1,40} )?by '([^'\n<\[]{1,200})'"),
    ("<password>", r"<password>([^<\s]{1,200})</"),
]
_PLACED_RULES = [(cue, re.compile(pattern)) for cue, pattern in _PLACED]
# Letter case matters here: -P is the port.
_MYSQL_PASSWORD = re.compile(rf"(?:mysql|mariadb)(?:dump|admin)?{_OPTIONS}-p{_ARGUMENT}")

_KEY_BEGIN = re.compile(r"-----begin [a-z0-9 ]{0,30}private key(?: block)?-----")
_KEY_END = re.compile(r"-----end [a-z0-9 ]{0,30}private key(?: block)?-----")
_KEY_BODY = re.compile(
    r"(?:(?:[\s>]|\\{1,4}[nr])*+(?:(?:proc-type|dek-info|version|comment): [^\n\\]*+|(?:[a-z0-9+/=]|\\/){16,}+))*+"
    r"(?:(?:\s|\\{1,4}[nr])*+[a-z0-9+/]{1,15}(?:=+|(?=[\r\n\x22\\]|\Z)))?"
)
_KEY_TAIL = re.compile(r"(?:\s|[nr]\\)*+[a-z0-9+/=]*+(?:(?:\s|\\)++(?:[nr]\\)*+[a-z0-9+/=]{16,}+)*+")
_LONGEST_KEY = 16_000

_DOMAIN = re.compile(
    r"@((?:[^\W_][\w-]{0,62}+\.){1,8}([^\W\d_]{2,24}))(?![\w-])|%40(?:[\w-]{1,63}+\.){1,8}[a-z]{2,24}\b"
)
_MAILBOX_REVERSED = re.compile(r"(?:[\w.+%-]|'(?=\w))+")
_UNIT_OR_FILE = re.compile(r"service|socket|timer|target|mount|slice|scope|device|path|png|jpe?g|svg|js|conf|log")
_PRIVATE_DOMAIN = re.compile(r"local|internal|svc|lan|localdomain")
_SYSTEM_ACCOUNT = re.compile(r"git|rabbit|root|postgres|ubuntu|ec2-user")
_URL_USER = re.compile(r"://[^\s/]*$")
_MOST_PASSES = 4


def redact(text: str) -> str:
    """The text with each secret and email address replaced by `MASK`. Redacting again changes nothing."""
    return _redact(text, (*_SECRET_FINDERS, _email_addresses))


def redact_secrets(text: str) -> str:
    """For what a person wrote for others to read, where an email address is there to be used."""
    return _redact(text, _SECRET_FINDERS)


def _redact(text: str, finders: tuple[Callable[[str, str], Iterator[Span]], ...]) -> str:
    # A mask can expose a neighbour that was glued to the secret, so look again after a change.
    for _ in range(_MOST_PASSES):
        # U+0130 is the one character that grows in lower case, which would shift every position.
        lower = text.replace("\u0130", "I").lower()
        masked = _mask(text, sorted(span for find in finders for span in find(text, lower)))
        if masked == text:
            break
        text = masked
    return text


def _mask(text: str, spans: list[Span]) -> str:
    pieces: list[str] = []
    position = 0
    for start, end in spans:
        if start > position or not pieces:
            pieces += text[position:start], MASK
        position = max(position, end)
    return "".join((*pieces, text[position:]))


def _prefixed_tokens(text: str, lower: str) -> Iterator[Span]:
    for cue, pattern in _PREFIXED_RULES:
        if cue in lower:
            for match in pattern.finditer(text):
                before = text[max(match.start() - 3, 0) : match.start()]
                if not (before[-1:].isalnum() and before.isascii()) or "\\" in before or "%" in before:
                    yield match.span()


def _placed_secrets(text: str, lower: str) -> Iterator[Span]:
    matches = [match for cue, pattern in _PLACED_RULES if cue in lower for match in pattern.finditer(lower)]
    if " -p" in text:
        matches += _MYSQL_PASSWORD.finditer(text)
    return (match.span(match.lastindex or 0) for match in matches)


def _private_keys(text: str, lower: str) -> Iterator[Span]:
    """Whole blocks, and blocks that lost their beginning or their end."""
    if "private key" not in lower:
        return
    position = 0
    for end in _KEY_END.finditer(lower):
        before = lower[max(position, end.start() - _LONGEST_KEY) : end.start()]
        if begins := list(_KEY_BEGIN.finditer(before)):
            yield end.start() - len(before) + begins[-1].start(), end.end()
        elif tail := _KEY_TAIL.match(before[::-1]):
            yield end.start() - len(before[len(before) - tail.end() :].lstrip()), end.end()
        position = end.end()
    position = 0
    while (begin := _KEY_BEGIN.search(lower, position)) and (body := _KEY_BODY.match(lower, begin.end())):
        position = body.end()
        yield begin.start(), position


def _email_addresses(text: str, lower: str) -> Iterator[Span]:
    if "@" not in lower and "%40" not in lower:
        return
    for domain in _DOMAIN.finditer(lower):
        at, suffix = domain.start(), domain[2] or ""
        before = lower[max(at - 64, 0) : at]
        mailbox = _MAILBOX_REVERSED.match(before[::-1])
        if (
            not mailbox
            or _URL_USER.search(before)
            or _UNIT_OR_FILE.fullmatch(suffix)
            or before.endswith((" git", "/git"))
            or before == "git"
        ):
            continue
        # In JSON, the n of an escaped line break is not part of the address.
        start = at - mailbox.end() + before[: -mailbox.end()].endswith(("\\",)) * (mailbox[0][-1] in "nrt")
        if not _PRIVATE_DOMAIN.fullmatch(suffix):
            yield start, domain.end()
        elif start < at and not _SYSTEM_ACCOUNT.fullmatch(lower[start:at]):
            yield start, at


_SECRET_FINDERS: tuple[Callable[[str, str], Iterator[Span]], ...] = (
    _prefixed_tokens,
    _placed_secrets,
    _private_keys,
    named_secrets,
    kubernetes_secrets,
)
