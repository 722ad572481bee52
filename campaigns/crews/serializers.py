"""A crew as the API shows it. The functions here build the plain data that the serializers take."""

from collections.abc import Sequence
from typing import Any

from rest_framework import serializers as s
from rest_framework.request import Request

from campaigns.core import policy, rivals
from campaigns.core.loader import StateLoader
from campaigns.crews import legacies, queries
from rosters.models import Crew
from rosters.printing.sheet import Card, card_of
from rules import limits
from rules.rulebook import builtin
from rules.state import CrewState
from rules.terms import RESOURCES, CrewStatus, MemberStatus
from web.api.serializers import Data, OutputSerializer, Username, id_or_null, number_dict, string_list


class WeaponSerializer(OutputSerializer):
    id = s.CharField()
    name = s.CharField()
    type = s.CharField()
    range = s.IntegerField(allow_null=True)
    test = s.CharField(allow_null=True)
    traits = s.DictField()
    criticals = s.DictField()
    mods = string_list()


class MemberSerializer(OutputSerializer):
    id = s.IntegerField()
    name = s.CharField()
    class_ = s.CharField()
    class_name = s.CharField()
    rank = s.ChoiceField(["champion", "grunt"])
    leader = s.BooleanField()
    status = s.ChoiceField(list(MemberStatus))
    stats = s.DictField(child=s.IntegerField(), help_text="S to L as they stand, injuries included.")
    lowered = string_list()
    health = s.IntegerField()
    perks = string_list()
    perk_values = s.DictField(child=s.CharField())
    weapon_set = s.CharField(allow_blank=True)
    weapons = WeaponSerializer(many=True)
    upgrades = s.IntegerField()
    rating = s.IntegerField(help_text="A Champion's includes its Companions', whose own is then 0.")
    captor = id_or_null()
    companion_of = id_or_null()
    temporary = s.BooleanField()
    bounty = s.IntegerField(help_text="The Caps on its head.")
    differences = s.ListField(child=s.CharField(), help_text="How it differs from its crew's rulebook.")
    notes = s.CharField(allow_blank=True, help_text="In Markdown.")
    photo_url = s.URLField(allow_null=True, help_text="A JPEG, for whoever may see the crew.")


def _member(card: Card, identity: Data) -> Data:
    member, profile = card.member, card.member.profile
    status = MemberStatus.ABSENT if card.away == "Absent" else member.status
    own = {"status": status, "class": profile.class_id, "stats": profile.current, "rating": card.rating}
    own |= {"bounty": card.bounty, "differences": card.differences}
    return vars(profile) | vars(member) | own | {"notes": "", "photo_url": None} | identity


class GoalSerializer(OutputSerializer):
    id = s.CharField()
    text = s.CharField()
    tier = s.IntegerField()
    target = s.IntegerField()
    progress = s.IntegerField()
    auto = s.BooleanField(help_text="Whether it marks itself.")
    marked_by = string_list()


class CrewSerializer(OutputSerializer):
    id = s.IntegerField()
    web_url = s.URLField()
    share_url = s.URLField(allow_null=True, help_text="Its link, if it has one and the caller acts for it.")
    name = s.CharField()
    player = Username(allow_null=True)
    player_display_name = s.CharField(source="player", allow_null=True)
    campaign = id_or_null()
    faction = s.CharField()
    variant = s.CharField(allow_null=True)
    status = s.ChoiceField(list(CrewStatus))
    warnings = string_list()
    fingerprint = s.CharField(allow_null=True, help_text="Of a draft. It changes whenever the list does.")
    quest_line = s.CharField(allow_null=True)
    tier = s.IntegerField()
    reputation = s.IntegerField()
    xp = s.IntegerField()
    reach = s.IntegerField()
    caps = s.IntegerField()
    parts = s.IntegerField()
    scouting_points = s.IntegerField()
    held_back = s.DictField(
        child=s.IntegerField(), help_text="Of its Caps and Parts, those offered as a ransom, which cannot be spent."
    )
    chems = number_dict()
    nomadic = s.BooleanField()
    underground = s.BooleanField()
    hazard = s.CharField(allow_null=True)
    facilities = string_list()
    ability = s.CharField(allow_null=True, help_text="The name of its Faction's Ascension Ability in the league.")
    colour = s.CharField()
    colour_hex = s.CharField()
    emblem = s.CharField(help_text="The name of a Lucide icon.")
    backstory = s.CharField(allow_blank=True, help_text="In Markdown.")
    goals = GoalSerializer(many=True)
    members = MemberSerializer(many=True)


