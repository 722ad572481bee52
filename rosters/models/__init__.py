from rosters.models.crews import Crew, Member
from rosters.models.journal import Change, Entry, Journaled

__all__ = ["Change", "Crew", "Entry", "Journaled", "Member"]
