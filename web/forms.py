"""Helpers for rendering a form and calling a service with it."""

from collections.abc import Callable
from typing import Any, TypeVar

from crispy_forms.helper import FormHelper
from crispy_forms.layout import HTML, Layout
from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from rules.refusal import InvalidValue, Refusal

T = TypeVar("T")


def folded(title: str, *fields: Any) -> Layout:
    """Fields in a collapsed section. `title` is rendered as a template, so it must never hold user input."""
    opened = "{% if form.errors %}open{% endif %}"
    return Layout(HTML(f'<details class="fold" {opened}><summary>{title}</summary>'), *fields, HTML("</details>"))


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def submit(form: forms.BaseForm, action: Callable[[], T]) -> T | None:
    """Call `action` if the form is valid, and return its result or None. A `Refusal` becomes an error on the form."""
    if not form.is_valid():
        return None
    try:
        return action()
    except Refusal as refusal:
        if refusal.code == "forbidden":
            raise
        form.add_error(*_field_and_message(refusal, form))
        return None


def _field_and_message(refusal: Refusal, form: forms.BaseForm) -> tuple[str | None, str]:
    """The form field and the message for a refusal. The path to a bad value is shown only for an uploaded file."""
    if not isinstance(refusal, InvalidValue) or not refusal.path or form.is_multipart():
        return refusal.field if refusal.field in form.fields else None, refusal.detail
    if field := next((part for part in reversed(refusal.path) if part in form.fields), None):
        return field, refusal.about()
    name = next((part for part in reversed(refusal.path) if not part.isdecimal()), "")
    return None, refusal.about(name.replace("_", " "))


def show_form(
    request: HttpRequest, form: forms.BaseForm, template: str = "web/form.html", **context: Any
) -> HttpResponse:
    return render(request, template, {"form": form, **context}, status=400 if form.errors else 200)


class PlainErrors(forms.BaseForm):
    """Replaces Django's default error messages with plainer ones, unless a field has its own."""

    MESSAGES = {
        "min_value": "This must be %(limit_value)s or more.",
        "max_value": "This must be %(limit_value)s or less.",
        "max_length": "This can have %(limit_value)s characters at most, and has %(show_value)s.",
        "invalid_choice": "That is not on offer now. Pick again.",
    }
    UNREADABLE = {"invalid": "That cannot be read. Check how it is written."}

    def full_clean(self) -> None:
        for field in self.fields.values() if self.is_bound else ():
            for code, message in (self.MESSAGES | (self.UNREADABLE if hasattr(field, "regex") else {})).items():
                # Django's own messages are lazy translations, and ours are plain strings.
                if not isinstance(field.error_messages.get(code), str):
                    field.error_messages[code] = message
        super().full_clean()


class Crispy(PlainErrors):
    """Lets crispy-forms draw a form's fields. The page supplies the form tag and its button."""

    def layout(self) -> Any:
        return None

    @property
    def helper(self) -> FormHelper:
        helper = FormHelper()
        helper.form_tag, helper.disable_csrf, helper.include_media = False, True, False
        helper.render_hidden_fields = True
        helper.layout = self.layout()
        return helper


class ReasonForm(Crispy, forms.Form):
    reason = forms.CharField(max_length=500, help_text="The other players will see it.")
