"""Forms that edit something stored, and save only what their user changed."""

from typing import Any

from django import forms
from django.core import signing
from django.utils.datastructures import MultiValueDict

from web.forms import Crispy

SHOWN = "shown"
# Each field's value, as the texts that a browser sends for it.
Values = dict[str, list[str]]


class ShownField(forms.CharField):
    widget = forms.HiddenInput

    def has_changed(self, initial: Any, data: Any) -> bool:
        return False


class EditForm(Crispy, forms.Form):
    """A form that does not overwrite changes made since its page was opened. Pass the stored values as `initial`.

    A hidden field carries the values that the page showed. A field that comes back unchanged takes the value that is
    stored now, so `cleaned_data` is the current values plus the user's changes, and `changed_data` names those.
    """

    shown = ShownField(required=False)
    # Whether a new number was probably worked out from the one shown, so is refused if that has changed since.
    numbers_are_counts = False

    def changes(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.changed_data}

    def is_edited(self, name: str) -> bool | None:
        """Whether the user changed a field, if the form knows. With None, what was sent is compared with `shown`."""
        return None

    def suggest(self, values: dict[str, Any]) -> None:
        """Show these instead of the stored values, as if the user had typed them."""
        self.initial = {**self.initial, SHOWN: self[SHOWN].initial, **values}

    def get_initial_for_field(self, field: forms.Field, field_name: str) -> Any:
        if field_name == SHOWN:
            return _signer().sign_object(self._stored(), compress=True)
        return super().get_initial_for_field(field, field_name)

    def full_clean(self) -> None:
        if not isinstance(self.data, MultiValueDict) or not self.is_bound:
            return super().full_clean()
        self._overtaken: dict[str, str] = {}
        self.data = self._merged(self.data)
        super().full_clean()
        for name, message in self._overtaken.items():
            self.add_error(name, message)
        self.cleaned_data.pop(SHOWN, None)
        return None

    def _stored(self) -> Values:
        return {
            name: _as_sent(field, field.prepare_value(self.get_initial_for_field(field, name)))
            for name, field in self.fields.items()
            if name != SHOWN and not isinstance(field, forms.FileField)
        }

    def _merged(self, data: "MultiValueDict[str, Any]") -> "MultiValueDict[str, Any]":
        # A form with a prefix shares the data with many others, so it copies only its own.
        own = map(self.add_prefix, self.fields) if self.prefix else data
        merged = MultiValueDict({key: data.getlist(key) for key in own if key in data})
        merged[self.add_prefix(SHOWN)] = self[SHOWN].initial
        try:
            shown: Values = _signer().unsign_object(data.get(self.add_prefix(SHOWN), ""))
        except signing.BadSignature:
            return merged
        for name, stored in self._stored().items():
            field, key = self.fields[name], self.add_prefix(name)
            sent = _as_sent(field, field.widget.value_from_datadict(data, self.files, key))
            is_left_out = key not in data and (name not in shown or field.widget.value_omitted_from_data(data, {}, key))
            if (is_edited := self.is_edited(name)) is not None:
                merged.setlist(key, sent if is_edited else stored)
            elif is_left_out or sent == shown.get(name):
                merged.setlist(key, stored)
            elif self.numbers_are_counts and isinstance(field, forms.IntegerField):
                if name in shown and stored not in (shown[name], sent):
                    change = f"This went from {shown[name][0]} to {stored[0]} since you opened the page."
                    self._overtaken[name] = f"{change} Check your number, and save again."
            elif isinstance(field, forms.MultipleChoiceField):
                # Merge each checkbox separately: apply only those that the user ticked or unticked.
                before = shown.get(name, [])
                kept = [each for each in stored if each in sent or each not in before]
                merged.setlist(key, kept + [each for each in sent if each not in before and each not in kept])
        return merged


def _signer() -> signing.Signer:
    return signing.Signer(salt="edit-form")


def _as_sent(field: forms.Field, value: Any) -> list[str]:
    if isinstance(field.widget, forms.CheckboxInput):
        return ["on"] if value else []
    if isinstance(field, forms.MultipleChoiceField):
        # A stored value that is no longer a choice has no checkbox, so a browser could not send it.
        return [str(each) for each in value or () if field.valid_value(each)]
    return ["" if value is None else str(value).replace("\r\n", "\n")]
