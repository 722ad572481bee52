"""What a league prints."""

from campaigns.battles.briefing import briefing_sides
from campaigns.core import policy
from campaigns.core.loader import StateLoader
from campaigns.core.rivals import meeting_numbers, meetings, rival_marks
from campaigns.core.writing import require_progression
from campaigns.crews import legacies
from campaigns.crews import queries as crews
from campaigns.leagues import queries as leagues
from campaigns.models import Battle, Campaign
from campaigns.nights import queries as nights
from campaigns.printing import slips
from campaigns.standings import queries as standings
from campaigns.standings import tie_breaks
from rosters.models import Crew, Member
from rosters.printing import fonts, layouts
from rosters.printing.identity import identity_of
from rosters.printing.layouts import Document, Options
from rosters.printing.rows import Row
from rosters.printing.sheet import Card, Term, profile_card
from rules.preparation import objective_text
from rules.refusal import Refusal
from rules.rulebook.base import find
from rules.rulebook.book import STORY_TABLES
from rules.rulebook.tables import span
from rules.state import State
from rules.verdict import fielded

# The rival grid is cut into bands of this many columns, so that any league fits the page's width.
GRID_COLUMNS = 20


def of_crew(crew: Crew, options: Options, site: str) -> Document:
    """`site` is the address that the QR code leads to, without a path."""
    state, campaign = StateLoader().crew_state(crew.pk), policy.campaign_of(crew)
    standing = layouts.Standing(link=site + crew.get_absolute_url())
    if campaign and options.layout == "story":
        if not campaign.format.has_progression:
            raise Refusal(f"{crew.name} is a fixed list, with no story to print. Pick Sheet or Cards.", field="layout")
        marks, boxes = rival_marks(crew.pk), range(crew.book.values.meetings_for_annihilation)
        rivals = campaign.active_crews.exclude(pk=crew.pk).order_by("name")
        held = [each for each in leagues.captives(campaign) if crew.pk in (each.crew_id, each.captor_id)]
        standing = layouts.Standing(
            link=standing.link,
            rivals=[(rival.name, [box < marks[rival.pk] for box in boxes]) for rival in rivals],
            captives=[_captive(each) for each in held],
        )
    return layouts.crew_document(crews.sheet(crew, state), state, crew.book, options, standing, identity_of(crew))


def unprintable(crew: Crew) -> list[str]:
    """The letters in what its player wrote that this server has no font for."""
    models = crew.members.filter(void=False).values_list("name", "notes")
    return fonts.missing("".join([crew.name, crew.backstory, *(name + notes for name, notes in models)]))


def _captive(member: Member) -> Term:
    return Term(member.name, f"Of {member.crew}, held by {member.captor}.")


def reference(campaign: Campaign, paper: str) -> Document:
    return Document("Rules reference", "reference", paper, {"values": campaign.book.values})


def tables(campaign: Campaign, paper: str) -> Document:
    require_progression(campaign, "dice tables")
    shown = [
        (table, [(span(row.faces), span(row.grunt_faces), row) for row in table.results.values()])
        for table in sorted(campaign.book.tables.values(), key=lambda table: table.id not in STORY_TABLES)
    ]
    return Document(f"Tables of {campaign}", "tables", paper, {"tables": shown})


def campaign_sheet(campaign: Campaign, paper: str) -> Document:
    require_progression(campaign, "a Campaign Sheet")
    active = list(campaign.active_crews.order_by("name"))
    met = meetings(crew.pk for crew in active)
    grid = [
        (
            range(start + 1, start + len(band) + 1),
            [(crew, ["–" if rival == crew else met[crew.pk][rival.pk] or "" for rival in band]) for crew in active],
        )
        for start in range(0, len(active), GRID_COLUMNS)
        for band in [active[start : start + GRID_COLUMNS]]
    ]
    sections = {
        "Ascension Abilities": [
            Term(f"{each.faction_name}: {each.name}", each.term.text) for each in legacies.abilities(campaign)
        ],
        "Captives": [_captive(each) for each in leagues.captives(campaign)],
        "Legacies": [
            Term(each.get_kind_display(), f"{each.member}, for the successor of {each.crew}.")
            for each in legacies.usable_legacies(campaign)
        ],
    }
    legends = [(each, Row(profile_card(each.profile, campaign.book))) for each in legacies.legends(campaign)]
    return Document(
        f"Campaign Sheet of {campaign}", "campaign", paper, {"sections": sections, "legends": legends, "grid": grid}
    )


