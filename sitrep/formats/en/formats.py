"""Django finds this by its path. With it, the admin's times name their zone."""

DATETIME_FORMAT = "j M Y, H:i T"
