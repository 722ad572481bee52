from rest_framework import serializers as s

from campaigns.models import Pack
from rosters.printing.layouts import PAPERS
from web.api.serializers import StrictSerializer


class PackWantedSerializer(StrictSerializer):
    crews = s.ChoiceField(list(Pack.WHOSE), default="everyone")
    paper = s.ChoiceField(list(PAPERS), default="a4")
    save_ink = s.BooleanField(default=False)


class PackSerializer(s.ModelSerializer[Pack]):
    crews = s.ListField(child=s.IntegerField())
    status = s.CharField(help_text="waiting, done or failed.")

    class Meta:
        model = Pack
        fields = ("id", "created_at", "status", "crews", "printed")
