"""Which uses of common operations tools change a system."""

import re

from planning.core.grounding.sentences import any_of

_ALWAYS = re.compile(
    any_of("""
        rm rmdir unlink shred mv cp truncate mkfs\\S* mkswap wipefs kill pkill killall reboot shutdown halt poweroff chmod chown
        umount swapoff resize2fs xfs.growfs growpart lvextend lvremove dropdb dropuser vacuumdb reindexdb pg.resetwal userdel
        pg.archivecleanup pg.restore kafka-delete-records kafka-leader-election kafka-server-stop ifdown ntpdate(?!.)
    """)
)
_CHANGING_VERBS = re.compile(
    any_of("""
        delete del remove rm rmi prune purge destroy drop kill stop start restart reload try-restart reboot poweroff terminate
        apply create replace patch edit set unset scale autoscale drain cordon uncordon taint label annotate evict expose undo
        rollback pause resume install uninstall upgrade down up update enable disable mask reset flush clean autoremove
        promote failover switchover reinit renew revoke rotate put modify resize add sync push revert shutdown defrag compact
        deregister detach attach release authorize forget close clear vacuum decommission makestep import seal write reimage
        suspend deallocate daemon-reload refresh change
    """)
    + r"(?:[-_][\w-]+)?"
)
_READING_VERBS = re.compile(
    r"(?:get|describe|list|show|status|logs?|top|history|can-i|explain|diff|inspect|events|plan|ls|ps|is|wait|read|lookup|filter|cat|search|query)(?:[-_][\w-]+)?|start-(?:query|session|live-tail)"
)
_WITH_VERBS = frozenset(
    """kubectl oc k helm docker podman crictl ctr docker-compose systemctl service supervisorctl aws gcloud az gsutil terraform
    tofu pulumi argocd flux istioctl etcdctl rabbitmqctl rabbitmqadmin patronictl pg_ctl pg_ctlcluster nodetool certbot cmctl
    vault consul nomad git apt apt-get yum dnf ip nft ufw mysqladmin chronyc timedatectl resolvectl rndc pm2 kubeadm eksctl
    celery apachectl heroku fly""".split()  # noqa: SIM905
)
_VALUED_OPTIONS = frozenset({"-n", "--namespace", "--context", "-l", "-c", "-u", "-p", "--profile", "--region", "-o"})
_WRITES = r"(?:-X ?|--request[ =])(?i:DELETE|PUT|PATCH)\b|(?=.*(?:-X ?|--request[ =])POST)(?=.*(?i:delete|purge|flush|restart|reload|reset|shutdown|quit|drain|clear|reroute|_close|rollback|failover|forcemerge|/admin))"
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
        "fuser": r"(?:.* )?-[a-z]{0,3}k",
        "curl": rf"(?=.*?{_WRITES.replace('|(?=', ')|(?=', 1)}",
        "kafka-topics kafka-configs kafka-acls rpk": r".*(?:--|topic )(?:delete|alter|create|add|remove)\b",
        "kafka-consumer-groups kafka-reassign-partitions": r".*--(?:execute|delete)",
    }.items()
    for program in programs.split()
}
_HARMLESS = re.compile(r"--dry-run(?!=none|=false)|--dryrun|\benv .{0,200}--list\b|--help\b")
_HARMLESS_USES = {"kill": ("-0", "-l", "-3"), "pkill": ("-0",), "ntpdate": ("-q",)}

_SQL_CLIENTS = frozenset({"psql", "mysql", "mariadb", "sqlite3", "cqlsh", "clickhouse-client", "mongo", "mongosh"})
_SQL_TEXT = re.compile(r"'[^']*+'")
_SQL_WRITE = re.compile(
    r"(?:^|;|\bas \(|\banalyze\)? )\s{0,20}(?:delete from|drop \w|truncate \w|update \S{1,80} (?:\w{1,40} )?set|insert into|alter \w|create \w|grant \w|revoke \w"
    r"|vacuum\b|analyze (?:table )?[\w.]{1,80}(?:;|$)|reindex\b|kill (?:query |connection )?(?:\d|<|placeholder)|set global|(?:stop|start|reset) (?:slave|replica|master)|flush \w"
    r"|purge (?:binary|master)|(?:optimize|repair|lock) table|change (?:master|replication))"
    r"|\bpg_(?:terminate_backend|cancel_backend|drop_replication_slot|promote|reload_conf|stat_\w{0,20}reset|wal_replay_pause) ?\("
    r"|\.(?:drop\w{0,10}|delete(?:many|one)|remove|killop|stepdown|update(?:many|one)|shutdownserver)\("
)
_REDIS_WRITE = re.compile(
    any_of("""
        flushall flushdb del unlink set setex hset hdel expire shutdown failover replicaof slaveof bgsave save bgrewriteaof
        ltrim lpop rpop xtrim rename migrate config_(?:set|rewrite|resetstat) client_(?:kill|pause) debug_\\w+ script_flush
        cluster_(?:failover|reset|forget) sentinel_(?:failover|reset) slowlog_reset memory_purge acl_(?:setuser|deluser)
    """)
    + r"(?: |$)"
)
_REDIS_OPTIONS = re.compile(r"(?:(?:-[hpanui]|--(?:user|pass|cacert|cert|key|pattern)) \S+ ?|-\S+ ?)*+")


def changes_something(program: str, arguments: list[str]) -> bool:
    line = " ".join(arguments)
    if _HARMLESS.search(line) or any(option in arguments for option in _HARMLESS_USES.get(program, ())):
        return False
    if program in _BY_ARGUMENTS:
        return bool(_BY_ARGUMENTS[program].match(line))
    if program in _SQL_CLIENTS:
        statements = (re.sub(r"^--\w+=|^-[ce](?=\w)", "", argument) for argument in arguments)
        return any(map(_writes_sql, statements))
    if program in {"redis-cli", "valkey-cli"}:
        options = _REDIS_OPTIONS.match(line)
        return bool(_REDIS_WRITE.match(line.lower(), options.end() if options else 0))
    if program in _WITH_VERBS:
        return _has_changing_verb(arguments)
    return bool(_ALWAYS.fullmatch(program))


def is_write_statement(text: str) -> bool:
    """For SQL or a Redis command that is given without its client."""
    first = text.partition(" ")[0]
    if first.isupper() and _REDIS_WRITE.match(text.lower()) and first != "SET":
        return True
    return (
        (first.isupper() or first in {"select", "delete", "drop", "update", "alter"} or first.startswith("db."))
        and "=" not in first
        and _writes_sql(text)
    )


def _writes_sql(text: str) -> bool:
    return bool(_SQL_WRITE.search(" ".join(_SQL_TEXT.sub("''", text).lower().split())))


def _has_changing_verb(arguments: list[str]) -> bool:
    """The first verb decides, so `kubectl auth can-i delete pods` and `docker logs restart-job` only read."""
    pairs = zip(["", *arguments], arguments, strict=False)
    words = [word for previous, word in pairs if not word.startswith("-") and previous not in _VALUED_OPTIONS]
    for word in words[:4]:
        if _READING_VERBS.fullmatch(word):
            return False
        if _CHANGING_VERBS.fullmatch(word):
            return True
    return False
