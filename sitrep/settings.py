"""The one settings file. Deployments differ only by environment: see docs/configuration.md."""

import re
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import dj_database_url
import django_stubs_ext
from django.core.exceptions import ImproperlyConfigured

from sitrep import environment as env

django_stubs_ext.monkeypatch()

# A wheel keeps templates and static files inside this package; a checkout keeps them beside it.
_PACKAGE = Path(__file__).resolve().parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA_DIR = env.data_directory("SITREP_DATA_DIR")
SECRET_KEY = env.text("SITREP_SECRET_KEY") or env.generated_secret(DATA_DIR / "secret-key")
DEBUG = False

# The model

OPENAI_API_KEY = env.text("OPENAI_API_KEY")
OPENAI_BASE_URL = env.url("OPENAI_BASE_URL")
ADVISOR = "model" if OPENAI_API_KEY or OPENAI_BASE_URL else "runbooks"
MODEL = env.text("SITREP_MODEL", "gpt-6-luna")
_EFFORTS = ("auto", "omit", "none", "minimal", "low", "medium", "high", "xhigh", "max")
REASONING_EFFORT = env.choice("SITREP_REASONING_EFFORT", "auto", _EFFORTS)
CONTEXT_TOKENS = env.integer("SITREP_CONTEXT_TOKENS", 16_000, minimum=4_000)
OUTPUT_TOKENS = env.integer("SITREP_OUTPUT_TOKENS", min(4_000, CONTEXT_TOKENS // 4), minimum=100)
if OUTPUT_TOKENS > CONTEXT_TOKENS // 2:
    raise ImproperlyConfigured("SITREP_OUTPUT_TOKENS must be at most half of SITREP_CONTEXT_TOKENS.")
JSON_MODE = env.choice("SITREP_JSON_MODE", "json_schema", ("json_schema", "plain_schema", "json_object", "prompt"))
TOKEN_PARAMETER = env.choice("SITREP_TOKEN_PARAMETER", "max_completion_tokens", ("max_completion_tokens", "max_tokens"))
TEMPERATURE = env.number("SITREP_TEMPERATURE", 0) if env.text("SITREP_TEMPERATURE") else None
INPUT_PRICE = env.number("SITREP_INPUT_PRICE", 0)
OUTPUT_PRICE = env.number("SITREP_OUTPUT_PRICE", 0)
MODEL_PRICES: dict[str, tuple[float, float]] = {}
for _entry in env.words("SITREP_MODEL_PRICES"):
    if not (_price := re.fullmatch(r"([^\s=]+) *= *([0-9]*\.?[0-9]+) */ *([0-9]*\.?[0-9]+)", _entry)):
        raise ImproperlyConfigured(f"SITREP_MODEL_PRICES must list MODEL=INPUT/OUTPUT, as in big=2/10, not {_entry!r}.")
    MODEL_PRICES[_price[1]] = (float(_price[2]), float(_price[3]))
DAILY_TOKEN_BUDGET = env.integer("SITREP_DAILY_TOKEN_BUDGET", 0)
CHAT_WINDOW = env.integer("SITREP_CHAT_WINDOW", 12, minimum=1)

# Runs

CALL_TIMEOUT = env.number("SITREP_CALL_TIMEOUT", 90, minimum=0.1)
RUN_TIMEOUT = env.number("SITREP_RUN_TIMEOUT", 1800, minimum=1)
LEASE_SECONDS = env.number("SITREP_LEASE_SECONDS", 15, minimum=1)
MODEL_CONCURRENCY = env.integer("SITREP_MODEL_CONCURRENCY", 16, minimum=1)
WORKER_CONCURRENCY = env.integer("SITREP_WORKER_CONCURRENCY", 20, minimum=1)

# Evidence, alerts and notifications

DEPLOYMENTS_MCP_URL = env.url("SITREP_DEPLOYMENTS_MCP_URL")
DEPLOYMENTS_MCP_TOKEN = env.text("SITREP_DEPLOYMENTS_MCP_TOKEN")
KUBERNETES_IN_CLUSTER = env.text("SITREP_KUBERNETES_URL").lower() == "in-cluster"
KUBERNETES_URL = "" if KUBERNETES_IN_CLUSTER else env.url("SITREP_KUBERNETES_URL")
KUBERNETES_TOKEN_FILE = env.text("SITREP_KUBERNETES_TOKEN_FILE")
KUBERNETES_CA_FILE = env.text("SITREP_KUBERNETES_CA_FILE")
if (KUBERNETES_TOKEN_FILE or KUBERNETES_CA_FILE) and not (KUBERNETES_URL or KUBERNETES_IN_CLUSTER):
    raise ImproperlyConfigured("SITREP_KUBERNETES_TOKEN_FILE and _CA_FILE need SITREP_KUBERNETES_URL.")
EVIDENCE_TIMEOUT = env.number("SITREP_EVIDENCE_TIMEOUT", 10, minimum=0.1)
AUTO_RUN_PRIORITIES = [word.upper() for word in env.words("SITREP_AUTO_RUN", "P1,P2") if word.lower() != "none"]
if not set(AUTO_RUN_PRIORITIES) <= {"P1", "P2", "P3", "P4"}:
    raise ImproperlyConfigured("SITREP_AUTO_RUN must list priorities, such as P1,P2, or be none.")
AUTO_RUNS_PER_HOUR = env.integer("SITREP_AUTO_RUNS_PER_HOUR", 20)
DRILL_RUNS_PER_HOUR = env.integer("SITREP_DRILL_RUNS_PER_HOUR", 60)
SLACK_WEBHOOK_URL = env.url("SITREP_SLACK_WEBHOOK_URL")
SLACK_BOT_TOKEN = env.text("SITREP_SLACK_BOT_TOKEN")
SLACK_APP_TOKEN = env.text("SITREP_SLACK_APP_TOKEN")
SLACK_SIGNING_SECRET = env.text("SITREP_SLACK_SIGNING_SECRET")
SLACK_CHANNEL = env.slack_channel("SITREP_SLACK_CHANNEL")
SLACK_API_URL = env.url("SITREP_SLACK_API_URL") or "https://slack.com/api/"
if SLACK_BOT_TOKEN or SLACK_APP_TOKEN or SLACK_SIGNING_SECRET:
    if not find_spec("slack_bolt"):
        raise ImproperlyConfigured('The Slack app needs the slack extra. In the checkout: pip install ".[slack]"')
    if not (SLACK_BOT_TOKEN and SLACK_CHANNEL and (SLACK_APP_TOKEN or SLACK_SIGNING_SECRET)):
        raise ImproperlyConfigured(
            "The Slack app needs SITREP_SLACK_BOT_TOKEN, SITREP_SLACK_CHANNEL, "
            "and either SITREP_SLACK_APP_TOKEN or SITREP_SLACK_SIGNING_SECRET."
        )
KAFKA_BROKERS = env.text("SITREP_KAFKA_BROKERS")
KAFKA_EVENTS_TOPIC = env.text("SITREP_KAFKA_EVENTS_TOPIC", "sitrep.events")
KAFKA_OUTCOMES_TOPIC = env.text("SITREP_KAFKA_OUTCOMES_TOPIC", "sitrep.outcomes")
KAFKA_GROUP = env.text("SITREP_KAFKA_GROUP", "sitrep")
KAFKA_OPTIONS = env.words("SITREP_KAFKA_OPTIONS")

# Storage and the queue

DATABASES: dict[str, Any]
if _database_url := env.url("DATABASE_URL", ("postgres", "postgresql")):
    DATABASES = {"default": dj_database_url.parse(_database_url)}
    DATABASES["default"].setdefault("OPTIONS", {}).setdefault("connect_timeout", 5)
else:
    env.make_private(DATA_DIR.glob("sitrep.sqlite3*"))
    DATABASES = {
        "default": {
            "ENGINE": "sitrep.server.sqlite",
            "NAME": DATA_DIR / "sitrep.sqlite3",
            "OPTIONS": {
                # A deferred transaction that later writes fails at once instead of waiting for the lock.
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                # FULL flushes each commit to the disk, so that an accepted alert survives a power cut.
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    }
DATABASES["default"].update(CONN_MAX_AGE=600, CONN_HEALTH_CHECKS=True)
ENCRYPTION_KEYS = env.encryption_keys("SITREP_ENCRYPTION_KEY")
# Whether a key that is generated there reaches every process, and lasts as long as the database.
SHARED_DATA_DIR = env.flag("SITREP_SHARED_DATA_DIR") or not _database_url
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Celery lets CELERY_BROKER_URL override any setting, so it has to decide the mode too.
BROKER_URL = env.text("CELERY_BROKER_URL") or env.url("REDIS_URL", ("redis", "rediss")) or "memory://localhost/"
EMBEDDED = BROKER_URL.startswith("memory:")
_CERTIFICATE_CHECKS = ("required", "optional", "none", "CERT_REQUIRED", "CERT_OPTIONAL", "CERT_NONE")
if dict(parse_qsl(urlsplit(BROKER_URL).query)).get("ssl_cert_reqs", "required") not in _CERTIFICATE_CHECKS:
    raise ImproperlyConfigured("ssl_cert_reqs in REDIS_URL must be required or none.")

# The web

PUBLIC_URL = env.url("SITREP_PUBLIC_URL").rstrip("/")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.words("SITREP_ALLOWED_HOSTS")]
PUBLISHED_URL = env.published_address("SITREP_PUBLISH")
if PUBLISHED_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLISHED_URL).netloc.rpartition(":")[0])
if PUBLIC_URL:
    _public = urlsplit(PUBLIC_URL)
    ALLOWED_HOSTS.append(str(_public.hostname))
    CSRF_TRUSTED_ORIGINS = [f"{_public.scheme}://{_public.netloc}"]
BEHIND_PROXY = env.flag("SITREP_BEHIND_PROXY")
if PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    # The server's own port has no TLS. Browsers go to the proxy, and programs beside the server are answered.
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^api/v1/(?!docs)", r"^metrics$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

# Room for the largest report once a browser has percent-encoded it, so that the form can refuse it and keep it.
DATA_UPLOAD_MAX_MEMORY_SIZE = 16 * 1024 * 1024

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

INSTALLED_APPS = [
    "sitrep",
    "sitrep.accounts",
    "sitrep.intake",
    "sitrep.slack",
    "planning",
    "incidents",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "ninja",
    "axes",
]
MIDDLEWARE = [
    "sitrep.operations.health.answer_health_checks",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "sitrep.accounts.middleware.AccessMiddleware",
    "sitrep.accounts.repeated_forms.RepeatedFormMiddleware",
    "sitrep.api.errors.explain_wrong_methods",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "sitrep.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["sitrep.accounts.repeated_forms"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "sitrep.accounts.roles.template_context",
            ],
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
WHITENOISE_USE_FINDERS = True
USE_I18N = False
TIME_ZONE = "UTC"
FORMAT_MODULE_PATH = "sitrep.formats"

# Sign-in

LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "/"
LOGOUT_REDIRECT_URL = "login"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = 5 / 60
# By address alone, one person's typos would lock out everyone behind the same proxy.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "sitrep.accounts.forms.throttled_name"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_ENABLE_RETRY_AFTER_HEADER = True
# The log keeps the address but not the name, where people sometimes type their password.
AXES_SENSITIVE_PARAMETERS = ["username"]
AXES_VERBOSE = False

OIDC_ISSUER = env.url("SITREP_OIDC_ISSUER")
OIDC_RP_CLIENT_ID = env.text("SITREP_OIDC_CLIENT_ID")
OIDC_RP_CLIENT_SECRET = env.text("SITREP_OIDC_CLIENT_SECRET")
OIDC_RP_SCOPES = env.text("SITREP_OIDC_SCOPES", "openid email profile")
OIDC_RP_SIGN_ALGO = env.choice("SITREP_OIDC_ALGORITHM", "rs256", ("rs256", "rs384", "rs512", "es256", "es384")).upper()
OIDC_GROUPS_CLAIM = env.text("SITREP_OIDC_GROUPS_CLAIM", "groups")
OIDC_ROLE_GROUPS = {role: env.words(f"SITREP_OIDC_{role.upper()}_GROUPS") for role in ("admin", "responder", "viewer")}
OIDC_USE_PKCE = True
OIDC_TIMEOUT = 10
if OIDC_ISSUER:
    if not find_spec("mozilla_django_oidc"):
        raise ImproperlyConfigured('SITREP_OIDC_ISSUER needs the oidc extra. In the checkout: pip install ".[oidc]"')
    if not OIDC_RP_CLIENT_ID:
        raise ImproperlyConfigured("SITREP_OIDC_ISSUER needs SITREP_OIDC_CLIENT_ID.")
    if not any(OIDC_ROLE_GROUPS.values()):
        raise ImproperlyConfigured("SITREP_OIDC_ISSUER needs a group to let in, such as SITREP_OIDC_RESPONDER_GROUPS.")
    AUTHENTICATION_BACKENDS.append("sitrep.accounts.oidc.Backend")

# Seeing inside

OTLP_ENDPOINT = env.url("SITREP_OTLP_ENDPOINT")
if OTLP_ENDPOINT and not find_spec("opentelemetry.sdk"):
    raise ImproperlyConfigured(
        'SITREP_OTLP_ENDPOINT needs the tracing extra. In the checkout: pip install ".[tracing]"'
    )

_LOG_LEVEL = env.choice("SITREP_LOG_LEVEL", "info", ("debug", "info", "warning", "error")).upper()
_LOG_FORMAT = env.choice("SITREP_LOG_FORMAT", "text" if EMBEDDED else "json", ("text", "json"))
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"text": {"()": "sitrep.logs.TextFormatter"}, "json": {"()": "sitrep.logs.JsonFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": _LOG_FORMAT}},
    # Libraries stay at WARNING, since HTTP clients log URLs, and a Slack URL is a secret.
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
        **{package: {"level": _LOG_LEVEL} for package in ("sitrep", "planning", "incidents")},
    },
}
