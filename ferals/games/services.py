"""Starting a game, applying a rule to it, and taking that back."""

from collections.abc import Callable

from ferals.games import queries, stale
from ferals.models import Game, Party, Tap
from ferals.parties.queries import members
from ferals.rules import turns
from ferals.rules.state import GameState, Survivor, TapResult
from ferals.writing import PartyEntryKind, write
from rosters import undo
from rosters.journal import Actor, idempotent
from rosters.models import Entry
from rules.refusal import Refusal

Rule = Callable[[GameState], TapResult]


@idempotent
def start_game(by: Actor, party: Party, *, carry_over: bool = False) -> Game:
    with write(by, PartyEntryKind.GAME, party) as journal:
        characters, last = list(members(party)), party.games.first()
        if not characters:
            raise Refusal(f"{party} has nobody in it. Add a character first.")
        if last and not last.over:
            raise Refusal(f"{last} is still being played. Finish it first.")
        if not carry_over:
            survivors = {each.pk: Survivor(each.name) for each in characters}
        elif last:
            survivors = {each.pk: turns.carried_over(queries.survivor_in(last, each)) for each in characters}
        else:
            raise Refusal(f"{party} has no game to carry on from.", field="carry_over")
        game = Game(party=party, number=last.number + 1 if last else 1, **queries.as_columns(GameState(survivors)))
        return journal.conclude(journal.create(game), f"{party} starts a game.")


@idempotent
def play(by: Actor, game: Game, rule: Rule) -> Game:
    """Lock the party, apply `rule` to the game's current state, and store and log the result."""
    with write(by, PartyEntryKind.TAP, game.party) as journal:
        _reread(game)
        if game.over:
            raise Refusal(f"{game} is over. Undo its end, or start another.")
        state = queries.state_of(game, queries.participants(game))
        outcome = rule(state)
        before, after = queries.as_columns(state), queries.as_columns(outcome.state)
        stale.require_none(stale.clashing(stale.unseen(by, game), before, after))
        Tap.objects.create(game=game, entry=journal.entry, turn=game.turn, phone=by.phone or "", drawn_at=by.drawn_at)
        journal.update(game, **after)
        return journal.conclude(game, outcome.text)


@idempotent
def undo_tap(by: Actor, game: Game) -> Game:
    with write(by, PartyEntryKind.UNDO, game.party) as journal:
        _reread(game)
        stale.require_none(stale.unseen(by, game))
        if (tap := queries.last_tap(game)) is None:
            raise Refusal("There is nothing to undo in this game.")
        if game.party.games.filter(number__gt=game.number).exists():
            raise Refusal(f"{game.party} has started another game since, so this one stays as it ended.")
        undo.take_back(journal, Entry.objects.filter(pk=tap.entry_id))
        tap.phone, tap.drawn_at = by.phone or "", by.drawn_at
        tap.save(update_fields=["phone", "drawn_at"])
        _reread(game)
        return journal.conclude(game, f"Taken back: {tap}")


def _reread(game: Game) -> None:
    game.refresh_from_db(from_queryset=Game.objects.select_related("party"))
