"""Why a Docker container is down. Only `OOMKilled: true` shows that it was memory."""

from planning.core.answers import Action, CategoryName, Check, Culprit, MissingInformation
from planning.core.detections import Depth, Detection
from planning.core.placeholders import fill
from planning.core.wording import counted
from planning.readers.blocks import excerpt
from planning.readers.hosts.amounts import size_in_words
from planning.readers.hosts.containers import Container, containers_in
from planning.readers.reader import Observations, Paste

MAX_CONTAINERS = 12

_LOGS = "docker logs --tail 100 <container>"
_MEANINGS: dict[int, tuple[CategoryName, str]] = {
    126: ("bad_config", "That code means that its command could not be executed."),
    127: ("bad_config", "That code means that its command was not found in the image."),
    137: ("unknown", "That code means SIGKILL, which comes from a stop that timed out, a person or the OOM killer."),
    139: ("unknown", "That code means a segmentation fault in the program or a native library."),
}
# The codes of a program that finished, or that obeyed a request to stop.
_ORDERLY = (0, 130, 143, None)


def read_docker(paste: Paste) -> Observations:
    seen = Observations()
    containers = _newest(paste, seen)
    if not containers:
        return seen
    seen.technologies.add("docker")
    broken = [container for container in containers if _is_broken(container)]
    for container in broken[:MAX_CONTAINERS]:
        detection = _out_of_memory(container) if container.oom_killed else _failing(container)
        seen.detections.append(detection)
        if not container.oom_killed:
            reason = f"The container's own output says why: {fill(container.shell.run(_LOGS), detection.values)}"
            seen.wanted.append(MissingInformation(field="container log", reason=reason))
        # Docker's own error is left for the signatures.
        seen.understood -= {
            line.number for line in container.shown if line and container.error and '"Error"' in line.text
        }
    if len(broken) == 1:
        seen.values |= _values(broken[0])
    if running := sum(container.state == "running" and not _is_broken(container) for container in containers):
        seen.healthy.append(f"Docker shows {counted(running, 'container')} running.")
    return seen


def _newest(paste: Paste, seen: Observations) -> list[Container]:
    newest: dict[tuple[str, str], Container] = {}
    names: dict[str, str] = {}
    for block in paste.blocks:
        for container in containers_in(block):
            seen.mark_understood(container.lines)
            container.name = names.get(container.name[:12], container.name)
            if container.id and container.name:
                names[container.id] = container.name
            key = (container.shell.way_in, container.name or container.id)
            earlier = newest.get(key)
            # A listing adds nothing to an inspection of the same exit.
            is_known = earlier and earlier.oom_killed is not None and container.oom_killed is None
            if not (earlier and is_known and container.exit_code and earlier.exit_code == container.exit_code):
                newest[key] = container
    return list(newest.values())


def _is_broken(container: Container) -> bool:
    if container.state == "running":
        return container.is_unhealthy
    has_crashed = container.exit_code not in _ORDERLY and not container.stopped_long_ago
    return bool(container.oom_killed) or container.state == "restarting" or has_crashed


def _values(container: Container) -> dict[str, str]:
    return {"container": name} if (name := container.name or container.id) else {}


def _subject(container: Container) -> tuple[str, Culprit | None]:
    name = container.name or container.id
    return (f"Container {name}", Culprit(kind="container", name=name)) if name else ("The container", None)


def _afterwards(container: Container) -> Check:
    return Check(
        check="Afterwards, look at the container's status.",
        command=container.shell.run("docker inspect --format '{{.State.Status}} {{.RestartCount}}' <container>"),
        expected="Running, with a count that no longer rises.",
    )


def _out_of_memory(container: Container) -> Detection:
    (subject, culprit), run = _subject(container), container.shell.run
    mebibytes = container.memory_limit // 1024**2
    update = "docker update --memory {0} --memory-swap {0} <container>"
    limit = f", with a limit of {size_in_words(container.memory_limit)}" if mebibytes else ""
    return Detection(
        fault="docker-oom-killed",
        category="memory",
        culprit=culprit,
        headline=f"{subject} was killed for running out of memory{limit}.",
        detail="It reached its own limit or, if it has none, the host ran out.",
        excerpts=(excerpt(*container.shown),),
        actions=(
            Action(
                action="Raise the container's memory limit, and start it.",
                command=run(
                    update.format(f"{2 * mebibytes}m" if mebibytes else "<new-limit>"), "docker start <container>"
                ),
                risk="The host must have the memory to spare. The change is lost when the container is created anew.",
                undo="Set the earlier limit again.",
                undo_command=run(update.format(f"{mebibytes}m")) if mebibytes else None,
            ),
        ),
        checks=(
            Check(
                check="Watch its memory once it runs.",
                command=run("docker stats --no-stream <container>"),
                expected="Use that levels off. Steady growth is a leak, which reaches any limit.",
            ),
            _afterwards(container),
        ),
        values=_values(container),
        runbook="container-oom-killed",
    )


def _failing(container: Container) -> Detection:
    (subject, culprit), run, code = _subject(container), container.shell.run, container.exit_code or 0
    category, detail = _MEANINGS.get(code, ("unknown", "The program ended by itself, and its log should say why."))
    look, expected = _LOGS, "The program's last error."
    what = f"keeps restarting after exit code {code}" if container.state == "restarting" else f"exited with code {code}"
    if container.state == "running":
        category, what = "health_probe", "is running, but fails its health check"
        detail = "Either the program is unwell, or the check itself is wrong."
        look, expected = "docker inspect --format '{{json .State.Health}}' <container>", "The check's own output."
    elif container.oom_killed is False:
        detail = f"{detail} Docker records no kill for lack of memory."
    elif code == 137:
        look = "docker inspect --format '{{.State.OOMKilled}}' <container>"
        expected = "True if it was memory. With false, something else sent the signal."
    return Detection(
        fault="docker-container-failing",
        depth=Depth.FAILURE if category == "bad_config" else Depth.SYMPTOM,
        confidence="medium" if category == "bad_config" else "low",
        category=category,
        culprit=culprit,
        headline=f"{subject} {what}.",
        detail=detail,
        excerpts=(excerpt(*container.shown),),
        actions=(
            Action(
                action="Deal with what the check shows, then restart the container.",
                command=run("docker restart <container>"),
                risk="It fails again if the cause is still there.",
                undo="Stop the container.",
                undo_command=run("docker stop <container>"),
            ),
        ),
        checks=(Check(check="Find the reason.", command=run(look), expected=expected), _afterwards(container)),
        values=_values(container),
    )
