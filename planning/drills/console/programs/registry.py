from collections.abc import Callable

from planning.drills.console.filters import FILTERS
from planning.drills.console.lines import Words
from planning.drills.console.outcomes import NotRecorded, Outcome, Shown
from planning.drills.console.programs import (
    curl,
    files,
    folders,
    machine,
    names,
    openssl,
    processes,
    redis_cli,
    services,
)
from planning.drills.console.programs.kubectl import command as kubectl
from planning.drills.console.programs.psql import command as psql
from planning.drills.console.recorded import Recorded

PROGRAMS: dict[str, Callable[[Words, Recorded], Outcome]] = {
    "kubectl": kubectl.run,
    "psql": psql.run,
    "redis-cli": redis_cli.run,
    "curl": curl.run,
    "openssl": openssl.run,
    "systemctl": services.systemctl,
    "service": services.service,
    "journalctl": services.journalctl,
    "nginx": services.nginx,
    **dict.fromkeys(FILTERS, files.read),
    **dict.fromkeys(["vi", "vim", "nano", "emacs"], files.edit),
    **dict.fromkeys(["rm", "chown", "chmod"], files.change),
    "ls": folders.ls,
    "stat": folders.stat,
    "diff": files.diff,
    "cp": files.cp,
    "cd": files.cd,
    "df": machine.df,
    "du": machine.du,
    "dmesg": machine.dmesg,
    **dict.fromkeys(["dig", "nslookup", "host"], names.look_up),
    "pgrep": machine.pgrep,
    **dict.fromkeys(machine.STAND_INS, machine.whatever_the_options),
    "ps": processes.ps,
    "lsof": processes.lsof,
    "getent": names.getent,
}


def interpret(words: Words, recorded: Recorded) -> Outcome:
    if said := recorded.index(machine.absent_programs).get(words[0]):
        return Shown(said, words[0])
    if words[0] not in PROGRAMS:
        raise NotRecorded
    return PROGRAMS[words[0]](words, recorded)
