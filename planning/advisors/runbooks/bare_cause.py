"""A stated cause that names only a kind of failure, such as "DNS", and so holds no sign of any one runbook."""

import re

from planning.core.stated_cause import Statement

# The most general runbook of each kind, and what people call that kind.
_NAMES = {
    "memory-leak": "memory, ram, mem",
    "container-oom-killed": "oom",
    "cpu-saturation": "cpu",
    "disk-full": "disk, disks, disk space, storage",
    "config-change": "config, configuration, misconfiguration",
    "certificate-expired": "cert, certs, certificate, certificates, tls, ssl",
    "dns-resolver": "dns",
    "packet-loss": "network, networking",
    "connection-pool-exhausted": "connection pool, db connections, database connections",
    "slow-query": "db, database, database performance",
    "replica-lag": "replication, replica",
    "queue-consumers-slow": "queue, backlog, queue backlog",
    "cache-eviction": "cache, caching",
    "provider-outage": "provider, vendor, third party",
    "internal-dependency": "dependency, upstream",
    "provider-rate-limit": "rate limit, rate limiting, quota",
    "traffic-surge": "traffic, load, overload",
    "credential-expired": "credentials",
    "access-policy": "permissions, iam, rbac",
    "insufficient-capacity": "capacity, scheduling",
    "image-not-found": "image pull",
    "liveness-probe": "probe, probes, health check, health checks",
    "clock-skew": "clock, ntp",
    "http-flood": "ddos",
}
RUNBOOKS = {name: slug for slug, names in _NAMES.items() for name in names.split(", ")}
# No word of denial is here, so "not DNS" names nothing.
_SAYS_NOTHING = re.compile(
    r"\b(?:it'?s|it|is|was|an?|the|our|i|we|think|probably|likely|looks|like|always|again|bad|root|cause|issues?"
    r"|problems?|trouble|related)\b"
)


def general_runbook(statement: Statement) -> str:
    """Its slug, or nothing if the statement says more than the kind."""
    words = re.findall(r"\w+", _SAYS_NOTHING.sub("", statement.text.lower().replace("\u2019", "'")))
    return "" if statement.category else RUNBOOKS.get(" ".join(words), "")
