from rosters.models.crews import Crew, Member
from rosters.models.journal import Change, Entry, Journaled
from rosters.models.photos import Photo

__all__ = ["Change", "Crew", "Entry", "Journaled", "Member", "Photo"]
