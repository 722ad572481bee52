from rosters.models.crews import NAME_LENGTH, Crew, Member
from rosters.models.journal import Change, Entry, Journaled

__all__ = ["NAME_LENGTH", "Change", "Crew", "Entry", "Journaled", "Member"]
