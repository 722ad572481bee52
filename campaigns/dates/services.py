"""Setting a league's dates, and answering for them."""

from campaigns.core.context import WriteContext
from campaigns.models import Attendance, LeagueDate


def record_attendance(
    ctx: WriteContext, date: LeagueDate, user_id: int, *, coming: bool, checked_in: bool | None = None
) -> Attendance:
    """Store an answer within a write. A check-in stays unless it is given, or the player is no longer coming."""
    answer = date.attendances.filter(user=user_id, void=False).first()
    if checked_in is None:
        checked_in = bool(answer and answer.checked_in)
    values = {"coming": coming, "checked_in": coming and checked_in}
    if answer is None:
        return ctx.journal.create(Attendance(date=date, user_id=user_id, **values))
    ctx.journal.update(answer, **values)
    return answer