def crews_data(request: Request, found: Sequence[Crew]) -> list[Any]:
    loader = StateLoader()
    loader.add_crews(found)
    met = rivals.rivals_by_crew(crew.pk for crew in found)
    final_rivals = {crew.pk: rivals.annihilation_rivals(crew, met[crew.pk]) for crew in found}
    unlocked = legacies.abilities(*{campaign for crew in found if (campaign := policy.campaign_of(crew))})
    abilities = {(each.campaign, each.faction): each.name for each in unlocked}
    links = policy.crew_links(request.user).filter(crew__in=found)
    shared = {link.crew_id: request.build_absolute_uri(link.get_absolute_url()) for link in links}
    crews = (_crew(request, crew, loader, final_rivals[crew.pk], abilities) for crew in found)
    return [CrewSerializer(each | {"share_url": shared.get(each["id"])}).data for each in crews]


def crew_data(request: Request, pk: int) -> Any:
    return crews_data(request, [policy.find_or_404(policy.crews, request.user, pk, public=True)])[0]


def unsaved_crew_data(crew: Crew, state: CrewState) -> Any:
    """A crew that was read from a file by the built-in rulebook, and has no id or address."""
    crew.rulebook_id = builtin().digest
    warnings = limits.founding_faults(state, crew.book) + queries.cautions(crew, state)
    nowhere = dict.fromkeys(("id", "web_url", "share_url", "player", "campaign", "ability", "fingerprint"))
    return CrewSerializer(_roster(crew, state, {}) | nowhere | {"warnings": warnings}).data


def _crew(
    request: Request, crew: Crew, loader: StateLoader, final_rivals: list[str], abilities: dict[Any, str]
) -> Data:
    state, campaign = loader.crew_state(crew.pk), policy.campaign_of(crew)
    identities = {
        each.pk: {"notes": each.notes, "photo_url": each.photo_url and request.build_absolute_uri(each.photo_url)}
        for each in loader.members(crew.pk)
    }
    return _roster(crew, state, identities) | {
        "web_url": request.build_absolute_uri(crew.get_absolute_url()),
        "player": crew.owner,
        "campaign": campaign and campaign.pk,
        "warnings": queries.faults(crew, state)
        + queries.cautions(crew, state)
        + queries.final_game_warnings(crew, state, final_rivals),
        "fingerprint": queries.fingerprint(crew, state) if crew.is_draft else None,
        "ability": abilities.get((campaign and campaign.pk, crew.faction)),
    }


def _roster(crew: Crew, state: CrewState, identities: dict[int, Data]) -> Data:
    return vars(state) | {
        **vars(crew.look),
        "colour_hex": crew.look.hex,
        "backstory": crew.backstory,
        **{str(resource): state.holds(resource) for resource in RESOURCES},
        **{name: getattr(state, name) or None for name in ("variant", "quest_line", "hazard")},
        "reputation": state.reputation,
        "held_back": state.held_back,
        "goals": [
            vars(each.goal) | {"id": each.id, "progress": each.marks, "marked_by": each.marked_by}
            for each in queries.progress(crew, state)
        ],
        "members": [_member(card_of(each, state, crew.book), identities.get(each.id, {})) for each in state.members],
    }


class NamesSerializer(OutputSerializer):
    names = string_list()
