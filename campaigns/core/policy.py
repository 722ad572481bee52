"""Who may see and do what.

Pages and the API fetch rows through here. Services check an `Access` under the lock, so no view can forget to.
The SQL for a user's rows is kept (`web.prepared`), so only the user's id may go into it.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any, TypeVar

from django.conf import settings
from django.contrib.humanize.templatetags.humanize import apnumber
from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Exists, Model, OuterRef, Q, QuerySet
from django.http import Http404
from django.utils import timezone

from campaigns.models import (
    Battle,
    BattleReport,
    Campaign,
    Challenge,
    CrewLink,
    Enrolment,
    EntryKind,
    Membership,
    Night,
    Pack,
    Record,
    Side,
    Step,
    Transfer,
)
from rosters.models import Crew, Entry
from rules.formats import FORMATS
from rules.refusal import Refusal
from rules.storable import LARGEST_NUMBER
from web.prepared import prepared
from web.requests import AnyUser

M = TypeVar("M", bound=Model)

# How long a player must wait for an opponent who does not respond.
OPPONENT_WAIT_HOURS = 48
OPPONENT_WAIT = timedelta(hours=OPPONENT_WAIT_HOURS)
# The only member of the sample league. Nobody can sign up with this username, since it has a space.
SAMPLE_KEEPER = "sample league"
WITH_ROUNDS = [each.id for each in FORMATS.values() if each.has_rounds]
# The formats of one-off games, whose campaigns are no league to their players.
UNLISTED = [each.id for each in FORMATS.values() if not each.is_organised]


@dataclass(frozen=True)
class Access:
    """A user's rights in one league, or outside any."""

    user_id: int | None
    campaign: Campaign | None = None
    member: bool = False
    organiser: bool = False
    # Crews whose players let this user enter the current battle for them.
    borrowed: frozenset[int] = frozenset()

    def in_battle(self, sides: Iterable[Side], crews: Iterable[Crew]) -> "Access":
        """A copy that also acts for the crews lent to this user in one battle."""
        fights = any(map(self.owns, crews))
        return replace(self, borrowed=frozenset(side.crew_id for side in sides if side.lent and fights))

    def owns(self, crew: Crew) -> bool:
        return crew.owner_id is not None and crew.owner_id == self.user_id

    def acts_for(self, crew: Crew) -> bool:
        return self.owns(crew) or crew.pk in self.borrowed or (self.organiser and not crew.is_draft)

    def speaks_for(self, crew: Crew) -> bool:
        """Whether this user can consent for the crew. An organiser can only for a crew with no player."""
        return self.owns(crew) or (self.organiser and crew.owner_id is None)

    def is_neutral(self, crews: Iterable[Crew]) -> bool:
        """Whether this user is an organiser who plays none of these crews."""
        return self.organiser and not any(self.owns(crew) for crew in crews)

    def require_acts_for(self, *crews: Crew) -> None:
        """Acting for any one of the crews is enough."""
        if not any(self.acts_for(crew) for crew in crews):
            names = " or ".join(crew.name for crew in crews)
            also = "" if crews[0].is_draft else ", or an organiser,"
            raise Refusal(f"Only the player of {names}{also} can do that.", code="forbidden")

    def require_organiser(self, what: str) -> None:
        if not self.organiser:
            of = "tournament" if self.campaign and self.campaign.format.has_rounds else "league"
            raise Refusal(f"Only an organiser of the {of} can {what}.", code="forbidden")


def access_of(user: AnyUser, campaign: Campaign | None) -> Access:
    organises = _organises(user, campaign.pk) if campaign else []
    return Access(user.pk, campaign, member=bool(organises), organiser=any(organises))


@prepared
def _organises(user: AnyUser, campaign: int) -> QuerySet[Membership, bool]:
    return _memberships(user, campaign=campaign).values_list("organiser", flat=True)


def has_waited_enough(battle: Battle) -> bool:
    if battle.reported_at is None or battle.confirmation == Battle.Confirmation.DISPUTED:
        return False
    return timezone.now() - battle.reported_at >= OPPONENT_WAIT


def require_amendable(access: Access, crews: list[Crew], battle: Battle) -> None:
    if not all(map(access.owns, crews)):
        if not battle.campaign.format.is_organised:
            raise Refusal("To change this result, undo the game with your opponent.", code="forbidden")
        access.require_organiser("amend a battle")
    if battle.void or battle.forfeit or not battle.is_applied:
        raise Refusal("Only a game whose result has applied can be amended.")
    if battle.confirmation == Battle.Confirmation.DISPUTED and not settles_dispute(access, crews):
        raise Refusal("You are in this dispute. Undo the battle with your opponent, or ask another organiser.")


def is_amendable(access: Access, crews: list[Crew], battle: Battle) -> bool:
    try:
        require_amendable(access, crews, battle)
    except Refusal:
        return False
    return True


def settles_dispute(access: Access, crews: list[Crew]) -> bool:
    return access.is_neutral(crews) or all(map(access.speaks_for, crews))


