from typing import Any

from django import template
from django.template import RequestContext

from campaigns.core.policy import Access
from campaigns.gazette.contents import Edition
from campaigns.models import Battle, BattleReport
from campaigns.press import queries

register = template.Library()


@register.inclusion_tag("press/of_battle.html")
def battle_reports(battle: Battle, access: Access, *, writes: bool) -> dict[str, Any]:
    removes_notes = access.organiser and bool(queries.notes(battle))
    reports = BattleReport.standing().filter(battle=battle)
    return {"battle": battle, "reports": reports, "access": access, "writes": writes, "removes_notes": removes_notes}


@register.inclusion_tag("press/of_edition.html", takes_context=True)
def edition_reports(context: RequestContext, edition: Edition) -> dict[str, Any]:
    """Each game that has reports, or that the reader played and so could report on."""
    reports, access = list(queries.reports_in(edition)), context["access"]
    games = Battle.objects.filter(pk__in=[result.battle for result in edition.results], forfeit=False)
    played = set(games.filter(sides__crew__owner=access.user_id or 0).values_list("pk", flat=True))
    rows = [
        (result, [each for each in reports if each.battle_id == result.battle], result.battle in played)
        for result in edition.results
    ]
    return {"games": [row for row in rows if row[1] or row[2]], "access": access}
