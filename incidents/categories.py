"""A cause's category, as a person reads it."""

_LABELS = {
    "cpu": "CPU",
    "dns": "DNS",
    "bad_config": "bad configuration",
    "rate_limit_quota": "rate limit or quota",
    "credentials_permissions": "credentials or permissions",
    "scheduling_capacity": "scheduling or capacity",
    "clock_time": "clock or time",
}


def category_words(category: str) -> str:
    """For the middle of a sentence."""
    return _LABELS.get(category, category.replace("_", " "))


def category_label(category: str) -> str:
    words = category_words(category)
    return words[:1].upper() + words[1:]
