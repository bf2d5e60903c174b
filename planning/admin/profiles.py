from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from incidents.categories import category_words
from incidents.services.lookup import names_of
from incidents.text import clean_line
from planning.admin.audit import AuditedAdmin
from planning.core.front_matter import listed
from planning.core.setup import DEFAULT_PROFILE
from planning.library.prompts import role_prompts
from planning.library.runbooks import runbooks
from planning.models import PromptVersion, RoutingProfile


def _checkboxes(help_text: str) -> dict[str, Any]:
    return {"required": False, "widget": forms.CheckboxSelectMultiple({"class": "choices"}), "help_text": help_text}


class ProfileForm(forms.ModelForm[RoutingProfile]):
    services = forms.CharField(
        required=False,
        max_length=2000,
        widget=forms.TextInput({"class": "vTextField"}),
        help_text="Separated by commas. Their incidents come here with no model call.",
    )
    specialists = forms.MultipleChoiceField(**_checkboxes("Your own, to offer beside the built-in four."))
    runbooks = forms.MultipleChoiceField(**_checkboxes("With none ticked, all are used."))
    prompts = forms.ModelMultipleChoiceField(
        PromptVersion.objects.none(), **_checkboxes("Saved versions, drafts too, to use in place of the active ones.")
    )

    class Meta:
        widgets = {"description": forms.Textarea({"rows": 3})}
        help_texts = {
            "name": f'The profile named "{DEFAULT_PROFILE}" takes every incident that goes to no other.',
            "description": "The incidents that belong here. The advisor chooses among profiles by this.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["services"] = ", ".join(self.instance.services)
        prompts = role_prompts().values()
        self._offer("specialists", {each.name.upper(): each.name.upper() for each in prompts if each.is_custom})
        self._offer("runbooks", {each.slug: f"{category_words(each.category)}: {each.title}" for each in runbooks()})
        # The other prompts are used before an incident is routed, or outside the loop.
        self._offer_versions([each.name for each in prompts if each.in_loop])

    def _offer_versions(self, names: Collection[str]) -> None:
        """A pin stays on offer while its specialist is off, or saving would drop it."""
        pinned = [version.pk for version in self.initial.get("prompts", ())]
        field: Any = self.fields["prompts"]
        field.queryset = PromptVersion.objects.filter(Q(prompt__name__in=names) | Q(pk__in=pinned)).select_related(
            "prompt"
        )
        field.label_from_instance = lambda each: str(each) if each.prompt.name in names else f"{each} (not in force)"

    def _offer(self, name: str, choices: Mapping[str, str]) -> None:
        """What has gone missing stays on offer, so that a file that is broken for a minute is not dropped unseen."""
        missing = {key: f"{key} (not in force)" for key in getattr(self.instance, name) if key not in choices}
        field: Any = self.fields[name]
        field.choices = [*missing.items(), *sorted(choices.items(), key=lambda choice: choice[1].casefold())]

    def clean_name(self) -> str:
        return str(self.cleaned_data["name"]).lower()

    def clean_description(self) -> str:
        return clean_line(self.cleaned_data["description"])

    def clean_services(self) -> list[str]:
        services = list(dict.fromkeys(listed(clean_line(self.cleaned_data["services"]).casefold())))
        for other in RoutingProfile.objects.exclude(pk=self.instance.pk):
            if shared := [service for service in services if not names_of(service).isdisjoint(other.services)]:
                raise forms.ValidationError(f"The {shared[0]} service already goes to the {other} profile.")
        return services

    def clean_prompts(self) -> Any:
        versions = self.cleaned_data["prompts"]
        for name, count in Counter(version.prompt.name for version in versions).items():
            if count > 1:
                raise forms.ValidationError(f"Choose one version of the {name} prompt, not {count}.")
        return versions


@admin.register(RoutingProfile)
class ProfileAdmin(AuditedAdmin):
    audit_subject = "profile"
    form = ProfileForm
    fields = ("name", "description", "services", "specialists", "prompts", "runbooks")
    list_display = ("name", "description", "service_names", "specialist_names")
    shown_values = ("name", "services", "specialists", "prompts", "runbooks")
    change_list_template = "admin/profiles.html"

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # Django would also list the rows that join a profile to its pins, as if prompts were going too.
        return [f"Routing profile: {profile}" for profile in objs], {"routing profiles": len(objs)}, set(), []

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        in_force = {name.upper() for name in role_prompts()} | {runbook.slug for runbook in runbooks()}
        problems = [
            f"The {profile} profile names {name}, which is not in force."
            for profile in RoutingProfile.objects.all()
            for name in (*profile.specialists, *profile.runbooks)
            if name not in in_force
        ]
        return super().changelist_view(request, {"problems": problems})

    @admin.display(description="Services")
    def service_names(self, profile: RoutingProfile) -> str:
        return ", ".join(profile.services)

    @admin.display(description="Own specialists")
    def specialist_names(self, profile: RoutingProfile) -> str:
        return ", ".join(profile.specialists)
