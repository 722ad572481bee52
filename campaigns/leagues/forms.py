from django import forms

from campaigns.pages import Crispy
from rules.terms import NAME_LENGTH


class LeagueForm(Crispy, forms.Form):
    name = forms.CharField(label="League name", max_length=NAME_LENGTH)
