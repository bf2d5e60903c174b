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
    # Celery would reconnect to the database for every task. The task applies Django's own rules instead.
    CELERY_DB_REUSE_MAX=sys.maxsize,
)
if settings.EMBEDDED:
    TRANSPORT_ALIASES["memory"] = "sitrep.memory_transport:Transport"
    app.conf.worker_prefetch_multiplier = 0
else:
    # Together these keep a busy worker from holding messages that an idle one could answer.
    app.conf.update(task_acks_late=True, worker_prefetch_multiplier=1)
    # Without timeouts, a publish to a Redis that has vanished blocks for ever.
    app.conf.broker_transport_options = {
        "socket_timeout": 2,
        "socket_connect_timeout": 1,
        "socket_keepalive": True,
        "max_retries": 0,
        # How soon a worker gives up on a connection that has gone silent without closing.
        "health_check_interval": 5,
    }
# The current app is per thread, and web and worker threads both publish.
app.set_default()
