"""Builds the host shop-1 in this process's own namespaces, with each server in its usual place."""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from string import ascii_lowercase

import psycopg

from tests.lab.recording import name_server

FILES = Path(__file__).with_name("host_files")
DOMAIN = "shop.example.com"
DATA, CERTIFICATE, SITE = "/var/lib/postgresql/data", "/etc/nginx/tls/shop.pem", "/etc/nginx/conf.d/shop.conf"
CLIENTS = {"exporter": "10.0.4.21", "dashboard": "10.0.4.22", "migrate": "10.0.4.23", "shop": "10.0.4.12"}
# Everything that the lab writes is under one of these, each of which is an empty file system of its own.
MOUNTS = {
    **dict.fromkeys(["/etc/nginx", "/etc/redis", "/run", "/usr/local/bin", "/var/lib/nginx"], "16m"),
    **{"/srv": "2g", "/var/log": "2g", "/var/lib/redis": "1g", "/var/lib/postgresql": "320m"},
}
NEW_KEY = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
PRICING = 'def total(cart):\n    return cart["items"] * cart["price"]\n'
CONFIGURATION = {
    "/run/hosts": f"127.0.0.1 localhost shop-1 {DOMAIN}\n",
    "/run/resolv.conf": f"nameserver {name_server.ADDRESS}\n",
    # The real load is that of the machine which records.
    "/run/loadavg": "0.21 0.18 0.16 1/143 1200\n",
    "/etc/nginx/nginx.conf": """user www-data;
pid /run/nginx.pid;
error_log /var/log/nginx/error.log;
events {
    worker_connections 768;
}
http {
    access_log /var/log/nginx/access.log;
    include /etc/nginx/conf.d/*.conf;
}
""",
    SITE: f"""server {{
    listen 80;
    listen 443 ssl;
    server_name {DOMAIN};
    ssl_certificate {CERTIFICATE};
    ssl_certificate_key /etc/nginx/tls/shop.key;
    location / {{
        proxy_pass http://127.0.0.1:8080;
        proxy_read_timeout 30s;
    }}
}}
""",
    "/etc/redis/redis.conf": """bind 127.0.0.1
dir /var/lib/redis
logfile /var/log/redis/redis-server.log
save 5 100
maxmemory 64mb
maxmemory-policy noeviction
""",
    "/run/ca/index": "",
    "/run/ca/ca.cnf": """[ca]
default_ca = lab
[lab]
database = index
new_certs_dir = .
serial = serial
default_md = sha256
unique_subject = no
copy_extensions = copy
policy = names
[names]
commonName = supplied
""",
    "/run/ca/serial": "4F1A70\n",
    "/srv/shop/releases/2.3.0/pricing.py": PRICING,
    "/srv/shop/releases/2.4.0/pricing.py": PRICING,
}
POSTGRESQL = """listen_addresses = '*'
max_connections = 20
shared_buffers = 16MB
min_wal_size = 32MB
max_wal_size = 32MB
logging_collector = on
log_directory = '/var/log/postgresql'
log_filename = 'postgresql.log'
log_line_prefix = '%m [%p] %q%u@%d '
log_lock_waits = on
"""
SCHEMA = """create role shop login; create role reports login;
create table products (id serial primary key, name text, in_stock boolean default true);
create table orders (id serial primary key, total integer, created_at timestamptz(0) default now());
insert into orders (total, created_at) select 1250 * (1 + n % 3), now() - n * interval '47s'
  from generate_series(30, 1, -1) n;
insert into products (name) select 'product ' || n from generate_series(1, 48) n;
alter table products owner to shop; alter table orders owner to shop; grant select on products, orders to reports"""


def shell(command):
    done = subprocess.run(["bash", "-c", command], stdin=subprocess.DEVNULL, stdout=-1, stderr=-2, timeout=300)
    return done.returncode, done.stdout.decode(errors="replace")


def run(*commands):
    for command in commands:
        status, output = shell(command)
        assert status == 0, f"{command}\n{output}"


def number_processes_from(pid):
    """Branches are recorded apart, and a process must have the same id in each."""
    Path("/proc/sys/kernel/ns_last_pid").write_text(str(pid - 1))


def issue_certificate(days_left):
    end = datetime.now(UTC).replace(minute=0, second=0) + timedelta(days=days_left)
    dates = f"-startdate {end - timedelta(days=90):%Y%m%d%H%M%SZ} -enddate {end:%Y%m%d%H%M%SZ}"
    sign = "openssl ca -batch -notext -config ca.cnf -cert root.pem -keyfile root.key -in shop.csr"
    run(f"cd /run/ca && {sign} -out {CERTIFICATE} {dates}")


