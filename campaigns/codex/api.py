from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.codex.links import term_url
from campaigns.codex.search import search
from campaigns.core import policy
from campaigns.core.api import LeagueViewSet
from campaigns.models import Campaign
from rules import codex
from rules.refusal import Refusal
from rules.rulebook import builtin
from web.api.base import parameter
from web.numbers import whole_number

PARAMETERS = [
    OpenApiParameter("q", str, description="Words to look for. Without any, every term is listed."),
    OpenApiParameter("campaign", int, description="A league of yours, to follow its house rules."),
]


class TermSerializer(serializers.Serializer[Any]):
    kind = serializers.CharField(help_text=f"One of {', '.join(codex.KINDS)}.")
    id = serializers.CharField()
    name = serializers.CharField()
    text = serializers.CharField()
    source = serializers.CharField()  # type: ignore[assignment]
    page = serializers.CharField()
    provisional = serializers.BooleanField()
    web_url = serializers.SerializerMethodField()

    def get_web_url(self, term: codex.Term) -> str:
        league = self.context["league"]
        return str(self.context["request"].build_absolute_uri(term_url(term.kind, term.id, league and league.pk)))


class Codex(LeagueViewSet):
    public_actions = ("list",)

    @extend_schema(responses=TermSerializer(many=True), parameters=PARAMETERS)
    def list(self, request: Request) -> Response:
        """Search the rulebook, best match first. Spelling is forgiven."""
        league, query = self._league(), (parameter(request, "q") or "").strip()
        book = league.book if league else builtin()
        every = (term for terms in codex.index(book).values() for term in terms.values())
        found = self.page(search(book, query) if query else [*every])
        context = {"request": request, "league": league}
        return self.get_paginated_response(TermSerializer(found, many=True, context=context).data)

    def _league(self) -> Campaign | None:
        if not (wanted := parameter(self.request, "campaign")):
            return None
        if (pk := whole_number(wanted)) is None:
            raise Refusal(f"“{wanted}” is not the id of a league.", field="campaign")
        return policy.get_or_404(policy.campaigns(self.request.user), pk)
