"""Template tags that bring the builder's help to the steps of Recruit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from django import template
from django.http import HttpRequest

from campaigns.crews.queries import names_for
from campaigns.miniatures.queries import Collection, collection
from campaigns.models import Step
from rules.steps.base import Option, Question

register = template.Library()


@dataclass(frozen=True)
class Recruiting:
    question: Question
    owned: Collection
    names: Sequence[str] = ()


@register.simple_tag(takes_context=True)
def recruiting(context: Any, step: Step, question: Question) -> Recruiting | None:
    """A Recruit's question as this user sees it: with their miniatures, and names to offer. None for other steps."""
    if step.kind not in ("recruit", "new-recruit"):
        return None
    request: HttpRequest = context["request"]
    crew = step.crew
    owned = collection(request, step.book.factions[crew.faction], crew.variant)
    if step.kind == "recruit":
        return Recruiting(replace(question, options=_marked(question.options, owned)), owned)
    names = names_for(crew, step.state.data["offer"].partition("/")[0])
    # The same order each time, so that a redraw does not change the name.
    Random(step.pk).shuffle(names)
    fields = [replace(each, options=_companions(each.options, owned)) for each in question.fields]
    return Recruiting(replace(question, fields=fields), owned, names)


def _marked(options: Sequence[Option], owned: Collection) -> list[Option]:
    return [
        replace(each, text=f"{each.text} · You own {count}") if count else each
        for each in options
        if (count := owned.models.get(each.id)) or not owned.is_filtering
    ]


def _companions(options: Sequence[Option], owned: Collection) -> list[Option]:
    """An option's id ends in how many Companions it brings."""
    return [
        each
        for each in options
        for offer, _, count in [each.id.rpartition("/")]
        if not owned.is_filtering or owned.companions.get(offer, 0) >= int(count)
    ]
