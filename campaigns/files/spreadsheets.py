"""A league's standings and battles as CSV. Names need not be unique, so both also have the crews' ids."""

from campaigns.battles.queries import with_crews
from campaigns.models import Campaign
from campaigns.standings import queries as standings
from rosters.files.csv_cells import as_csv


def of_standings(campaign: Campaign) -> str:
    return _of_tournament(campaign) if campaign.format.has_rounds else _of_league(campaign)


def _of_tournament(campaign: Campaign) -> str:
    figures = ("points", "played", "wins", "draws", "losses", "byes", "margin")
    header = ["place", "crew", "player", "faction", *figures, "strength_of_schedule", "settled_by"]
    rows: list[list[object]] = [[*header, "dropped_out", "crew_id", "player_display_name"]]
    for row in standings.of_crews(campaign):
        crew = row.crew
        who = [row.place, crew.name, crew.owner.username if crew.owner else "", crew.faction and crew.faction_name]
        ties = [round(row.strength_of_schedule, 4), row.placing.settled_by, "yes" if row.dropped_out else "no"]
        rows.append([*who, *(getattr(row, name) for name in figures), *ties, crew.pk, str(crew.owner or "")])
    return as_csv(rows)


def _of_league(campaign: Campaign) -> str:
    figures = ("reach", "points", "played", "wins", "draws", "losses", "reputation")
    header = ["position", "crew", "player", "faction", "status", "tier", *figures]
    rows: list[list[object]] = [[*header, "crew_id", "player_display_name"]]
    for row in standings.with_reputations(standings.of_crews(campaign)):
        crew = row.crew
        player = crew.owner.username if crew.owner else ""
        who = [row.position, crew.name, player, crew.faction_name, crew.status, crew.tier]
        rows.append([*who, *(getattr(row, name) for name in figures), crew.pk, str(crew.owner or "")])
    return as_csv(rows)


def of_battles(campaign: Campaign) -> str:
    header = ["date", "crew", "opponent", "objective", "winner", "status", "confirmation", "notes"]
    header += ["crew_id", "opponent_id", "winner_id", "crew_player", "opponent_player"]
    rows: list[list[object]] = [[*header, "crew_player_display_name", "opponent_player_display_name"]]
    players = {crew.pk: crew.owner for crew in campaign.crews.select_related("owner") if crew.owner}
    for battle in with_crews(campaign.battles.filter(void=False)).order_by("played_on", "pk"):
        names = {side.crew_id: side.crew.name for side in battle.sides.all()}
        winner = "" if battle.is_unreported else names.get(battle.winner_id or 0, "draw")
        state = [battle.status, battle.confirmation, (battle.report or {}).get("notes", "")]
        owners = list(map(players.get, names))
        who = [*names, battle.winner_id, *(each and each.username for each in owners)]
        who += [str(each or "") for each in owners]
        rows.append([battle.played_on, *names.values(), battle.objective_name, winner, *state, *who])
    return as_csv(rows)
