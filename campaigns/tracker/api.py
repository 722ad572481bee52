from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.core import policy
from campaigns.core.loader import StateLoader
from campaigns.core.lookups import own_battle
from campaigns.models import Battle
from campaigns.tracker import services
from campaigns.tracker.queries import TrackedGame, tracked_game
from campaigns.tracker.serializers import OddsSerializer, PlanSerializer, TrackerMove, TrackerSerializer
from rules import ploys
from rules.combat import Attack, attack_of
from rules.odds import odds
from rules.refusal import parsed
from rules.rulebook import builtin
from rules.tracker import Tabletop, confusion, edges, move_of, rummage, scoring, throws, wounds
from rules.tracker.attacks import shields
from rules.tracker.planning import Situation, plan
from rules.tracker.ploys import offers, points_left
from web.api.base import PublicView, actor, parameter

SEEN = OpenApiParameter("seen", int, description="The last `tap` that the caller saw. If another came since: 409.")


def _attack(table: Tabletop) -> dict[str, Any] | None:
    if not (strike := table.game.strike):
        return None
    reading = throws.read(strike)
    targets = [
        vars(wound)
        | {"id": wound.victim.target, "redirects": [each.id for each in shields(table, wound.victim.target)]}
        for wound in reading.wounds
    ]
    return targets[0] | {
        "model": strike.blow.by,
        "weapon": strike.blow.weapon,
        "target": strike.target,
        "rolls": [faces if isinstance(faces, tuple) else () for faces in strike.rolls],
        "wanted": reading.wanted,
        "hits": reading.hits,
        "luck_hits": reading.luck_hits,
        "crackshot": wounds.crackshot_of(table, strike, reading),
        "targets": targets,
    }


def _find(table: Tabletop, crew: int) -> dict[str, Any] | None:
    if not (rolled := rummage.open_find(table, crew)):
        return None
    caps, parts = rummage.caps_and_parts(table, rolled)
    chems = [chem.id for chem in rummage.chems_on_offer(table, rolled)]
    return dict(rolled) | {"caps": caps, "parts": parts, "chems": chems}


def _crew(table: Tabletop, crew: int) -> dict[str, Any]:
    options, bought = ploys.fortifications(table.crews[crew].faction, table.book), table.spent(crew).fortifications
    return {
        "id": crew,
        "passed": crew in table.game.passed,
        "ploys": table.ploys_left(crew),
        "chems": table.chems_left(crew),
        "offers": [
            dict(offer.ploy)
            | vars(offer)
            | {"models": [each.id for each in offer.models], "chems": [each.id for each in offer.chems]}
            for offer in offers(table, crew).values()
        ],
        "resource_points": points_left(table, crew),
        "fortifications": [dict(option) | {"count": bought.get(key, 0)} for key, option in options.items()],
        "find": _find(table, crew),
        "score": scoring.scores(table).get(crew),
        "scoring": scoring.lines(table, crew),
    }


def _shown(now: TrackedGame) -> Response:
    table, game = now.table, now.table.game
    values = game.model_dump(include={"round", "initiative", "turn", "active"}) | {
        "tap": now.number,
        "said": now.taps[0].said if now.taps else [],
        "over": table.is_over,
        "crews": [_crew(table, crew) for crew in table.crews],
        "models": list(table.fighters.values()),
        "attack": _attack(table),
        "confusion": [each.id for each in confusion.offered(table)],
    }
    # A serializer would write a winner that is not known as null, which is a draw.
    report = table.report().model_dump(mode="json", exclude_unset=True)
    return Response({**TrackerSerializer(values).data, "report": report})


class _BattleView(APIView):
    def battle(self, pk: int) -> Battle:
        return policy.get_or_404(policy.battles(self.request.user), pk)

    @property
    def sent(self) -> dict[str, Any]:
        return dict(s.DictField().run_validation(self.request.data))

    @property
    def seen(self) -> int | None:
        typed = parameter(self.request, "seen")
        return None if typed is None else int(s.IntegerField().run_validation(typed))


class Tracker(_BattleView):
    @extend_schema(responses=TrackerSerializer)
    def get(self, request: Request, pk: int) -> Response:
        return _shown(tracked_game(StateLoader(), self.battle(pk).pk))

    @extend_schema(request=TrackerMove, responses=TrackerSerializer, parameters=[SEEN])
    def post(self, request: Request, pk: int) -> Response:
        """Make one move."""
        battle, _ = own_battle(request, pk)
        services.make_move(actor(request), battle, move_of(self.sent), seen=self.seen)
        return _shown(tracked_game(StateLoader(), pk))


class TrackerUndo(_BattleView):
    @extend_schema(request=None, responses=TrackerSerializer, parameters=[SEEN])
    def post(self, request: Request, pk: int) -> Response:
        """Take back the last tap that still stands."""
        services.undo_tap(actor(request), self.battle(pk), seen=self.seen)
        return _shown(tracked_game(StateLoader(), pk))


class TrackerPlan(_BattleView):
    @extend_schema(request=Situation, responses=PlanSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """An attack's pool and odds, before it is declared. Nothing is stored."""
        table = tracked_game(StateLoader(), self.battle(pk).pk).table
        planned = plan(table, parsed(Situation, self.sent))
        pool = planned.attack.pool
        values = {
            "dice": pool.size,
            "luck_dice": pool.luck_dice,
            "parts": [{"dice": dice, "why": why} for dice, why in planned.parts],
            "reminders": planned.reminders,
            "odds": odds(planned.attack),
            "targets": [{"id": each.target, "odds": odds(each.attack)} for each in planned.victims],
            "ticks": edges.ticks(table, planned.attacker, planned.weapon),
            "numbers": edges.numbers(planned.attacker, planned.weapon),
        }
        return Response(PlanSerializer(values).data)


class Odds(PublicView):
    @extend_schema(request=Attack, responses=OddsSerializer)
    def post(self, request: Request) -> Response:
        """The exact odds of an attack. Nothing is stored."""
        sent = s.DictField().run_validation(request.data)
        return Response(odds(attack_of(sent, builtin())))
