"""The part of a kubelet that serves logs, for a real API server to fetch them from."""

import ssl
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

from harness.control_plane import WORKERS, now


class Kubelet(ThreadingHTTPServer):
    """`logs` and `previous_logs` hold text by the start of a pod's name."""

    daemon_threads = True

    def __init__(self, cluster):
        super().__init__(("127.0.0.1", 0), _Logs)
        self.logs, self.previous_logs = {}, {}
        # Cleared, it makes every request hang.
        self.answering = threading.Event()
        self.answering.set()
        certificates = cluster.control_plane.directory / "certs"
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificates / "apiserver.crt", certificates / "apiserver.key")
        self.socket = context.wrap_socket(self.socket, server_side=True)
        status = {
            "addresses": [{"type": "InternalIP", "address": "127.0.0.1"}],
            "daemonEndpoints": {"kubeletEndpoint": {"Port": self.server_port}},
        }
        for name in WORKERS:
            cluster.set_status("node", name, status)
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *error):
        self.answering.set()
        self.shutdown()
        self.server_close()


class _Logs(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.answering.wait()
        address = urlsplit(self.path)
        pod, query = address.path.split("/")[3], parse_qs(address.query)
        logs = self.server.previous_logs if "previous" in query else self.server.logs
        text = next((text for name, text in logs.items() if pod.startswith(name)), "")
        stamp = f"{now()} " if "timestamps" in query else ""
        with suppress(OSError):
            self.send_response(200)
            self.end_headers()
            self.wfile.write("".join(f"{stamp}{line}\n" for line in text.split("\n") if text).encode())

    def log_message(self, *arguments):
        pass
