"""What an admin form's row holds, to notice someone else's save and to say what a save changed."""

from collections.abc import Collection, Mapping
from typing import Any, ClassVar

from django import forms
from django.db.models import Model
from django.utils.crypto import salted_hmac

from incidents.text import shorten

# By the field's label.
Values = Mapping[str, str]

# Sitrep itself moves these, and no form sets them.
_BOOKKEEPING = ("last_login", "updated_at")
_MAX_SHOWN = 200


def values_of(row: Model) -> dict[str, str]:
    fields = [field for field in row._meta.fields if field.name not in _BOOKKEEPING]
    values = {str(field.verbose_name): _text(field.value_from_object(row)) for field in fields}
    return values | {str(field.verbose_name): _text(field.value_from_object(row)) for field in row._meta.many_to_many}


def describe_changes(before: Values, after: Values, *, shown: Collection[str]) -> list[str]:
    """Values appear only for the `shown` fields, since the others are long or secret."""
    return [
        f"{name} from {_quoted(before.get(name, ''))} to {_quoted(value)}" if name in shown else name
        for name, value in after.items()
        if before.get(name) != value
    ]


class RefusesStaleSave(forms.ModelForm[Any]):
    """The page sends back `seen`. A refused form comes back with the new `seen`, so that saving again goes through."""

    stored: ClassVar[Values]
    shown: ClassVar[Collection[str]]

    @property
    def seen(self) -> str:
        return " ".join(_digest(name, value) for name, value in self.stored.items())

    def full_clean(self) -> None:
        super().full_clean()
        seen = str(self.data.get("seen", "")).split()
        if seen and (moved := [name for name, value in self.stored.items() if _digest(name, value) not in seen]):
            news = (f"{name} to {_quoted(self.stored[name])}" if name in self.shown else name for name in moved)
            self.add_error(
                None,
                f"Someone else saved this while you had it open, and changed {'; '.join(news)}. Yours is not saved."
                " Open it in another tab to see theirs, or save again to replace it with what is below.",
            )


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value or "")


def _quoted(value: str) -> str:
    return f'"{shorten(value, _MAX_SHOWN)}"' if value else "none"


def _digest(name: str, value: str) -> str:
    # Keyed, since a plain hash in the page would let a reader guess at a secret.
    return salted_hmac(__name__, f"{name}={value}", algorithm="sha256").hexdigest()[:16]
