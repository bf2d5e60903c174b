"""Uses the prompt pages as a browser would."""

import re

from django.urls import reverse

from planning.models.replays import Replay


def page_of(name):
    return reverse("admin:planning_promptsetting_change", args=[name])


def opened(client, name):
    """The form's fields as the page shows them."""
    return {field.name: field.value() or "" for field in client.get(page_of(name)).context["form"]}


def seen_in(page):
    return {"seen": re.search(r'name="seen" value="([^"]+)"', page.text)[1]}


def save(client, name, text, *, button="_save", form=None, **fields):
    return client.post(page_of(name), (form or opened(client, name)) | {"text": text, button: ""} | fields, follow=True)


def draft(client, name, text, **fields):
    return save(client, name, text, button="_draft", **fields)


def activate(client, name, version, **fields):
    return client.post(reverse("admin:prompt_activate", args=[name]), {"version": version} | fields, follow=True)


def replay_page(name, version="v1"):
    return reverse("admin:prompt_replay", args=[name], query={"version": version})


def offered(client, name):
    return client.get(replay_page(name, "shipped")).context["offered"]


def replay(client, name, *runs):
    client.post(replay_page(name), {"run": [run.pk for run in runs]})
    return Replay.objects.first()


def instructions(request):
    return request["messages"][0]["content"]
