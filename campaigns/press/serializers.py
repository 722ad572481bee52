from typing import Any

from rest_framework import serializers as s

from campaigns.models.press import LONGEST_HEADLINE, LONGEST_REPORT
from web.api.serializers import OutputSerializer


class BattleReportSerializer(OutputSerializer):
    id = s.IntegerField()
    battle = s.IntegerField(source="battle_id")
    by = s.CharField(source="user.username")
    by_display_name = s.CharField(source="user")
    text = s.CharField(allow_blank=True, help_text="In Markdown.")
    photo_url = s.CharField(allow_null=True)


class NewReportSerializer(s.Serializer[Any]):
    text = s.CharField(required=False, allow_blank=True, max_length=LONGEST_REPORT)
    file = s.FileField(required=False, help_text="A photo. Send the request as multipart/form-data.")


class ReportChangeSerializer(NewReportSerializer):
    remove_photo = s.BooleanField(required=False)


class NoteRemovalSerializer(s.Serializer[Any]):
    entry = s.IntegerField(allow_null=True, help_text="The entry that added the note, or null for the result's note.")


class HeadlineSerializer(s.Serializer[Any]):
    headline = s.CharField(allow_blank=True, max_length=LONGEST_HEADLINE, help_text="Empty for the Gazette's own.")


class EditionPostSerializer(OutputSerializer):
    text = s.CharField(help_text="In Discord's Markdown.")
