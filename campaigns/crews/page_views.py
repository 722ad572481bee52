"""A crew's three tabs, and the list of a player's crews."""

from functools import cache
from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.battles import queries as battles
from campaigns.coach.queries import Surroundings, tips_for
from campaigns.core import policy, watches
from campaigns.core.history import PAGE_SIZE, shown_entries
from campaigns.core.rivals import annihilation_rivals
from campaigns.core.steps.queries import answerable_steps, put_off_notice
from campaigns.crews import queries
from campaigns.crews.epilogue import epilogue
from rosters.models import Crew
from rosters.revisions import content_key, revision, with_revisions
from rules.terms import amount
from rules.words import listed
from web import last_opened
from web.live import live
from web.requests import AnyUser
from web.responses import public_page


@require_safe
def mine(request: HttpRequest) -> HttpResponse:
    return render(request, "crews/crews.html", {"crews": queries.crews_of(request.user)})


@require_safe
def last(request: HttpRequest) -> HttpResponse:
    return redirect(last_opened.among(request, queries.crews_of(request.user)) or "crews")


@public_page
@live(watches.crew)
def roster(request: HttpRequest, pk: int) -> HttpResponse:
    context = _context(request, pk, public=True)
    # The page shows the nearest goal already.
    shown = [each.id for each in context["nearest_goals"][:1]]
    context["best_advice"] = [tip for tip in context["advice"]() if tip.advice.goal not in shown]
    context |= _models(context)
    response = render(request, "crews/crew.html", context)
    return last_opened.remember(response, context["crew"]) if context["owns"] else response


@public_page
@live(watches.crew)
def story(request: HttpRequest, pk: int) -> HttpResponse:
    context = _context(request, pk, public=True)
    return render(request, "crews/story.html", context) if context["grows"] else redirect(context["crew"])


@require_safe
@live(watches.crew)
def history(request: HttpRequest, pk: int) -> HttpResponse:
    context = _context(request, pk, public=False)
    page = Paginator(shown_entries(context["crew"].entries.all()), PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "crews/history.html", context | {"page": page})


def _crews(user: AnyUser, *, public: bool) -> QuerySet[Crew]:
    return with_revisions(policy.crews(user, public=public))


def _models(context: dict[str, Any]) -> dict[str, Any]:
    """Each model with the cache key of its row, which names all that the row shows, and the key of them all."""
    crew, cards = context["crew"], context["sheet"].cards
    members = [context["loader"].member(card.member.id) for card in cards]
    has_photos = any(member.photo_id for member in members)
    shared = (crew.pk, crew.rulebook_id, crew.is_draft, context["acts"], context["grows"], has_photos)
    keys = [content_key(shared, card, each.notes, each.photo_id) for card, each in zip(cards, members, strict=True)]
    return {"models": list(zip(cards, members, keys, strict=True)), "models_key": keys, "has_photos": has_photos}


def _context(request: HttpRequest, pk: int, *, public: bool) -> dict[str, Any]:
    """What the tabs share. A function among the values is called only if a template uses it."""
    crew = policy.find_or_404(_crews, request.user, pk, public=public)
    league = policy.campaign_of(crew)
    access = policy.access_of(request.user, league)
    around = Surroundings([crew])
    loader, waiting = around.loader, around.waiting
    to_answer = answerable_steps(loader, waiting, [pk]) if access.acts_for(crew) else []
    state, book = loader.crew_state(crew.pk), crew.book
    grows = policy.has_progression(crew)
    rivals, sides = around.met[pk] if grows else [], battles.unfinished_sides([pk])
    goals, sheet = queries.progress(crew, state), queries.sheet(crew, state)
    return {
        "crew": crew,
        "revision": revision(crew),
        "loader": loader,
        "state": state,
        "league": league if league and league.format.is_organised else None,
        "grows": grows,
        "access": access,
        "acts": access.acts_for(crew) and not crew.has_ended,
        "owns": access.owns(crew),
        "describes": access.acts_for(crew) and (not league or league.format.is_organised),
        "sheet": sheet,
        "faults": queries.faults(crew, state),
        "fingerprint": lambda: queries.fingerprint(crew, state),
        "cautions": queries.cautions(crew, state),
        "quest_line": book.factions[crew.faction].quest_lines.get(crew.quest_line),
        "goals": goals,
        "nearest_goals": queries.nearest_goals(crew, goals),
        "lending": crew.is_active and (crew.enrolment.lends_next or any(side.lent for side in sides)),
        "final_game_warnings": queries.final_game_warnings(crew, state, annihilation_rivals(crew, rivals)),
        "advice": cache(lambda: tips_for([crew], around) if access.acts_for(crew) else []),
        "epilogue": epilogue(crew),
        "legacies": crew.legacies.filter(void=False).select_related("member", "used_by") if crew.has_ended else [],
        "rivals": rivals,
        "has_opponent": lambda: crew.is_active and bool(around.opponents(crew)),
        "departed": [member for member in loader.members(crew.pk) if member.fate and not member.temporary],
        "waiting": sorted(to_answer, key=lambda each: each.question.only_waits),
        "put_off": put_off_notice(loader, waiting, [pk]) if access.acts_for(crew) else "",
        "held_back": listed(amount(count, resource) for resource, count in state.held_back.items()),
        "battle": battles.blocking_battles_among(sides, waiting).get(pk),
        "entries": lambda: shown_entries(crew.entries.all())[:5],
    }