def blank_slip(campaign: Campaign, paper: str) -> Document:
    if campaign.format.has_rounds:
        return _score_slips(campaign, paper, [slips.ScoreSlip()] * slips.SCORE_SLIPS_A_SHEET)
    return Document("Result slip", "lone_slip", paper, {"slip": slips.blank(campaign.book)})


def _score_slips(campaign: Campaign, paper: str, made: list[slips.ScoreSlip]) -> Document:
    return Document("Result slips", "score_slips", paper, {"league": campaign, "slips": made})


def round_slips(campaign: Campaign, paper: str) -> Document:
    """One for each table of the latest round that has no result yet, and blank ones to fill the last sheet."""
    night = nights.latest(campaign)
    if night is None or not night.number:
        raise Refusal("These slips are for a tournament's round, and none is paired. A league's are in its pack.")
    made = [slips.of_round(night, table) for table in nights.tables(night) if table.is_missing]
    spare = -len(made) % slips.SCORE_SLIPS_A_SHEET if made else slips.SCORE_SLIPS_A_SHEET
    return _score_slips(campaign, paper, made + [slips.ScoreSlip()] * spare)


def table_slips(campaign: Campaign, paper: str) -> list[Document]:
    """One for each table of the latest night that has no result yet."""
    night, loader = nights.latest(campaign), StateLoader()
    if night and night.number:
        return [round_slips(campaign, paper)]
    tables = [each for each in (nights.tables(night) if night else []) if each.pairing.second]
    to_play = [each for each in tables if not each.battle or each.battle.is_unreported]
    loader.add_crews(crew for table in to_play for crew in table.places.values())
    made = (slips.of_table(loader, table, campaign.book) for table in to_play)
    return [Document(slip.title, "lone_slip", paper, {"slip": slip}) for slip in made]


def standings_sheet(campaign: Campaign, paper: str) -> Document:
    rows = standings.with_reputations(standings.of_crews(campaign))
    context = {
        "league": campaign,
        "standings": rows,
        "tie_breaks": tie_breaks.in_words(campaign),
        "workings": tie_breaks.workings(rows) if campaign.format.has_rounds else [],
    }
    title = f"{'Final standings' if campaign.ended_at else 'Standings'} of {campaign}"
    return Document(title, "standings", paper, context)


OF_A_LEAGUE = {
    "reference": reference,
    "tables": tables,
    "campaign": campaign_sheet,
    "slip": blank_slip,
    "round-slips": round_slips,
    "standings": standings_sheet,
}


def of_league(campaign: Campaign, name: str, paper: str) -> Document:
    return find(OF_A_LEAGUE, name, "something that a league prints")(campaign, paper)


def briefing(battle: Battle, options: Options) -> Document:
    if battle.void or not battle.is_unreported:
        raise Refusal("This battle is over, so it has no briefing to print.")
    if battle.attacker_id is None:
        raise Refusal("Settle the Objective first: the briefing and the result slip depend on it.")
    loader, book = StateLoader(), battle.book
    game, rules, objective = loader.state(battle.pk), battle.campaign.format, book.objectives[battle.objective]
    sides = [(side, layouts.rows_of(_fielded(game, side.crew, options))) for side in briefing_sides(loader, battle)]
    context = {
        "battle": battle,
        "format": rules,
        "objective": objective,
        "objective_text": objective_text(objective, has_progression=rules.has_progression),
        "hazard": book.hazards.get(battle.hazard),
        "meeting": meeting_numbers(loader.sides(battle.pk))[battle.pk],
        "sides": sides,
        "shared_ploys": [term for term in sides[0][0].ploy_terms if term in sides[1][0].ploy_terms],
        "slip": slips.of_battle(loader, battle.pk),
        "save_ink": options.save_ink,
    }
    return Document(loader.title(battle.pk), "briefing", options.paper, context)


def _fielded(game: State, crew: Crew, options: Options) -> list[Card]:
    assert game.battle
    fighters = fielded(game.crews[crew.pk], game.battle)
    cards = [card for card in crews.sheet(crew, game.crews[crew.pk]).cards if card.member in fighters]
    return identity_of(crew).on(cards, save_ink=options.save_ink)


def night_front(campaign: Campaign, options: Options) -> Document:
    """The first pages of a pack: the latest pairings, and the standings."""
    night = nights.latest(campaign)
    context = {
        "league": campaign,
        "night": night,
        "tables": nights.tables(night) if night else [],
        "standings": standings.with_reputations(standings.of_crews(campaign)),
        "tie_breaks": tie_breaks.in_words(campaign),
        "save_ink": options.save_ink,
    }
    return Document(campaign.name, "night", options.paper, context)
