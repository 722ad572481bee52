from typing import Any

from django import forms

from campaigns.identity.forms import MARKDOWN, ProseField
from campaigns.models.press import LONGEST_HEADLINE, LONGEST_REPORT
from rosters import photos
from web.edit_forms import EditForm
from web.forms import Crispy


class ReportForm(EditForm):
    text = ProseField(label="What happened?", rows=8, max_length=LONGEST_REPORT, help_text=MARKDOWN)
    file = forms.FileField(
        label="A photo",
        required=False,
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp,.heic,.heif"}),
        help_text=f"JPEG, PNG, WebP or HEIC, up to {photos.MOST_MEGABYTES} MB. For another photo, add another report.",
    )
    remove_photo = forms.BooleanField(label="Remove the photo", required=False)

    def __init__(self, *args: Any, has_photo: bool = False, **options: Any) -> None:
        super().__init__(*args, **options)
        if has_photo:
            self.fields["file"].label = "Replace the photo"
        else:
            del self.fields["remove_photo"]


class HeadlineForm(EditForm):
    headline = forms.CharField(
        required=False, max_length=LONGEST_HEADLINE, help_text="Leave it empty for the Gazette's own."
    )


class NoteRemovalForm(Crispy, forms.Form):
    entry = forms.TypedChoiceField(label="Which note?", coerce=int, widget=forms.RadioSelect)

    def __init__(self, data: Any, notes: dict[int | None, str]) -> None:
        super().__init__(data)
        self.fields["entry"].choices = [(entry or 0, text) for entry, text in notes.items()]  # type: ignore[attr-defined]
