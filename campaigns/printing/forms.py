from django import forms

from campaigns.models import Pack
from rosters.printing.layouts import PAPERS
from web.forms import Crispy


class PackForm(Crispy, forms.Form):
    crews = forms.ChoiceField(label="Whose sheets?", choices=Pack.WHOSE, initial="everyone", widget=forms.RadioSelect)
    paper = forms.ChoiceField(choices=PAPERS)
    save_ink = forms.BooleanField(required=False, help_text="Black lines on white, and no photos.")
