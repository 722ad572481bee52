from rest_framework import serializers as s

from web.api.serializers import OutputSerializer


class GazetteCrewSerializer(OutputSerializer):
    id = s.IntegerField()
    name = s.CharField()
    colour = s.CharField(source="look.colour")
    emblem = s.CharField(source="look.emblem")


class GazetteMemberSerializer(OutputSerializer):
    id = s.IntegerField()
    name = s.CharField()
    class_name = s.CharField()
    leader = s.BooleanField()
    crew = GazetteCrewSerializer()
    photo_url = s.CharField(allow_null=True)


class GazetteStorySerializer(OutputSerializer):
    kind = s.CharField()
    kicker = s.CharField()
    headline = s.CharField()
    text = s.CharField()
    crew = GazetteCrewSerializer(allow_null=True)
    battle = s.IntegerField(allow_null=True)


class GazetteResultSerializer(OutputSerializer):
    battle = s.IntegerField()
    first = GazetteCrewSerializer(help_text="The winner, unless the game was drawn.")
    second = GazetteCrewSerializer()
    drawn = s.BooleanField()
    forfeit = s.BooleanField()
    objective = s.CharField()
    text = s.CharField()
    details = s.CharField()


class ObituarySerializer(OutputSerializer):
    member = GazetteMemberSerializer(source="model")
    death = s.CharField()
    career = s.CharField()
    farewell = s.CharField()


class PosterSerializer(OutputSerializer):
    kind = s.CharField(help_text="`bounty` or `captive`.")
    title = s.CharField()
    member = GazetteMemberSerializer(source="model")
    caps = s.IntegerField()
    text = s.CharField()


class GazettePlaceSerializer(OutputSerializer):
    crew = GazetteCrewSerializer()
    position = s.IntegerField()
    moved = s.IntegerField(help_text="Places gained since the night began. A fall is negative.")
    score = s.IntegerField()
    wins = s.IntegerField()
    draws = s.IntegerField()
    losses = s.IntegerField()


class ClimberSerializer(OutputSerializer):
    crew = GazetteCrewSerializer()
    before = s.IntegerField()
    after = s.IntegerField()
    text = s.CharField()


class GrudgeSerializer(OutputSerializer):
    first = GazetteCrewSerializer()
    second = GazetteCrewSerializer()
    annihilation = s.BooleanField()
    text = s.CharField()


class IssueSerializer(OutputSerializer):
    night = s.IntegerField()
    number = s.IntegerField()
    day = s.DateField()


class EditionSerializer(IssueSerializer):
    league = s.CharField()
    headline = s.CharField()
    lead = GazetteStorySerializer()
    stories = GazetteStorySerializer(many=True)
    results = GazetteResultSerializer(many=True)
    briefs = s.ListField(child=s.CharField())
    obituaries = ObituarySerializer(many=True)
    posters = PosterSerializer(many=True)
    ranked_by = s.CharField()
    standings = GazettePlaceSerializer(many=True)
    climbers = ClimberSerializer(many=True)
    grudges = GrudgeSerializer(many=True)
