from rest_framework import serializers as s

from campaigns.crews.serializers import WeaponSerializer
from rules.terms import NAME_LENGTH
from web.api.serializers import OutputSerializer, string_list


class NamedCopySerializer(OutputSerializer):
    name = s.CharField(max_length=NAME_LENGTH, default="", allow_blank=True)


class CopySerializer(NamedCopySerializer):
    as_founded = s.BooleanField(default=False, help_text="Copy the list that was registered, not the crew as it is.")


class ListedModelSerializer(OutputSerializer):
    name = s.CharField(source="member.name")
    class_name = s.CharField(source="profile.class_name")
    rating = s.IntegerField(source="member.profile.rating", help_text="Its own, without its Companions'.")
    stats = s.DictField(source="member.profile.current", child=s.IntegerField())
    health = s.IntegerField(source="member.profile.health")
    perks = s.ListField(source="member.profile.perks", child=s.CharField())
    weapons = WeaponSerializer(source="member.profile.weapons", many=True)


class SharedCrewSerializer(OutputSerializer):
    name = s.CharField()
    faction_name = s.CharField(source="faction")
    tier = s.IntegerField()
    reputation = s.IntegerField()
    members = ListedModelSerializer(source="cards", many=True)
    text = s.CharField(help_text="The list, for a chat.")
    picture_url = s.URLField()


class FactSerializer(OutputSerializer):
    label_ = s.CharField()
    ours = s.CharField()
    theirs = s.CharField()


class ComparedModelSerializer(OutputSerializer):
    member = ListedModelSerializer(source="card")
    differences = string_list()


class PairSerializer(OutputSerializer):
    ours = ComparedModelSerializer(allow_null=True)
    theirs = ComparedModelSerializer(allow_null=True)
    alike = s.BooleanField()


class ListComparisonSerializer(OutputSerializer):
    facts = FactSerializer(many=True)
    pairs = PairSerializer(many=True)