def campaign_of(crew: Crew) -> Campaign | None:
    try:
        enrolment = crew.enrolment
    except Enrolment.DoesNotExist:
        return None
    return None if enrolment.void else enrolment.campaign


def has_progression(crew: Crew) -> bool:
    """A draft that is meant for no campaign may yet enter a league."""
    campaign = campaign_of(crew)
    return campaign is None or campaign.format.has_progression


def _memberships(user: AnyUser, **only: object) -> QuerySet[Membership]:
    return Membership.objects.filter(user=user.pk, void=False, campaign__void=False, **only)


def organised(user: AnyUser) -> QuerySet[Membership, Any]:
    """The ids of the user's leagues as an organiser, for a subquery."""
    return _memberships(user, organiser=True).values("campaign")


def _leagues(user: AnyUser, path: str, public: bool) -> Q:
    """Rows whose league, at `path`, the user has joined. With `public`, for reading, also those open to anyone."""
    joined = Q(**{f"{path}id__in": _memberships(user).values("campaign")})
    is_open = Q(**{f"{path}public": True, f"{path}void": False})
    if not settings.VISITORS:
        is_open &= ~Q(**{f"{path}id__in": Membership.objects.filter(user__username=SAMPLE_KEEPER).values("campaign")})
    return joined | is_open if public else joined


def _sealed(user: AnyUser) -> QuerySet[Campaign, Any]:
    """The ids of the tournaments that have not begun, and in which the user may see no list but their own."""
    begun = Exists(Night.objects.filter(campaign=OuterRef("pk"), void=False))
    neutral = Q(pk__in=organised(user)) & ~Q(pk__in=_handed_in(user.pk).values("campaign"))
    return Campaign.objects.filter(~begun, format_id__in=WITH_ROUNDS).exclude(neutral).values("pk")


def _handed_in(user_id: int | None) -> QuerySet[Enrolment]:
    return Enrolment.objects.filter(crew__owner=user_id or 0, crew__status="active", crew__void=False, void=False)


def _unsealed(user: AnyUser, path: str = "") -> Q:
    """Crews, at `path`, that no tournament hides. An organiser who plays knows those that they entered or waived."""
    entered = Entry.objects.filter(kind=EntryKind.LIST, actor=user.pk or 0, crews=OuterRef(f"{path}pk"))
    known = Q(**{f"{path}enrolment__campaign__in": organised(user)}) & Q(Exists(entered))
    return ~Q(**{f"{path}enrolment__campaign__in": _sealed(user)}) | known


def hides_lists(access: Access) -> bool:
    campaign = access.campaign
    if campaign is None or not campaign.format.has_rounds or campaign.has_started:
        return False
    return not access.organiser or _handed_in(access.user_id).filter(campaign=campaign).exists()


def require_sees_all(access: Access, what: str) -> None:
    """For an organiser's files, which hold every list."""
    access.require_organiser(what)
    if hides_lists(access):
        raise Refusal(f"You play in this tournament, so you cannot {what} until round 1 is paired.", code="forbidden")


def entries(access: Access) -> QuerySet[Entry]:
    """A campaign's journal, without the entries that could name a model of a hidden list."""
    assert access.campaign
    if not hides_lists(access):
        return access.campaign.entries
    hidden = Crew.objects.filter(enrolment__campaign=access.campaign).exclude(owner=access.user_id)
    # A waiver's reason, and the notes that come with it, can describe the list.
    harmless = Q(kind=EntryKind.LIST) & (Q(reason="") | Q(actor=access.user_id or 0))
    return access.campaign.entries.filter(harmless | ~Q(crews__in=hidden))


def listed(found: QuerySet[M], path: str = "campaign__") -> QuerySet[M]:
    """Without the rows of one-off games. `path` leads to a row's campaign."""
    return found.exclude(**{f"{path}format_id__in": UNLISTED})


def campaigns(user: AnyUser, *, public: bool = False, one_offs: bool = False) -> QuerySet[Campaign]:
    """A league's pages and routes all start here, so a one-off game has none of them."""
    found = Campaign.objects.filter(_leagues(user, "", public), void=False)
    return found if one_offs else listed(found, "")


def deleted_campaigns(user: AnyUser) -> QuerySet[Campaign]:
    """The user's leagues that wait to be erased, each with `may_restore`. Nothing else of them can be seen."""
    own = Membership.objects.filter(user=user.pk, void=False)
    waiting = Campaign.objects.filter(
        pk__in=own.values("campaign"), deleted_at__gt=timezone.now() - Campaign.KEPT_WHEN_DELETED
    )
    return waiting.annotate(may_restore=Exists(own.filter(campaign=OuterRef("pk"), organiser=True))).order_by("-pk")


def crews(user: AnyUser, *, public: bool = False) -> QuerySet[Crew]:
    """Only its owner sees a draft. The organisers see it too once a waiver is asked for."""
    return Crew.objects.filter(
        Q(owner=user.pk or 0) & (Q(status="draft") | Q(enrolment__campaign__void=False))
        | _leagues(user, "enrolment__campaign__", public) & ~Q(status="draft") & _unsealed(user)
        | Q(enrolment__campaign__in=organised(user), enrolment__waiver_asked=True),
        # A side of a one-off game that is only a name has no list to show.
        ~Q(faction=""),
        void=False,
    ).select_related("owner", "enrolment__campaign")


