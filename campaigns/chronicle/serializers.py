from rest_framework import serializers as s

from web.api.serializers import OutputSerializer


class PassageSerializer(OutputSerializer):
    day = s.DateField()
    text = s.CharField()
    quote = s.CharField(allow_blank=True)
    by = s.CharField(source="by_username", allow_blank=True)
    by_display_name = s.CharField(source="by", allow_blank=True)
    battle = s.IntegerField(allow_null=True)


class FallenSerializer(OutputSerializer):
    member = s.IntegerField(source="pk")
    name = s.CharField()
    crew = s.IntegerField(source="crew_id")
    fate = s.CharField()


class VictimSerializer(OutputSerializer):
    member = s.IntegerField(source="member.pk")
    name = s.CharField(source="member.name")
    crew = s.IntegerField(source="member.crew_id")
    times = s.IntegerField()


class CareerSerializer(OutputSerializer):
    games = s.IntegerField()
    downed = s.IntegerField()
    fell = s.IntegerField()
    events = PassageSerializer(many=True)
    story = PassageSerializer(many=True, help_text="The events, with its games in between. A game has a `battle`.")
    victims = VictimSerializer(many=True, help_text="Whom it downed, the most often first.")
    injuries = s.ListField(child=s.CharField(), help_text="The stats that are lowered now.")
    upgrades = s.ListField(child=s.CharField(), help_text="The stat that each raised.")
