from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db.models import Model

from incidents import inputs
from incidents.changes import Conflict
from incidents.models import Incident, Priority, Status
from incidents.responders import responders


class ParsedField(forms.Field):
    """A field that is read by the same function as the API's."""

    def __init__(self, parse: Callable[[str], Any], **options: Any) -> None:
        super().__init__(**options)
        self._parse = parse

    def to_python(self, value: Any) -> Any:
        try:
            return self._parse(value or "")
        except inputs.InvalidInput as error:
            raise forms.ValidationError(str(error)) from None


class IncidentForm(forms.Form):
    title = ParsedField(inputs.parse_title, widget=forms.TextInput({"autofocus": True}))
    service = ParsedField(inputs.parse_service, help_text="As it is deployed, since commands are filled in with it.")
    priority = ParsedField(inputs.parse_priority, widget=forms.Select(choices=Priority.choices), initial="P3")
    description = ParsedField(
        inputs.parse_description,
        required=False,
        widget=forms.Textarea({"rows": 5}),
        help_text="Optional. Logs go in the report, on the incident's page.",
    )


class ChangeForm(forms.Form):
    """Sends back the values that it showed, so that only what the person changed is written."""

    def __init__(self, row: Model, data: Any = None) -> None:
        super().__init__(data, initial={name: getattr(row, name) for name in self.base_fields})
        for field in self.fields.values():
            field.show_hidden_initial = True

    def edits(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """The changed fields' new values, and their values as the person saw them."""
        shown = {name: self.data.get(self[name].html_initial_name) for name in self.changed_data}
        seen: dict[str, Any] = {}
        for name, value in shown.items():
            # A form that sent no usable earlier value makes no claim about it.
            with suppress(forms.ValidationError):
                seen |= {} if value is None else {name: self.fields[name].to_python(value)}
        return {name: self.cleaned_data[name] for name in shown}, seen

    def show_conflict(self, conflict: Conflict) -> None:
        """Having been told of the other change, the person may save over it."""
        self.add_error(None, f"{conflict} Save again to replace it with yours.")
        for name in self.changed_data:
            self.data[self[name].html_initial_name] = self.fields[name].prepare_value(self.initial[name])  # type: ignore[index]


class EditIncidentForm(ChangeForm, IncidentForm):
    status = ParsedField(inputs.parse_status, widget=forms.Select(choices=Status.choices))
    assignee = forms.ModelChoiceField(User.objects.none(), label="Lead", required=False, empty_label="Nobody")

    def __init__(self, incident: Incident, data: Any = None) -> None:
        super().__init__(incident, data)
        self.fields["assignee"].queryset = responders(also=incident.assignee_id)  # type: ignore[attr-defined]
