from enum import StrEnum

from rosters import undo


class EntryKind(StrEnum):
    """What a league's journal entry records. The values are stored and exported, so they never change.

    `Entry.kind` is plain text, and an imported league can hold a kind that is not listed here. So compare a stored
    kind with these, and never convert it to one.
    """

    # The league and its people
    LEAGUE = "league"
    JOINED = "joined"
    PEOPLE = "people"
    LENDING = "lending"
    OPTIONS = "options"
    HOUSE_RULE = "house-rule"
    SEASON = "season"
    AWARD = "award"
    ARCHIVE = "archive"  # The league was archived or deleted, or brought back from either.
    NIGHT = "night"
    CLOCK = "clock"  # A round's clock was started, paused or changed.
    CHALLENGE = "challenge"
    ANNOUNCEMENT = "announcement"
    TAKEN_DOWN = "taken-down"  # Of an announcement.
    DATES = "dates"  # Dates were set, moved or called off.
    ATTENDANCE = "attendance"  # A player said whether they are coming, or checked in.

    # Crews
    DRAFT = "draft"
    WAIVER_REQUEST = "waiver-request"
    ENTERED = "entered"  # A draft was registered for the league.
    LIST = "list"  # A list was handed in for a tournament, or taken back.
    CORRECTION = "correction"
    GOAL = "goal"
    RETIRED = "retired"
    IDENTITY = "identity"  # A colour, emblem, backstory, photo or notes.
    REMOVAL = "removal"  # An organiser removed a photo or prose of another's crew.
    SHARING = "sharing"  # A crew's link was made or revoked. No league records it.

    # Battles
    BATTLE = "battle"
    FORFEIT = "forfeit"
    FORFEIT_ACCEPTED = "forfeit-accepted"
    RESULT = "result"
    CONFIRMATION = "confirmation"
    DISPUTE = "dispute"
    ADDITION = "addition"
    BATTLE_NOTE = "battle-note"
    STEP = "step"
    MENU = "menu"  # A move through a menu that changed nothing in the game.

    # The Gazette
    BATTLE_REPORT = "battle-report"
    HEADLINE = "headline"
    EDITION = "edition"  # A night's edition was sent to Discord.
    NOTE_REMOVAL = "note-removal"

    # Mistakes
    AMENDMENT = "amendment"
    FINISHED = "finished"  # An organiser had a crew's open steps answered for it.
    UNDO_REQUEST = "undo-request"
    UNDO = undo.UNDO
