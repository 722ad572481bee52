from rest_framework import serializers as s

from web.api.serializers import OutputSerializer, StrictSerializer


class ArchivingSerializer(StrictSerializer):
    archived = s.BooleanField(default=True, help_text="False brings the league back.")


class DeletedCampaignSerializer(OutputSerializer):
    id = s.IntegerField()
    name = s.CharField()
    erased_at = s.DateTimeField(help_text="Until then it can be restored.")
    may_restore = s.BooleanField()
