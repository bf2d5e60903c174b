"""What is wrong with a certificate: its dates, its chain or its names."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from planning.core.answers import Confidence
from planning.core.detections import Depth
from planning.core.wording import counted
from planning.readers.blocks import Line
from planning.readers.web.certificates import Certificate, Inspection, covers

WARNING_PERIOD = timedelta(days=21)


@dataclass(frozen=True)
class CertificateFault:
    name: str
    headline: str
    detail: str
    lines: Sequence[Line]
    confidence: Confidence = "high"
    depth: Depth = Depth.CAUSE


def name_of(inspection: Inspection) -> str:
    if inspection.address:
        return f"of {inspection.address}"
    if inspection.file:
        return f"in {inspection.file}"
    return f"for {inspection.leaf.subject}" if inspection.leaf.subject else "that was checked"


def fault_in(inspection: Inspection, files: Sequence[Inspection], now: datetime) -> CertificateFault | None:
    return _out_of_date(inspection, files, now) or _not_trusted(inspection) or _ending_soon(inspection, now)


def _out_of_date(inspection: Inspection, files: Sequence[Inspection], now: datetime) -> CertificateFault | None:
    name, problems = name_of(inspection), inspection.problems
    error = problems.get("expired") or problems.get("not-yet-valid")
    errors = [error] if error else []
    for depth, certificate in sorted(inspection.certificates.items()):
        which = _which(inspection, depth, certificate)
        lines = [*errors, *certificate.lines]
        # A server may send an expired cross-signature that clients have no need of.
        if (ends := certificate.not_after) and ends < now and not (depth and inspection.is_verified):
            headline = f"{which} expired {_span(now - ends)} ago, at {ends:%Y-%m-%d %H:%M} UTC."
            if not depth and (renewed := _renewed_file(inspection, files, now)):
                detail = f"{renewed.file} holds a valid one, so the server has not loaded that file."
                return CertificateFault("not-loaded", headline, detail, [*lines, *renewed.leaf.lines])
            return CertificateFault("expired", headline, "Clients that verify it refuse to connect.", lines)
        if (starts := certificate.not_before) and starts > now:
            headline = f"{which} is not valid until {starts:%Y-%m-%d %H:%M} UTC."
            return CertificateFault("not-yet-valid", headline, "Clients refuse it until then.", lines)
    if not error:
        return None
    state = "expired" if "expired" in problems else "not yet valid"
    if inspection.leaf.not_after:
        headline = f"The certificate {name} is within its dates, yet the client rejects the chain as {state}."
        detail = (
            "Either an issuer's certificate in the chain or the client's store is out of date, or its clock is wrong."
        )
        return CertificateFault("dates-disputed", headline, detail, [error, *inspection.leaf.lines], "medium")
    detail = "The client's error does not say which certificate in the chain it is, and relies on the client's clock."
    fault = "expired" if "expired" in problems else "not-yet-valid"
    verb = "has expired" if "expired" in problems else "is not yet valid"
    return CertificateFault(fault, f"The certificate {name} {verb}.", detail, errors, "medium")


def _which(inspection: Inspection, depth: int, certificate: Certificate) -> str:
    if not depth:
        return f"The certificate {name_of(inspection)}"
    in_chain = f" in the chain of {inspection.address}" if inspection.address else ""
    return f"The certificate {certificate.subject or f'number {depth + 1}'}{in_chain}"


def _renewed_file(served: Inspection, files: Sequence[Inspection], now: datetime) -> Inspection | None:
    valid = (each for each in files if each.leaf.not_after and each.leaf.not_after > now)
    return next((each for each in valid if served.host and covers(each.leaf, served.server_name or served.host)), None)


def _not_trusted(inspection: Inspection) -> CertificateFault | None:
    name, problems, leaf = name_of(inspection), inspection.problems, inspection.leaf
    lines = [*problems.values(), *leaf.lines]
    asked = inspection.server_name or inspection.host
    if "wrong-name" in problems or (
        asked[-1:].isalpha() and inspection.server_name and leaf.names and not covers(leaf, asked)
    ):
        held = ", ".join(leaf.names[:3]) or leaf.subject
        is_for = f"is for {held}, and " if held else ""
        headline = f"The certificate {name} {is_for}does not cover {asked or 'the name asked for'}."
        detail = "It is another site's, the name was left out of it, or the client uses the wrong name."
        return CertificateFault("wrong-name", headline, detail, lines)
    if "self-signed" in problems:
        detail = "No authority vouches for it. It may be a default that was never replaced."
        return CertificateFault("untrusted", f"The certificate {name} is self-signed.", detail, lines)
    if "incomplete" in problems and inspection.sent <= 1:
        issuer = f", {leaf.issuer}" if leaf.issuer else ""
        headline = f"{inspection.address or 'The server'} sends its certificate without that of its issuer{issuer}."
        detail = "Clients cannot build a chain without it. If the issuer is itself a root, they must trust it instead."
        return CertificateFault("incomplete", headline, detail, lines, "medium")
    if problems:
        headline = f"The certificate {name} does not lead to an authority that the client trusts."
        detail = "The server leaves out an intermediate certificate, or the client lacks a private authority's root."
        return CertificateFault("untrusted", headline, detail, lines, "medium")
    return None


def _ending_soon(inspection: Inspection, now: datetime) -> CertificateFault | None:
    for depth, certificate in sorted(inspection.certificates.items()):
        if not (ends := certificate.not_after) or ends < now:
            continue
        # A short-lived certificate is always near its end, and is late only in the last third of its life.
        period = min(WARNING_PERIOD, (ends - certificate.not_before) / 3) if certificate.not_before else WARNING_PERIOD
        if ends - now < period:
            headline = f"{_which(inspection, depth, certificate)} expires in {_span(ends - now)}, on {ends:%Y-%m-%d}."
            detail = "It is still valid, so it explains no failure now."
            return CertificateFault("expiring", headline, detail, certificate.lines, depth=Depth.WARNING)
    return None


def _span(time: timedelta) -> str:
    if time.days >= 2:
        return counted(time.days, "day")
    minutes = int(time.total_seconds() // 60)
    return counted(minutes // 60, "hour") if minutes >= 60 else counted(minutes, "minute")
