"""curl. A recording made with -i has the status, the headers and the body, and each option shows a part of those."""

import re
from dataclasses import dataclass

from planning.drills.console.lines import Words
from planning.drills.console.options import Options, parse_options
from planning.drills.console.outcomes import Outcome, Shown, instead
from planning.drills.console.programs.machine import own_names
from planning.drills.console.recorded import Recorded

_VALUED = "o,output w,write-out X,request H,header m,max-time connect-timeout A,user-agent D,dump-header url noproxy"
_FLAGS = "i,include I,head v,verbose k,insecure s,silent S,show-error f,fail L,location 4,number"
URL = re.compile(r"(?:(?P<scheme>https?)://)?(?P<host>[^/:?]*)(?::(?P<port>\d+))?(?P<path>/.*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Request:
    url: str
    insecure: bool


def responses(recorded: Recorded) -> dict[Request, str]:
    asked = ((_options(entry.words), entry) for entry in recorded.of("curl"))
    return {_request(options, recorded): entry.output for options, entry in asked if "include" in options}


def run(words: Words, recorded: Recorded) -> Outcome:
    options, known = known_options(words), recorded.index(responses)
    request = _request(options, recorded)
    checked = known.get(Request(request.url, insecure=False), "")
    # Where the certificate was accepted, -k makes no difference.
    response = known.get(request) or ("" if checked.startswith("curl: (60)") else checked)
    if not response or options["request"].upper() not in ("", "GET", "HEAD"):
        urls = dict.fromkeys(one.url for one in known)
        raise instead("That request was not recorded. A GET of these was", urls)
    note = "The connection's own details were not recorded." * ("verbose" in options)
    return Shown(printed(response, options), f"curl {request.url}", note)


def known_options(words: Words) -> Options:
    options = _options(words)
    options.allow_only(" ".join(one.split(",")[-1] for one in f"{_VALUED} {_FLAGS}".split()))
    return options


def _options(words: Words) -> Options:
    return parse_options(words[1:], valued=_VALUED, flags=_FLAGS)


def _request(options: Options, recorded: Recorded) -> Request:
    if not (url := URL.fullmatch(options["url"] or "".join(options.words[:1]))):
        return Request("", insecure=False)
    scheme, host = (url["scheme"] or "http").lower(), url["host"].lower()
    port = "" if url["port"] in (None, {"http": "80", "https": "443"}[scheme]) else f":{url['port']}"
    # A certificate is for one name, but plain HTTP reaches the same server by any.
    names = recorded.index(own_names)
    if host in names and (scheme == "http" or "insecure" in options):
        host = "127.0.0.1" if port else names[-1]
    return Request(f"{scheme}://{host}{port}{(url['path'] or '').rstrip('/') or '/'}", "insecure" in options)


def printed(response: str, options: Options) -> str:
    head, _, body = response.partition("\n\n")
    status = re.match(r"HTTP/\S+ (\d{3})", head)
    if not status:
        parts = [] if "silent" in options and not {"show-error", "verbose"} & options.given.keys() else [response]
    elif "fail" in options and status[1] >= "400":
        parts = [f"curl: (22) The requested URL returned error: {status[1]}"]
    else:
        parts = ["\n".join(f"< {line}" for line in head.splitlines())] if "verbose" in options else []
        kept = options["output"] in ("", "-")
        parts += (
            [f"{head}\n"] if options["dump-header"] or (kept and {"include", "head"} & options.given.keys()) else []
        )
        parts += [body] if kept and "head" not in options else []
    written = re.sub(r"%\{(?:http|response)_code\}", status[1] if status else "000", options["write-out"])
    written = re.sub(r"%\{\w+\}", "(not recorded)", written).replace("\\n", "\n")
    return "\n".join([*parts, written]).rstrip("\n")
