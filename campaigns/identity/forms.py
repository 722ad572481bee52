from typing import Any

from django import forms

from rosters import looks, photos, prose
from web.edit_forms import EditForm

MARKDOWN = "Use *stars* for italics, **two** for bold, and - for a list."


class ProseField(forms.CharField):
    def __init__(self, *, rows: int, **options: Any) -> None:
        super().__init__(required=False, widget=forms.Textarea({"rows": rows}), **options)

    def to_python(self, value: Any) -> str:
        """A browser counts a line break as one character, and then sends two."""
        return str(super().to_python(value)).replace("\r\n", "\n")


class CrewForm(EditForm):
    colour = forms.ChoiceField(choices=[(each, each.title()) for each in looks.COLOURS], widget=forms.RadioSelect)
    emblem = forms.ChoiceField(choices=list(looks.EMBLEMS.items()), widget=forms.RadioSelect)
    backstory = ProseField(
        rows=7, max_length=prose.LONGEST_BACKSTORY, help_text=f"Who are they, and what do they want? {MARKDOWN}"
    )


class MemberForm(EditForm):
    file = forms.FileField(
        required=False,
        help_text=f"JPEG, PNG, WebP or HEIC, up to {photos.MOST_MEGABYTES} MB and {photos.MOST_MEGAPIXELS} megapixels.",
    )
    notes = ProseField(rows=4, max_length=prose.LONGEST_NOTES, help_text="How to spot it, or what it is known for.")
