import re

_URL_CREDENTIALS = re.compile(r"(?<=://)[^/\s@]{1,500}@")


def redact(text: str) -> str:
    return _URL_CREDENTIALS.sub("[redacted]@", text)