class Host:
    def __init__(self):
        assert os.getpid() == 1, "The host is built only in namespaces of its own."
        self.connections = []
        self._isolate()
        self._install()
        issue_certificate(days_left=60)
        for number, unit in enumerate(["postgresql", "redis-server", "nginx"]):
            number_processes_from(700 + 100 * number)
            run(f"systemctl start {unit}")
        run("createdb --maintenance-db=postgres shop", f'psql -c "{SCHEMA}"')
        number_processes_from(1200)
        run("deploy 2.4.0")

    def session(self, application, sql, *, pid=None, user="reports", commit=False):
        """A client on another machine. Unless it commits, its transaction stays open."""
        if pid:
            number_processes_from(pid)
        connection = psycopg.connect(host=CLIENTS[application], user=user, application_name=application)
        connection.autocommit = commit
        self.connections.append(connection)
        connection.execute(sql)
        return connection

    def waiting_session(self, application, sql, *, pid, retries=False):
        def work():
            with suppress(psycopg.Error):
                return self.session(application, sql, pid=None if tried else pid, user="shop", commit=True)

        def keep_trying():
            while not work() and retries:
                tried.append(True)
                threading.Event().wait(0.5)

        tried = []
        threading.Thread(target=keep_trying, daemon=True).start()

    def _isolate(self):
        programs = sorted(Path("/usr/lib/postgresql").glob("*/bin"))[-1]
        os.environ.clear()
        os.environ.update(
            PATH=f"/usr/local/bin:{programs}:/usr/sbin:/usr/bin:/sbin:/bin",
            **dict.fromkeys(["CURL_CA_BUNDLE", "SSL_CERT_FILE"], "/run/ca/root.pem"),
            **{"LAB_PYTHON": sys.executable, "LAB_POSTGRES": str(programs), "LANG": "C.UTF-8", "TZ": "UTC"},
            **{"PGUSER": "postgres", "PGDATABASE": "shop", "PGHOST": "127.0.0.1"},
        )
        for letter, (folder, size) in zip(ascii_lowercase[1:], reversed(MOUNTS.items()), strict=False):
            run(f"mount -t tmpfs -o size={size},mode=755 /dev/sd{letter} {folder}")
        run("hostname shop-1", "ip link set lo up", *(f"ip address add {one}/32 dev lo" for one in CLIENTS.values()))
        name_server.serve(DOMAIN, "127.0.0.1")

    def _install(self):
        for path, text in CONFIGURATION.items():
            Path(path).parent.mkdir(parents=True, exist_ok=True)
            Path(path).write_text(text)
        for program in ("systemctl", "journalctl", "deploy"):
            shutil.copy(FILES / program, "/usr/local/bin")
        for release in Path("/srv/shop/releases").iterdir():
            shutil.copy(FILES / "app.py", release)
        earlier = datetime.now(UTC) - timedelta(days=6, minutes=437)
        Path("/var/log/deploy.log").write_text(f"{earlier:%F %T} deployed shop 2.3.0\n")
        names = f"-subj /CN={DOMAIN} -addext subjectAltName=DNS:{DOMAIN}"
        run(
            "mount --bind /run/hosts /etc/hosts",
            "mount --bind /run/resolv.conf /etc/resolv.conf",
            "mount --bind /run/loadavg /proc/loadavg",
            "mkdir /run/units /run/postgresql /etc/nginx/tls /var/log/{nginx,redis,postgresql}",
            "chown postgres: /run/postgresql /var/log/postgresql /var/lib/postgresql",
            "chown redis: /etc/redis /etc/redis/redis.conf /var/log/redis /var/lib/redis",
            f"cd /run/ca; openssl req -x509 {NEW_KEY} -keyout root.key -out root.pem -subj '/CN=Example CA' -days 900",
            f"openssl req {NEW_KEY} -keyout /etc/nginx/tls/shop.key -out /run/ca/shop.csr {names}",
            f"cd / && runuser -u postgres -- $LAB_POSTGRES/initdb -D {DATA} --auth=trust --no-sync",
            f"echo 'host all all 10.0.4.0/24 trust' >> {DATA}/pg_hba.conf",
        )
        Path(DATA, "postgresql.conf").write_text(POSTGRESQL)
