"""Which uses of common operations tools change a system."""

import re

from planning.core.grounding.sentences import any_of
from planning.core.grounding.statements import writes_redis, writes_sql

_ALWAYS = re.compile(
    any_of("""
        rm rmdir unlink shred mv cp truncate mkfs\\S* mkswap wipefs kill pkill killall reboot shutdown halt poweroff
        chmod chown umount swapoff resize2fs xfs.growfs growpart lvextend lvremove dropdb dropuser vacuumdb reindexdb
        pg.resetwal userdel pg.archivecleanup pg.restore kafka-delete-records kafka-leader-election kafka-server-stop
        ifdown ntpdate(?!.)
    """)
)
_CHANGING_VERBS = re.compile(
    any_of("""
        delete del remove rm rmi prune purge destroy drop kill stop start restart reload try-restart reboot poweroff
        terminate apply create replace patch edit set unset scale autoscale drain cordon uncordon taint label annotate
        evict expose undo rollback pause resume install uninstall upgrade down up update enable disable mask reset
        flush clean autoremove promote failover switchover reinit renew revoke rotate put modify resize add sync push
        revert shutdown defrag compact deregister detach attach release authorize forget close clear vacuum
        decommission makestep import seal write reimage suspend deallocate daemon-reload refresh change ban truncate
    """)
    + r"(?:[-_][\w-]+)?"
)
_READING_VERBS = re.compile(
    r"(?:get|describe|list|show|status|logs?|top|history|can-i|explain|diff|inspect|events|plan|ls|ps|is|wait|read|lookup|filter|cat|search|query)(?:[-_][\w-]+)?|start-(?:query|session|live-tail)"
)
_WITH_VERBS = re.compile(
    any_of("""
        kubectl oc k helm docker podman crictl ctr docker-compose systemctl service supervisorctl aws gcloud az gsutil
        terraform tofu pulumi argocd flux istioctl etcdctl rabbitmqctl rabbitmqadmin patronictl pg.ctl(?:cluster)?
        nodetool certbot cmctl vault consul nomad git apt apt-get yum dnf ip nft ufw mysqladmin chronyc timedatectl
        resolvectl rndc pm2 kubeadm eksctl celery apachectl heroku fly [\\w-]+(?:ctl|adm|admin|-cli)
    """)
)
_VALUED_OPTIONS = frozenset({"-n", "--namespace", "--context", "-l", "-c", "-u", "-p", "--profile", "--region", "-o"})
_METHOD = r".*(?:-X ?|--request[ =])"
# A POST may be a search or a test request, so it is judged by where it goes.
_ADMINISTRATIVE = any_of(
    "delete purge flush restart reload reset shutdown quit drain clear reroute close rollback failover merge /admin"
)
# Each is matched at the start of the arguments.
_BY_ARGUMENTS = {
    program: re.compile(pattern, re.DOTALL)
    for programs, pattern in {
        ">": r"(?!/dev/(?:null|std|tcp)|/tmp/)/",
        "tee": r"(?:-a )?(?!/dev/|/tmp/)/",
        "dd": r".*\bof=(?!/dev/null|/tmp/)",
        "find": r".*-delete\b",
        "sed": r"(?:.* )?(?:-[a-zE]?i|--in-place)",
        "sysctl": r"(?:.* )?(?:-w\b|-p\b|[\w.]{1,80}=)",
        "journalctl": r".*--(?:vacuum|rotate)",
        "dmesg": r"(?:.* )?(?:-[cC]\b|--clear)",
        "iptables ip6tables": r"(?:.* )?(?:-[FADIXPZR]\b|--(?:flush|append|delete|insert))",
        "conntrack": r"(?:.* )?-[FD]\b",
        "tc": r".*\b(?:add|del|change|replace)\b",
        "crontab": r"(?:.* )?-r\b",
        "nginx": r".*-s (?:stop|quit|reload)",
        "date hwclock": r"(?:.* )?(?:-s\b|--set|--systohc|--hctosys)",
        "logrotate": r"(?!.*(?:-d\b|--debug))",
        "fsck e2fsck xfs_repair": r"(?!.*-[nN]\b)",
        "prlimit": r".*--\w+=\w",
        "mount": r".*remount",
        "badblocks": r"(?:.* )?-[a-z]{0,3}w",
        "fuser": r"(?:.* )?-[a-z]{0,3}k",
        "curl": rf"(?i){_METHOD}(?:DELETE|PUT|PATCH)\b|(?={_METHOD}POST).*{_ADMINISTRATIVE}",
        "kafka-topics kafka-configs kafka-acls rpk": r".*(?:--|topic )(?:delete|alter|create|add|remove)\b",
        "kafka-consumer-groups kafka-reassign-partitions": r".*--(?:execute|delete)",
    }.items()
    for program in programs.split()
}
_HARMLESS = re.compile(r"--dry-run(?!=none|=false)|--dryrun|\benv .{0,200}--list\b|--help\b")
_HARMLESS_USES = {"kill": ("-0", "-l", "-3"), "pkill": ("-0",), "ntpdate": ("-q",)}

_SQL_CLIENTS = frozenset({"psql", "mysql", "mariadb", "sqlite3", "cqlsh", "clickhouse-client", "mongo", "mongosh"})


def changes_something(program: str, arguments: list[str]) -> bool:
    line = " ".join(arguments)
    if _HARMLESS.search(line) or any(option in arguments for option in _HARMLESS_USES.get(program, ())):
        return False
    if program in _BY_ARGUMENTS:
        return bool(_BY_ARGUMENTS[program].match(line))
    if program in _SQL_CLIENTS:
        statements = (re.sub(r"^--\w+=|^-[ce](?=\w)", "", argument) for argument in arguments)
        return any(map(writes_sql, statements))
    if program in {"redis-cli", "valkey-cli"}:
        return writes_redis(line)
    if _WITH_VERBS.fullmatch(program):
        return _has_changing_verb(arguments)
    return bool(_ALWAYS.fullmatch(program))


def _has_changing_verb(arguments: list[str]) -> bool:
    """The first verb decides, so `kubectl auth can-i delete pods` and `docker logs restart-job` only read."""
    pairs = zip(["", *arguments], arguments, strict=False)
    given = [word for previous, word in pairs if not word.startswith("-") and previous not in _VALUED_OPTIONS]
    words = [word.partition(" ")[0] for word in given]
    for word in words[:4]:
        if _READING_VERBS.fullmatch(word):
            return False
        if _CHANGING_VERBS.fullmatch(word):
            return True
    return False
