from campaigns.models.announcements import Announcement
from campaigns.models.battles import Battle, Side, Step
from campaigns.models.challenges import Challenge
from campaigns.models.dates import Attendance, CalendarLink, LeagueDate
from campaigns.models.entry_kinds import EntryKind
from campaigns.models.invitations import Invitation
from campaigns.models.leagues import Campaign, Enrolment, Membership, Record
from campaigns.models.legacies import Ability, Legacy, Legend
from campaigns.models.links import CrewLink
from campaigns.models.miniatures import Miniature
from campaigns.models.nights import Night, Pairing
from campaigns.models.packs import Pack
from campaigns.models.posts import DiscordPost
from campaigns.models.press import BattleReport, Headline
from campaigns.models.screens import ScreenLink
from campaigns.models.seasons import Award, SeasonLink
from campaigns.models.taps import Tap
from campaigns.models.transfers import Transfer, TransferPart
from web.models import Tally

__all__ = [
    "Ability",
    "Announcement",
    "Attendance",
    "Award",
    "Battle",
    "BattleReport",
    "CalendarLink",
    "Campaign",
    "Challenge",
    "CrewLink",
    "DiscordPost",
    "Enrolment",
    "EntryKind",
    "Headline",
    "Invitation",
    "LeagueDate",
    "Legacy",
    "Legend",
    "Membership",
    "Miniature",
    "Night",
    "Pack",
    "Pairing",
    "Record",
    "ScreenLink",
    "SeasonLink",
    "Side",
    "Step",
    "Tally",
    "Tap",
    "Transfer",
    "TransferPart",
]
