from rest_framework import serializers as s

from rosters import looks, prose
from web.api.serializers import StrictSerializer


class CrewIdentitySerializer(StrictSerializer):
    colour = s.ChoiceField(list(looks.COLOURS), required=False, allow_blank=True, help_text="Empty for its Faction's.")
    emblem = s.ChoiceField(list(looks.EMBLEMS), required=False, allow_blank=True, help_text="Empty for its Faction's.")
    backstory = s.CharField(max_length=prose.LONGEST_BACKSTORY, required=False, allow_blank=True)


class NotesSerializer(StrictSerializer):
    notes = s.CharField(max_length=prose.LONGEST_NOTES, required=False, allow_blank=True)


class PhotoSerializer(StrictSerializer):
    file = s.FileField(help_text="JPEG, PNG, WebP or HEIC.")
