"""openssl s_client and x509. Each field of a certificate is taken out of a recording of several."""

from itertools import pairwise

from planning.drills.console.lines import Words
from planning.drills.console.outcomes import NotRecorded, Outcome, Shown
from planning.drills.console.programs.machine import own_names
from planning.drills.console.recorded import Recorded

# Each option of x509, and how its lines begin.
_FIELDS = {
    "-subject": ("subject=",),
    "-issuer": ("issuer=",),
    "-dates": ("notBefore=", "notAfter="),
    "-startdate": ("notBefore=",),
    "-enddate": ("notAfter=",),
    "-serial": ("serial=",),
    "-fingerprint": ("SHA1 Fingerprint=",),
    "-ext": ("X509v3 Subject Alternative Name", "    DNS:"),
}


def run(words: Words, recorded: Recorded) -> Outcome:
    source = _source(words, recorded)
    if words[1:2] == ("x509",):
        return Shown(_certificate(words, source, recorded), f"openssl x509 -in {source}")
    for entry in reversed(recorded.of("openssl")):
        if entry.words[1:2] == words[1:2] == ("s_client",) and _source(entry.words, recorded) == source:
            return Shown(entry.output, f"openssl s_client -connect {source}")
    raise NotRecorded


def read_piped(words: Words, producer: Words, recorded: Recorded) -> str:
    if words[1:2] != ("x509",):
        raise NotRecorded("After a pipe, the console knows only openssl x509.")
    return _certificate(words, producer[-1] if producer[0] == "cat" else _source(producer, recorded), recorded)


def _source(words: Words, recorded: Recorded) -> str:
    """The file or the server that the certificate comes from."""
    values = dict(pairwise(words))
    host, _, port = (values.get("-connect") or values.get("s_client", "")).partition(":")
    names = recorded.index(own_names)
    return values.get("-in") or f"{names[-1] if host in names else host}:{port or 443}"


def _certificate(words: Words, source: str, recorded: Recorded) -> str:
    outputs = {
        "-text" in stages[-1]: entry.output
        for entry in recorded.entries
        for stages in (pipeline.stages for pipeline in entry.pipelines)
        if stages[-1][:2] == ("openssl", "x509") and _source(stages[0], recorded) == source
    }
    asked = [word for word in words[2:] if word.startswith("-") and word not in ("-in", "-noout", "-inform")]
    lines = outputs.get(False, "").splitlines()
    fields = {option: [line for line in lines if line.startswith(starts)] for option, starts in _FIELDS.items()}
    fields["-text"] = outputs.get(True, "").splitlines()
    if not outputs:
        raise NotRecorded
    if not asked or not all(fields.get(option) for option in asked):
        raise NotRecorded(f"These were recorded of that certificate: {' '.join(one for one in fields if fields[one])}.")
    return "\n".join(line for option in dict.fromkeys(asked) for line in fields[option])
