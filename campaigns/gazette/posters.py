"""Wanted posters: each Bounty and Captive that stood as the edition ended."""

from campaigns.gazette.contents import Poster
from campaigns.gazette.facts import Facts
from campaigns.gazette.phrases import say
from rosters.models import Member
from rules.terms import MemberStatus
from rules.words import listed


def wanted(facts: Facts) -> list[Member]:
    members = (each for _, each in sorted(facts.after.members.items()))
    return [each for each in members if each.bounties and each.state.on_roster and facts.crew(each.crew_id).is_active]


def captives(facts: Facts) -> list[Member]:
    return [each for _, each in sorted(facts.after.members.items()) if each.status == MemberStatus.CAPTIVE]


def posters(facts: Facts) -> list[Poster]:
    found = [_bounty(facts, each, seed) for seed, each in facts.seeded(wanted(facts))]
    found += [_captive(facts, each, seed) for seed, each in facts.seeded(captives(facts))]
    return sorted(found, key=lambda poster: (-poster.caps, not poster.model.leader))


def _bounty(facts: Facts, member: Member, seed: int) -> Poster:
    bounties = member.state.bounties
    setters = dict.fromkeys(str(facts.after.crews.get(each.set_by, "a rival")) for each in bounties)
    text = say("bounty", seed, setters=listed(setters))
    return Poster("bounty", "Wanted", facts.model(member), sum(each.caps for each in bounties), text)


def _captive(facts: Facts, member: Member, seed: int) -> Poster:
    captor = facts.after.crews.get(member.captor_id or 0)
    text = say("captive" if captor else "captive.unheld", seed, captor=captor)
    return Poster("captive", "Wanted back", facts.model(member), 0, text)
