"""Redis failing to write its snapshot or its append-only file."""

import re
from collections.abc import Iterator

from planning.core.answers import Action, CategoryName, Check, Culprit
from planning.core.detections import Depth, Detection
from planning.readers.blocks import excerpt
from planning.readers.databases.redis.state import Redis
from planning.readers.databases.servers import Mention

_FAILURES = (
    *("Failed opening the", "Failed opening .rdb", "Write error saving DB", "Write error while saving"),
    *("Can't save in background", "Error writing to the AOF", "Errors writing to the AOF"),
)
# The system's error, what it means, its category, its runbook and its repair.
_REASONS: tuple[tuple[str, str, CategoryName, str, str], ...] = (
    ("No space left", "its disk is full", "disk", "disk-full", "Free space on the disk that holds its directory."),
    (
        "Permission denied",
        "it may not write to its directory",
        "credentials_permissions",
        "file-permissions",
        "Give Redis's user write access to its directory.",
    ),
    (
        "Read-only file system",
        "its file system is read-only",
        "disk",
        "filesystem-read-only",
        "Give it a writable directory.",
    ),
    ("No such file", "its directory is missing", "disk", "", "Restore its directory, and point its dir setting at it."),
    (
        "Cannot allocate memory",
        "the kernel refuses it the memory to fork",
        "memory",
        "host-out-of-memory",
        "Set vm.overcommit_memory to 1 on its host.",
    ),
)
_UNKNOWN: tuple[str, str, CategoryName, str, str] = ("", "", "disk", "", "Repair what Redis's log gives as the reason.")
_DIRECTORY = re.compile(r"\(in server root dir (/[\w./-]{0,200})\)")
# An intruder points Redis at the likes of /etc/cron.d, and giving it that directory would complete the attack.
_OWN_DIRECTORY = re.compile(r"(?!/etc/|.*\.\.).*/(?:redis|valkey)[\w./-]*")
_PROCESS = re.compile(r" *([a-z_][\w-]{0,31}) +\d+ .*\d:\d\d (?:\S*/)?redis-server ")
_OWNER_CHECKS = (
    Check(check="See who owns the directory.", command="ls -ld <redis-dir>", expected="A user other than Redis's."),
    Check(check="See which user Redis runs as.", command="ps aux | grep redis-server", expected="The first column."),
)


def failed_save(redis: Redis) -> Iterator[Detection]:
    statuses = [name for name in ("aof_last_write_status", "rdb_last_bgsave_status") if redis.text(name)]
    if not statuses:
        return
    errors = redis.mentions("MISCONF")
    if failed := next((name for name in statuses if redis.text(name) == "err"), None):
        yield _detection(redis, failed, errors)
    else:
        redis.dismiss([*errors, *redis.mentions(*_FAILURES)], redis.line(statuses[-1]))
        redis.seen.healthy.append(f"{redis.name} reports no failed save.")


def _detection(redis: Redis, status: str, errors: list[Mention]) -> Detection:
    client, is_snapshot, logged = redis.client, status.startswith("rdb"), redis.mentions(*_FAILURES)
    redis.explain([*errors, *logged])
    known = (reason for reason in _REASONS if logged and reason[0] in logged[-1].line.text)
    _, reason, category, runbook, repair = next(known, _UNKNOWN)
    directory = named[1] if logged and (named := _DIRECTORY.search(logged[-1].line.text)) else ""
    if directory:
        reason, repair = (text.replace("its directory", f"its directory {directory}") for text in (reason, repair))
    is_ours = runbook == "file-permissions" and _is_on_this_host(redis) and bool(_OWN_DIRECTORY.fullmatch(directory))
    file = "snapshot" if is_snapshot else "append-only file"
    text = f"{repair} Redis then tries again by itself."
    mend = _give_back(text) if is_ours else client.action(text, None, risk="None to the data.", undo="Nothing to undo.")
    allow = client.action(
        "Only if the repair must wait, let writes through with no snapshot.",
        client.run("config set stop-writes-on-bgsave-error no"),
        risk="Until a save succeeds, a restart loses everything written since the last good one.",
        undo="Turn the protection on again once a save has succeeded.",
        undo_command=client.run("config set stop-writes-on-bgsave-error yes"),
    )
    return Detection(
        fault="redis-save-failing",
        depth=Depth.CAUSE if reason else Depth.FAILURE,
        confidence="high" if reason else "medium",
        category=category,
        culprit=Culprit(kind="directory", name=directory)
        if "directory" in reason and directory
        else Culprit(kind="Redis file", name=file),
        headline=f"{redis.name} cannot write its {file}{f' because {reason}' if reason else ''}"
        f"{', so it refuses writes' if errors else ''}.",
        detail="Changes since the last good save are only in memory. By default, Redis takes no more"
        " until it can save.",
        excerpts=(*redis.shown(status, errors=errors), *(excerpt(mention.line) for mention in logged[-1:])),
        actions=(mend, allow) if is_snapshot and errors else (mend,),
        checks=(
            *(_OWNER_CHECKS if is_ours else ()),
            client.check(
                "Find the directory that it writes to.", "config get dir", "One that is full, missing or not writable."
            ),
            client.check("Afterwards, read the status.", "info persistence", f"{status}:ok, once the repair is made."),
        ),
        avoid=("Do not restart Redis: what it could not save would be lost.",),
        values={name: value for name, value in {"redis-dir": directory, "redis-user": _user(redis)}.items() if value},
        runbook=runbook,
    )


def _is_on_this_host(redis: Redis) -> bool:
    return not any(redis.client.server[:-1])


def _user(redis: Redis) -> str:
    """The one that `ps aux` shows Redis to run as."""
    users = {found[1] for each in redis.mentions("redis-server") if (found := _PROCESS.match(each.line.text))}
    return users.pop() if len(users) == 1 else ""


def _give_back(text: str) -> Action:
    return Action(
        action=text,
        command="sudo chown <redis-user>: <redis-dir>",
        risk="None to the data. It does not help if the directory's mode, or a security module, is what refuses.",
        undo="Give it back to the owner that ls showed.",
    )
