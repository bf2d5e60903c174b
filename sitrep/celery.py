import ssl
import sys

from celery import Celery
from django.conf import settings
from kombu.transport import TRANSPORT_ALIASES

app = Celery("sitrep", include=["planning.tasks"])
app.conf.update(
    broker_url=settings.BROKER_URL,
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    # Redis refuses commands while it loads, is full or has become a replica. All of those pass.
    broker_channel_error_retry=True,
    task_default_queue="sitrep",
    task_ignore_result=True,
    worker_enable_prefetch_count_reduction=False,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
    # No limit. Kombu never frees the slot of a message that it could not acknowledge, so under a limit
    # a worker whose steps end while Redis is down stops listening for good.
    worker_prefetch_multiplier=0,
    # Celery would reconnect to the database for every task. The task applies Django's own rules instead.
    CELERY_DB_REUSE_MAX=sys.maxsize,
)
if settings.EMBEDDED:
    TRANSPORT_ALIASES["memory"] = "sitrep.server.memory_transport:Transport"
else:
    # Counts busy threads instead, so that a busy worker holds no message that an idle one could answer.
    app.conf.worker_disable_prefetch = True
    # The acknowledgement wakes the consumer when a thread comes free. It would otherwise sleep for up to a second.
    app.conf.task_acks_late = True
    # Without timeouts, a publish to a Redis that has vanished blocks for ever.
    app.conf.broker_transport_options = {
        "socket_timeout": 2,
        "socket_connect_timeout": 1,
        "socket_keepalive": True,
        "max_retries": 0,
        # How soon a worker gives up on a connection that has gone silent without closing.
        "health_check_interval": 5,
    }
if settings.BROKER_URL.startswith("rediss:"):
    # Kombu would accept any certificate. Any ssl_ options in the URL take the place of these.
    app.conf.broker_use_ssl = {"ssl_cert_reqs": ssl.CERT_REQUIRED}
# The current app is per thread, and web and worker threads both publish.
app.set_default()
