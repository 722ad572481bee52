"""What the API returns about a league."""

from typing import Any

from rest_framework import serializers as s
from rest_framework.request import Request

from campaigns.chronicle import discord
from campaigns.core import policy
from campaigns.core.history import PAGE_SIZE
from campaigns.crews import legacies
from campaigns.leagues import queries
from campaigns.models import Campaign, Legacy
from campaigns.models.leagues import MOST_MINUTES, MOST_ROUNDS
from campaigns.standings import queries as standings
from campaigns.standings import tie_breaks
from campaigns.standings.serializers import StandingSerializer
from rules.formats import FORMATS
from rules.terms import NAME_LENGTH
from web.api.serializers import Data, OutputSerializer, StrictSerializer, Username


class LegendSerializer(OutputSerializer):
    id = s.IntegerField()
    name = s.CharField()
    fee = s.IntegerField()
    stats = s.DictField(child=s.IntegerField(), source="profile.current")
    health = s.IntegerField(source="profile.health")
    perks = s.ListField(child=s.CharField(), source="profile.perks")


class CaptiveSerializer(OutputSerializer):
    member = s.IntegerField(source="pk")
    name = s.CharField()
    crew = s.IntegerField(source="crew_id")
    captor = s.IntegerField(source="captor_id")


class LegacySerializer(OutputSerializer):
    id = s.IntegerField()
    kind = s.ChoiceField(Legacy.Kind.values)
    faction = s.CharField(source="crew.faction")
    player = Username(source="crew.owner", allow_null=True)
    player_display_name = s.CharField(source="crew.owner", allow_null=True)
    member = s.IntegerField(source="member_id")
    name = s.CharField(source="member.name")


class AbilitySerializer(OutputSerializer):
    faction = s.CharField()
    quest_line = s.CharField()
    name = s.CharField()
    text = s.CharField(allow_blank=True)


class CampaignSummarySerializer(OutputSerializer):
    id = s.IntegerField()
    web_url = s.URLField()
    name = s.CharField()
    format = s.CharField()


class RoundPlanSerializer(OutputSerializer):
    number = s.IntegerField()
    objective = s.CharField(allow_null=True, help_text="With none, the players choose.")
    minutes = s.IntegerField()


class DiscordSerializer(OutputSerializer):
    state = s.ChoiceField(["off", "posting", "retrying", "stopped"])
    waiting = s.IntegerField(help_text="How many posts are yet to be sent.")
    given_up = s.ListField(child=s.CharField(), help_text="The passages that Discord lately did not get.")
    problem = s.CharField(allow_blank=True)


class CampaignSerializer(CampaignSummarySerializer):
    invite_code = s.CharField(required=False, help_text="Only organisers see it.")
    discord = DiscordSerializer(required=False, help_text="Only organisers see it.")
    rounds = s.IntegerField(required=False, help_text="A tournament's: as set, or enough for its lists.")
    rating_limit = s.IntegerField(required=False)
    tier = s.IntegerField(required=False)
    schedule = RoundPlanSerializer(many=True, required=False)
    started = s.BooleanField(required=False, help_text="Whether a tournament's first round is paired.")
    ended = s.BooleanField()
    archived = s.BooleanField()
    options = s.DictField()
    tie_breaks = s.CharField()
    standings = StandingSerializer(many=True, help_text="The first page.")
    legends = LegendSerializer(many=True)
    captives = CaptiveSerializer(many=True)
    legacies = LegacySerializer(many=True, help_text="Those that can still be used.")
    abilities = AbilitySerializer(many=True)


def campaign_summary(request: Request, campaign: Campaign) -> Data:
    return {
        "id": campaign.pk,
        "name": campaign.name,
        "format": campaign.format_id,
        "web_url": request.build_absolute_uri(campaign.get_absolute_url()),
    }


def campaign_data(request: Request, campaign: Campaign) -> Any:
    data: Data = campaign_summary(request, campaign) | {
        "standings": standings.with_reputations(standings.of_crews(campaign)[:PAGE_SIZE]),
        "tie_breaks": tie_breaks.in_words(campaign),
        "ended": bool(campaign.ended_at),
        "archived": bool(campaign.archived_at),
        "options": {name: getattr(campaign, name) for name in Campaign.OPTIONS if name != "discord_webhook"},
        "legends": legacies.legends(campaign),
        "captives": queries.captives(campaign),
        "legacies": legacies.usable_legacies(campaign),
        "abilities": legacies.abilities(campaign),
    }
    if campaign.format.has_rounds:
        schedule = queries.schedule(campaign)
        data["options"] |= {name: getattr(campaign, name) for name in Campaign.ROUND_OPTIONS}
        data |= {"rounds": len(schedule), "schedule": schedule, "started": campaign.has_started}
        data |= {"rating_limit": campaign.rating_limit, "tier": campaign.tier}
    if policy.access_of(request.user, campaign).organiser:
        data["invite_code"] = campaign.invite_code
        data["discord"] = discord.posting_status(campaign)
    return CampaignSerializer(data).data


class PlannedRoundSerializer(StrictSerializer):
    objective = s.CharField(max_length=80, required=False, allow_null=True, allow_blank=True)
    minutes = s.IntegerField(min_value=1, max_value=MOST_MINUTES, required=False, allow_null=True)


def schedule_field() -> s.ListField:
    return s.ListField(child=PlannedRoundSerializer(), max_length=MOST_ROUNDS, required=False)


class NewCampaignSerializer(s.ModelSerializer[Campaign]):
    name = s.CharField(max_length=NAME_LENGTH)
    format = s.ChoiceField(
        [key for key, each in FORMATS.items() if each.is_organised], source="format_id", required=False
    )
    schedule = schedule_field()

    class Meta:
        model = Campaign
        fields = ("name", "format", *Campaign.ROUND_OPTIONS)


class InvitationSerializer(s.Serializer[Any]):
    invite_code = s.CharField(max_length=100)


class OptionsSerializer(s.ModelSerializer[Campaign], StrictSerializer):
    schedule = schedule_field()

    class Meta:
        model = Campaign
        fields = (*Campaign.OPTIONS, *Campaign.ROUND_OPTIONS, "aftermath_checked")
        extra_kwargs = {name: {"required": False} for name in Campaign.OPTIONS}


class SeasonSerializer(s.Serializer[Any]):
    over = s.BooleanField()
