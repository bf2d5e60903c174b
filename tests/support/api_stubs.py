"""Stand-ins for Loki and GitHub on loopback, written from their API references. Neither server can be installed."""

import json
import re
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


class Stub:
    """`override(path, query)` may give a status, headers and a body in place of the usual answer."""

    def __init__(self, tls=None):
        self.requests, self.override, self._tls = [], lambda path, query: None, tls
        self.closing = threading.Event()

    def __enter__(self):
        stub = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                address = urlsplit(self.path)
                form = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
                query = dict(parse_qsl(form or address.query))
                stub.requests.append((address.path, query, self.headers))
                status, headers, body = stub.override(address.path, query) or stub.answer(address.path, query)
                body = (body if isinstance(body, str) else json.dumps(body)).encode()
                self.send_response(status)
                for name, value in {**headers, "Content-Length": len(body)}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

            def do_POST(self):
                self.do_GET()

            def log_message(self, *args):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 32

        self._server = Server(("127.0.0.1", 0), Handler)
        if self._tls:
            self._server.socket = self._tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if self._tls else 'http'}://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def hang(self):
        self.closing.wait()
        return 504, {}, ""


_STRING = r'"(?:[^"\\]|\\.)*"'
_LOGQL = re.compile(rf"\{{(\w+)=({_STRING})\}}((?: \| \w+=~{_STRING})*)(?: \|~ ({_STRING}))?")


class LokiStub(Stub):
    """It knows one label matcher, label filters and one line filter, and refuses any other query."""

    def __init__(self, tls=None):
        super().__init__(tls)
        self.entries = []

    def log(self, at, *lines, **labels):
        labels = {"service_name": "auth", "pod": "auth-1"} | labels
        for number, line in enumerate(lines):
            level = "error" if "error" in line.lower() else "unknown"
            self.entries.append((int(at.timestamp() * 1e9) + number * 1000, line, labels | {"detected_level": level}))

    def answer(self, path, query):
        if path == "/loki/api/v1/labels":
            return 200, {}, {"status": "success", "data": ["pod", "service_name"]}
        if path != "/loki/api/v1/query_range":
            return 404, {}, "404 page not found\n"
        if not (logql := _LOGQL.fullmatch(query["query"])):
            return 400, {}, "parse error at line 1, col 1: syntax error\n"
        if int(query["limit"]) > 5000:
            return 400, {}, "max entries limit per query exceeded\n"
        found = [entry for entry in self.entries if int(query["start"]) <= entry[0] < int(query["end"])]
        found = [entry for entry in found if _matches(logql, *entry[1:])]
        found.sort(key=lambda entry: entry[0], reverse=query.get("direction", "backward") == "backward")
        streams = defaultdict(list)
        for at, line, labels in found[: int(query["limit"])]:
            streams[json.dumps(labels)].append([str(at), line])
        result = [{"stream": json.loads(labels), "values": values} for labels, values in streams.items()]
        return 200, {}, {"status": "success", "data": {"resultType": "streams", "result": result, "stats": {}}}


def _matches(logql, line, labels):
    filters = re.findall(rf"(\w+)=~({_STRING})", logql[3])
    return (
        labels.get(logql[1]) == json.loads(logql[2])
        and all(re.fullmatch(json.loads(pattern), labels.get(name, "")) for name, pattern in filters)
        and re.search(json.loads(logql[4] or '""'), line)
    )


class GitHubStub(Stub):
    """One repository, example/auth, whose history is a straight line."""

    def __init__(self):
        super().__init__()
        self.commits, self.deployments, self.statuses = [], [], {}

    def deploy(self, at, *messages, ref="main", states=("in_progress", "success"), environment="production", sha=None):
        for message in messages:
            new = f"{len(self.commits) + 1:07x}".ljust(40, "e")
            link = f"https://github.example.com/example/auth/commit/{new}"
            self.commits.append({"sha": new, "html_url": link, "commit": {"message": message}})
        number, time, sha = len(self.deployments) + 1, f"{at:%Y-%m-%dT%H:%M:%SZ}", sha or self.commits[-1]["sha"]
        fields = {"id": number, "sha": sha, "ref": ref, "environment": environment, "description": None}
        self.deployments.insert(0, fields | {"created_at": time})
        self.statuses[number] = [{"state": state, "created_at": time, "log_url": ""} for state in reversed(states)]
        return sha

    def answer(self, path, query):
        match path.removeprefix("/api/v3").split("/")[1:]:
            case ["rate_limit"]:
                return 200, {}, {"resources": {}}
            case ["repos", "example", "auth", "deployments"]:
                listed = [each for each in self.deployments if each["environment"] == query["environment"]]
                size, page = min(int(query.get("per_page", 30)), 100), int(query.get("page", 1))
                more = {"Link": f'<{self.url}{path}?page={page + 1}>; rel="next"'} if len(listed) > size * page else {}
                return 200, more, listed[size * (page - 1) : size * page]
            case ["repos", "example", "auth", "deployments", number, "statuses"]:
                return 200, {}, self.statuses[int(number)]
            case ["repos", "example", "auth", "compare", pair]:
                return 200, {}, self._comparison(pair)
        return 404, {}, {"message": "Not Found"}

    def _comparison(self, pair):
        base, head = map([commit["sha"] for commit in self.commits].index, pair.split("..."))
        commits = self.commits[base + 1 : head + 1]
        return {
            "status": "ahead" if commits else "behind" if head < base else "identical",
            "behind_by": max(base - head, 0),
            "total_commits": len(commits),
            "commits": commits[-250:],
            "html_url": f"https://github.example.com/example/auth/compare/{pair}",
        }
