from django.contrib.auth.middleware import LoginRequiredMiddleware as AccessMiddleware  # noqa: F401
