from rest_framework import serializers as s

from campaigns.home.cards import CardKind
from campaigns.nights.serializers import ClockSerializer
from web.api.serializers import OutputSerializer, WebUrl, string_list


class TodayCardSerializer(OutputSerializer):
    kind = s.CharField(help_text=f"One of {', '.join(CardKind)}. More may be added.")
    title = s.CharField()
    detail = s.CharField(allow_blank=True)
    lines = string_list()
    about = s.CharField(allow_blank=True, help_text="The league, and the game with its date.")
    clock = ClockSerializer(allow_null=True)
    web_url = WebUrl(source="url")
