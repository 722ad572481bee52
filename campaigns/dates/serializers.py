from typing import Any

from rest_framework import serializers as s

from campaigns.dates.services import MOST_WEEKS
from campaigns.models.leagues import VENUE_LENGTH
from web.api.serializers import OutputSerializer, StrictSerializer, Username, WebUrl


class DateSerializer(OutputSerializer):
    id = s.IntegerField(source="date.pk")
    web_url = WebUrl(source="date.get_absolute_url")
    starts_at = s.DateTimeField(source="date.starts_at", help_text="In the league's time zone.")
    venue = s.CharField(source="date.place", allow_blank=True, help_text="Its own, or else the league's.")
    called_off = s.BooleanField(source="date.called_off")
    coming = s.ListField(child=Username())
    not_coming = s.ListField(child=Username())
    checked_in = s.ListField(child=Username())
    own_answer = s.BooleanField(allow_null=True, help_text="Whether the caller is coming, if they have said.")


class NewDatesSerializer(s.Serializer[Any]):
    starts_at = s.DateTimeField(help_text="With no offset, it is in the league's time zone.")
    venue = s.CharField(max_length=VENUE_LENGTH, allow_blank=True, default="")
    weeks = s.IntegerField(min_value=1, max_value=MOST_WEEKS, default=1, help_text="That many dates, one a week.")


class DateChangeSerializer(StrictSerializer):
    starts_at = s.DateTimeField(required=False)
    venue = s.CharField(max_length=VENUE_LENGTH, allow_blank=True, required=False)
    called_off = s.BooleanField(required=False)


class RsvpSerializer(s.Serializer[Any]):
    coming = s.BooleanField()


class CalendarLinkSerializer(OutputSerializer):
    calendar_url = WebUrl(allow_null=True, help_text="It needs no token. Null if the caller has no link.")
