"""What is recorded on the host. Every scenario gets the same list, so that the list gives nothing away."""

from planning.drills.console.unlisted import DELETED_FILES, KEY_SURVEY, SMALL_SIZES
from tests.lab.recording.host_setup import CERTIFICATE, DATA, DOMAIN, SITE

PAGES = ("/", "/health", "/healthz", "/products", "/cart", "/checkout")
UNITS = ("shop", "nginx", "postgresql", "redis-server")
_DISKS = "/srv /var/log /var/lib/postgresql /var/lib/redis"
_FIELDS = "-noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName"
_HANDSHAKE = f"openssl s_client -connect {DOMAIN}:443"
_QUERIES = (
    "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",
    "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),"
    " version()",
    "select *, relation::regclass as regclass from pg_locks",
    "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables",
    "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database",
    "select rolname, rolsuper, rolcanlogin, rolconnlimit from pg_roles",
    "select name, setting, unit from pg_settings",
    "select * from pg_ls_waldir()",
    *(f"select * from pg_{view}" for view in ("replication_slots", "stat_replication", "stat_archiver")),
    *(f"select * from pg_{view}" for view in ("prepared_xacts", "stat_database")),
    "select * from products",
)
_REDIS = ("ping", "set probe 1", "get probe", "info", "config get '*'", "dbsize", "client list", "slowlog get", "role")
_RELEASES = ("/srv/shop/releases/2.3.0", "/srv/shop/releases/2.4.0")
_LOOKUPS = ("getent hosts", "dig", "dig +short", "nslookup", "host")


def _listings(*folders):
    return [f"ls -lah {folder}" for folder in folders]


def _stats(*paths):
    return [f"stat {path}" for path in paths]


# In order. The requests come first, as they are the traffic that the logs then show.
AREAS = {
    "requests": [
        *(f"curl -sSi {site}{page}" for site in (f"https://{DOMAIN}", "http://127.0.0.1:8080") for page in PAGES),
        *(f"curl -sSi http://{DOMAIN}{page}" for page in PAGES),
        *(f"curl -sSik https://{DOMAIN}{page}" for page in ("/", "/health", "/checkout")),
        "curl -sSi http://127.0.0.1:8081/",
    ],
    "tls": [
        _HANDSHAKE,
        *(f"{_HANDSHAKE} 2>/dev/null | openssl x509 {options}" for options in (_FIELDS, "-noout -text")),
        *(f"openssl x509 -in {CERTIFICATE} {options}" for options in (_FIELDS, "-noout -text")),
        *_listings("/etc/nginx/tls"),
        *_stats(CERTIFICATE, "/etc/nginx/tls/shop.key"),
    ],
    "nginx": [
        *("nginx -t", "nginx -T", "cat /etc/nginx/nginx.conf", f"cat {SITE}"),
        *_listings("/etc/nginx", "/etc/nginx/conf.d"),
        *_stats("/etc/nginx/nginx.conf", SITE),
    ],
    "postgresql": [
        "pg_isready",
        *(f'psql --csv -c "{query}"' for query in _QUERIES),
        *(f"psql -c '{listing}'" for listing in (r"\l", r"\dt", r"\du", r"\d products", r"\d orders")),
        *(f"cat {path}" for path in (f"{DATA}/postgresql.conf", "/var/log/postgresql/postgresql.log")),
        *_listings("/var/lib/postgresql", DATA, f"{DATA}/pg_wal", "/var/log/postgresql"),
        *_stats("/var/lib/postgresql", DATA, f"{DATA}/pg_wal", f"{DATA}/postgresql.conf"),
    ],
    "redis": [
        *(f"redis-cli {command}" for command in (*_REDIS, "lastsave", "--bigkeys", "scan 0 count 20", "randomkey")),
        *(KEY_SURVEY, "cat /etc/redis/redis.conf", "cat /var/log/redis/redis-server.log"),
        *_listings("/var/lib/redis", "/etc/redis", "/var/log/redis"),
        *_stats("/var/lib/redis", "/var/lib/redis/dump.rdb", "/etc/redis/redis.conf"),
    ],
    "system": [
        *(f"{program} {unit}" for program in ("systemctl status", "journalctl -u") for unit in UNITS),
        *("deploy history", "cat /var/log/deploy.log", "cat /var/log/nginx/error.log"),
        "tail -n 15 /var/log/nginx/access.log",
        *(f"cat {release}/{name}" for release in _RELEASES for name in ("app.py", "pricing.py")),
        *(*_listings(*_RELEASES), *_stats("/srv/shop/current"), 'psql --csv -c "select * from orders"'),
        *("cat /srv/shop/current/pricing.py", "cat /srv/shop/current/app.py", "readlink /srv/shop/current"),
        *_listings("/srv/shop", "/srv/shop/releases", "/srv/shop/current/", "/var/log", "/var/log/nginx"),
        *(f"df -h / {_DISKS}", f"df -i / {_DISKS}", f"du -ah --max-depth=2 --threshold=64k {_DISKS}"),
        *(SMALL_SIZES, DELETED_FILES),
        *("ps aux", "ss -ltnp", "ss -s", "free", "free -h", "free -m", "free -g", "uptime", "nproc"),
        *("date", "hostname", "whoami", "id", "cat /etc/hosts", "cat /etc/resolv.conf"),
        *(f"{lookup} {DOMAIN}" for lookup in _LOOKUPS),
        # The host has none of these, and its shell says so.
        *("certbot", "docker", "helm"),
    ],
}
