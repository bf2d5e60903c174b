"""Tells "Password: reset emails are not sent" from "password: correct horse battery staple".

Only known words make a sentence, so whatever is in doubt stays hidden.
"""

import re

# What people go on to talk about, after naming a password, a token or a secret.
TOPIC = (
    r"(?:reset|change|login|logon|sign-?in|sign-?up|e-?mail|link|form|page|field|prompt|check|policy|policie|rule"
    r"|refresh|renewal|expiry|sync|lookup|mount|store|manager|service|server|endpoint|api|auth|header|request|call"
    r"|user|customer|client|account|pod|job|volume|cache|exchange|issuer|recovery|update|validation|verification"
    r"|rotation|authentication|hashing|signing|creation|generation|vault|sso|mfa|ldap|oauth|db|database|cred"
    r"|credential|tls|cert|registry|nobody|everyone|some|many|most|several|staff|people|mobile|web)s?"
)
TROUBLE = (
    r"not|no|never|cannot|unable|\w+n['\u2019]t|fail(?:s|ed|ing|ures?)?|errors?|broken?|breaks?|down|slow|stuck|late"
    r"|missing|invalid|expire[ds]|expiring|rejec(?:ts?|ted|ting)|refus(?:es?|ed|ing)|denied|locked|leak(?:s|ed)"
    r"|time[ds]|timing|timeouts?|crash(?:es|ed|ing)?|hangs?|loops?|bounc(?:es?|ing)|delayed|stopped|unavailable"
    r"|unreachable|unreadable|mismatch|stale|wrong|case-(?:in)?sensitive|[45]\d\ds?|[45]xx"
)
_TOPIC, _TROUBLE = re.compile(TOPIC), re.compile(TROUBLE)
_WORD = re.compile(r"[^\s,;.!?]+")
_RESOURCE = re.compile(r"[a-z]+(?:[-./][a-z]+\d{0,2})+")
_IS_ABSENT = re.compile(r" (?:(?:is |was )?(?:not found|missing|deleted)|does(?: not|n't) exist|cannot be \w+ed)\b")
_LONGEST_SENTENCE = 160


def is_a_common_word(word: str) -> bool:
    return bool(_TOPIC.fullmatch(word) or _TROUBLE.fullmatch(word))


def begins_a_sentence(text: str, start: int, *, is_ordinary: bool, may_be_a_name: bool) -> bool:
    """Whether the word at `start` opens a complaint. `may_be_a_name` is for a label that resources have, as Secret."""
    line = text[start : start + _LONGEST_SENTENCE].partition("\n")[0]
    first, *rest = _WORD.findall(line.lower()) or [""]
    if not rest or re.search(r"[#=]", line.partition(" ")[2][:1]):
        return False
    if is_ordinary or is_a_common_word(first):
        return any(map(_TROUBLE.fullmatch, (first, *rest)))
    name = _RESOURCE.match(line) if may_be_a_name else None
    if name and line[name.end() : name.end() + 1] == " ":
        names_a_thing = any(map(_TOPIC.fullmatch, re.split(r"[-./]", name[0])))
        return bool(_IS_ABSENT.match(line, name.end())) or (names_a_thing and any(map(_TROUBLE.fullmatch, rest)))
    return False
