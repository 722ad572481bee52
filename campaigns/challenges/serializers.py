from rest_framework import serializers as s

from web.api.serializers import OutputSerializer, StrictSerializer


class ChallengeSerializer(OutputSerializer):
    id = s.IntegerField()
    challenger = s.IntegerField(source="challenger_id")
    challenged = s.IntegerField(source="challenged_id")
    status = s.CharField(help_text="`open`, `accepted`, `declined` or `withdrawn`.")


class NewChallengeSerializer(StrictSerializer):
    challenger = s.IntegerField()
    challenged = s.IntegerField()


class ChallengeAnswerSerializer(StrictSerializer):
    accept = s.BooleanField()
