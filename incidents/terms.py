"""The words of a text that could tell one failure from another."""

import re
from functools import lru_cache

import snowballstemmer

# A name such as OOMKilled or PodsRestarting counts by its parts too.
_PART = re.compile(r"[A-Z]{2,}(?![a-z])|[A-Z]?[a-z]+")
# Words, names such as x509, and HTTP error codes. Other numbers and the hashes in pod names say nothing.
_WORD = re.compile(r"(?<![^\W_])(?:[^\W\d_]{3,30}[0-9]{0,3}|[^\W\d_][0-9]{3}|(?<![.:,])[45][0-2][0-9])(?![^\W_])")
_FILLER = """
about above after again against ago all almost already also although always and another any anyone anything are aren
around back because been before being below between both but came can cannot come could couldn day did didn does doesn
doing don done down during each eight either else even ever every everything few first five for four from get getting
goes going gone got had has have having her here him his hour how into isn its itself just keep kept last later left
let like look lot made make many may maybe might minute more morning most much must near need never next night nine
nobody none nor not nothing now off once one only onto other our out over own per please put quite ran rather really
said same saw say second see seem seen set seven several she should show since six some someone something soon still
such take ten than that the their them then there these they thing think this those though three through today told
too took tried try twice two under until use utc very via want was wasn way week well went were what when where whether
which while who whole why will with within without won would yesterday yet you your
affect alert began begin broke broken cause com critical customer description error fail failure fine firing fix happen
http https impact incident info investigate issue label message name namespace normal people priority problem prod
production redacted report resolve service severity start status summary team time trouble user value warn work wrong
"""
_EVERYDAY = """
add api app application call change check client cluster container data drop high increase instance job kubectl large
line log long low new node number old page pod process raise rate ready reason remove request response return rise run
server slow small state stop system
"""
# The mechanisms of failure. Two texts can share most other words by chance.
_TELLING = """
401 403 429 502 503 504 autoscaler backlog backoff botnet cache certificate chain checkpoint clock compaction config
connection consumer coredns cors cpu crash credential ddos deadlock denied deploy descriptor disk dns drift evict
exhausted expired failover firewall flag flood forbidden garbage handshake heap iam index inode kill lag latency leak
limit liveness lock lookup memory migration mtu ntp nxdomain oom oomkilled packet panic partition pending permission
pool probe pull queue quorum quota readiness redirect registry release renew replica replication restart retry revoked
rollback rollout rotated saturated scheduling secret segfault skew space ssl stale stampede swap throttled timeout
timezone tls token traffic ttl unauthorized vacuum volume wal x509
"""
_WEIGHTS = ((_TELLING, 1.0), (_EVERYDAY, 0.25), (_FILLER, 0.0))
_OTHER_WEIGHT = 0.5


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    # A stemmer holds state, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


@lru_cache(maxsize=1)
def _known_weights() -> dict[str, float]:
    return {stem(word): weight for words, weight in _WEIGHTS for word in words.split()}


def weight(term: str) -> float:
    """How much a stem says, before anything is known about a team's own incidents."""
    return _known_weights().get(term, _OTHER_WEIGHT)


def terms_of(text: str) -> dict[str, str]:
    """Each stem that says something, in order, with the first word that had it."""
    terms: dict[str, str] = {}
    for word in dict.fromkeys(_WORD.findall(text)):
        parts = _PART.findall(word) if word.isascii() and not word.islower() else []
        for spelling in (word, *(part for part in parts if len(part) > 2)):
            terms.setdefault(stem(spelling.lower()), spelling.lower())
    return {term: word for term, word in terms.items() if weight(term)}
