"""What an admin may enter for a source and its queries."""

from django import forms

from incidents.text import clean_text
from planning.evidence.placeholders import promql_problem, refuse_unknown_placeholders
from planning.models.sources import PrometheusQuery

READY_FIELD = forms.ChoiceField(
    label="Ready queries",
    required=False,
    choices=[("", "Unless it has queries of its own"), ("always", "Always"), ("never", "Never")],
    help_text="Charts each alert's own expression, and the usual container, HTTP and gRPC metrics that exist.",
)


class QueryForm(forms.ModelForm[PrometheusQuery]):
    class Meta:
        model = PrometheusQuery
        fields = ("title", "promql", "unit", "services")
        widgets = {"promql": forms.Textarea({"rows": 2, "class": "vLargeTextField"})}
        help_texts = {
            "title": "What it measures, in plain words, such as Memory usage.",
            "promql": 'A quoted label value may hold {service} or {search}, as in up{job="{service}"}.',
            "services": "Separated by commas. Empty means every service of this source.",
        }

    def clean_promql(self) -> str:
        promql = clean_text(self.cleaned_data["promql"])
        refuse_unknown_placeholders(promql)
        if problem := promql_problem(promql):
            raise forms.ValidationError(problem)
        return promql
