from django.db.models import OuterRef, Prefetch, QuerySet, Subquery

from ferals.models import Character, Game, Party


def members(party: Party) -> QuerySet[Character]:
    return party.characters.filter(void=False)


def open_game(party: Party) -> Game | None:
    return party.games.filter(over=False).first()


def summarised(parties: QuerySet[Party]) -> QuerySet[Party]:
    """Each with its `members`, and the `open_game_id` of the game in play, if any."""
    in_play = Game.objects.filter(party=OuterRef("pk"), over=False).values("pk")
    present = Prefetch("characters", Character.objects.filter(void=False), to_attr="members")
    return parties.annotate(open_game_id=Subquery(in_play)).prefetch_related(present)
