from rest_framework import serializers as s

from campaigns.models import Miniature
from web.api.serializers import OutputSerializer


class MiniatureSerializer(OutputSerializer):
    faction = s.CharField(max_length=80, default="", allow_blank=True, help_text="Empty for a Companion.")
    class_ = s.CharField(max_length=80, source="class_id")
    weapon_set = s.CharField(max_length=120)
    count = s.IntegerField(min_value=0, max_value=Miniature.MOST)


class MiniatureCountSerializer(MiniatureSerializer):
    campaign = s.IntegerField(required=False, write_only=True, help_text="The league whose house rules add the class.")
