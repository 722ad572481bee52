from typing import Any, ClassVar

from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models

from campaigns.people import names
from rules.words import folded

TAKEN = "That name is taken. Pick another, or sign in."


class UserManager(auth.UserManager["User"]):
    def named(self, username: str) -> models.QuerySet["User"]:
        """The accounts with this username in any case, since phones capitalise what is typed."""
        return self.filter(folded_username=folded(username))

    def get_by_natural_key(self, username: str | None) -> "User":
        """Find a user in any case. If several older accounts match, take the one spelt most like what was typed."""
        typed = username or ""

        def nearness(user: User) -> tuple[bool, bool]:
            # `bytes.lower` changes only ASCII letters, as SQLite's uniqueness check did when these accounts were made.
            return user.username.encode().lower() == typed.encode().lower(), user.username.lower() == typed.lower()

        if found := self.named(typed).order_by("namesake"):
            return max(found, key=lambda user: (user.username == typed, nearness(user)))
        raise self.model.DoesNotExist


class User(auth.AbstractUser):
    display_name = models.CharField(
        max_length=names.LONGEST, blank=True, help_text="What the pages show. Without one, they show the username."
    )
    # The username without case. It is computed in Python, since databases disagree on which letters have case.
    folded_username = models.TextField(editable=False)
    # Numbers older accounts that share a `folded_username`, to keep them unique. It is 0 for every new account.
    namesake = models.PositiveSmallIntegerField(default=0, editable=False)
    is_visitor = models.BooleanField(
        "visitor",
        default=False,
        editable=False,
        db_index=True,
        help_text="Holds one browser's lists for a time.",
    )

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["folded_username", "namesake"], name="one_folded_username")]

    def __str__(self) -> str:
        return self.display_name or self.username

    def save(self, **options: Any) -> None:
        if self._is_renamed():
            self.folded_username, self.namesake = folded(self.username), 0
            if "username" in (fields := options.get("update_fields") or ()):
                options["update_fields"] = {*fields, "folded_username", "namesake"}
        super().save(**options)

    def clean(self) -> None:
        super().clean()
        self.display_name = names.tidied(self.display_name)
        if self._is_renamed() and User.objects.named(self.username).exists():
            raise ValidationError({"username": TAKEN})

    def _is_renamed(self) -> bool:
        return folded(self.username) != self.folded_username