def listed_crews(user: AnyUser) -> QuerySet[Crew]:
    """Without the copies that one-off games are played by."""
    return listed(crews(user), "enrolment__campaign__")


def crew_links(user: AnyUser) -> QuerySet[CrewLink]:
    """Only those who act for a crew are told its link."""
    in_play = Q(crew__enrolment__campaign__in=organised(user)) & ~Q(crew__status="draft") & _unsealed(user, "crew__")
    return CrewLink.objects.filter(Q(crew__owner=user.pk or 0) | in_play)


def battles(user: AnyUser, *, public: bool = False) -> QuerySet[Battle]:
    return Battle.objects.filter(_leagues(user, "campaign__", public)).select_related("campaign")


def battle_reports(user: AnyUser, *, public: bool = False) -> QuerySet[BattleReport]:
    return BattleReport.standing().filter(campaign__in=campaigns(user, public=public))


def nights(user: AnyUser, *, public: bool = False, void: bool = False) -> QuerySet[Night]:
    return Night.objects.filter(_leagues(user, "campaign__", public), void=void).select_related("campaign")


def challenges(user: AnyUser) -> QuerySet[Challenge]:
    return Challenge.objects.filter(_leagues(user, "campaign__", False), void=False).select_related("campaign")


def packs(user: AnyUser) -> QuerySet[Pack]:
    return (
        Pack.objects.filter(campaign__in=campaigns(user))
        .exclude(campaign__in=_sealed(user))
        .select_related("campaign")
        .defer("pdf")
    )


def transfers(user: AnyUser) -> QuerySet[Transfer]:
    """An export is for whoever ordered it, for as long as they organise its league."""
    allowed = Q(kind=Transfer.Kind.IMPORT) | Q(campaign__in=organised(user)) & ~Q(campaign__in=_sealed(user))
    return Transfer.objects.filter(allowed, user=user.pk).select_related("campaign")


def steps(user: AnyUser) -> QuerySet[Step]:
    return Step.objects.filter(_leagues(user, "campaign__", False)).select_related("campaign")


def players(user: AnyUser, *, one_offs: bool = False) -> QuerySet[Membership]:
    found = Membership.objects.filter(_leagues(user, "campaign__", False), void=False)
    return (found if one_offs else listed(found)).select_related("campaign", "user")


def records(user: AnyUser) -> QuerySet[Record]:
    shown = ~Q(campaign__in=_sealed(user)) | Q(entry__actor=user.pk or 0)
    return Record.objects.filter(_leagues(user, "campaign__", False), shown).select_related("campaign", "entry")


def opponent_wait_in_days() -> str:
    return f"{apnumber(OPPONENT_WAIT.days)} days"


def get_or_404(visible: QuerySet[M], pk: int) -> M:
    """A row that the user may not see gives the same 404 as one that does not exist.

    The rest of the request is in the time zone of the row's league.
    """
    try:
        return _in_its_zone((visible if abs(pk) <= LARGEST_NUMBER else visible.none()).get(pk=pk))
    except ObjectDoesNotExist:
        raise _not_found(visible.model, pk) from None


def find_or_404(visible: Callable[..., QuerySet[M]], user: AnyUser, pk: int, **options: bool) -> M:
    """As `get_or_404(visible(user, **options), pk)`, but `prepared`, for the busy pages."""
    found: list[M] = _with_id(visible, user, pk, **options) if abs(pk) <= LARGEST_NUMBER else []
    if found:
        return _in_its_zone(found[0])
    raise _not_found(visible(user, **options).model, pk)


@prepared
def _with_id(visible: Callable[..., QuerySet[M]], user: AnyUser, pk: int, **options: bool) -> QuerySet[M]:
    return visible(user, **options).filter(pk=pk).order_by()


def _not_found(model: type[Model], pk: int) -> Http404:
    name = {Campaign: "league", Membership: "player", Record: "entry"}.get(model, model._meta.verbose_name)
    return Http404(f"There is no {name} {pk} that you can see. If it is private, ask its organiser for an invite.")


def _in_its_zone(row: M) -> M:
    if league := _league_of(row):
        timezone.activate(league.zone)
    return row


def _league_of(row: Model) -> Campaign | None:
    if isinstance(row, Campaign):
        return row
    return campaign_of(row) if isinstance(row, Crew) else getattr(row, "campaign", None)


def night_or_404(user: AnyUser, pk: int, *, public: bool = False) -> Night:
    """A night's page is often still open on the players' phones when it is discarded."""
    try:
        return get_or_404(nights(user, public=public), pk)
    except Http404:
        league = get_or_404(nights(user, public=public, void=True), pk).campaign
        raise Http404(f"These pairings were discarded. Any new ones are on the page of {league.name}.") from None
