"""A private nginx on a free loopback port, with every file of its own in one folder."""

import os
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from harness.processes import free_port, require_program, shell, wait_for

_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx:
    def __init__(self, directory):
        require_program("nginx"), require_program("curl")
        self.directory, self.port, self.process = directory, free_port(), None
        self.config, self.site, self.log = (directory / name for name in ("nginx.conf", "sites/shop", "error.log"))
        self.command = f"nginx -c {self.config}"
        self.site.parent.mkdir()
        # Only its owner may enter pytest's folder, so the workers must not give up root.
        user = "user root;" if os.geteuid() == 0 else ""
        paths = "\n".join(f"{kind}_temp_path {directory / kind};" for kind in _TEMPORARY)
        self.config.write_text(
            f"{user}\npid {directory}/nginx.pid;\nerror_log {self.log};\nevents {{}}\n"
            f"http {{\naccess_log off;\n{paths}\ninclude {self.site.parent}/*;\n}}\n"
        )

    def write(self, *directives, listen=""):
        lines = [f"listen 127.0.0.1:{self.port} {listen};", *directives]
        self.site.write_text("server {\n" + "".join(f"    {line}\n" for line in lines) + "}\n")

    def start(self, *directives, listen=""):
        self.write(*directives, listen=listen)
        self.process = subprocess.Popen(["nginx", "-c", self.config, "-g", "daemon off;"])
        wait_for((self.directory / "nginx.pid").exists)

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait()

    def status(self, options=""):
        url = f"http://127.0.0.1:{self.port}/"
        return shell(f"curl -s --noproxy '*' -o /dev/null -w '%{{http_code}}' {options} {url}").stdout


@contextmanager
def application(cookie_length=1):
    """Yields its port."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("X-Preferences", "x" * cookie_length)
            self.end_headers()

        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.do_GET()

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()
