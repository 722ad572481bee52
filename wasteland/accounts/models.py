from typing import ClassVar

from django.contrib.auth import models as auth
from django.db import models
from django.db.models.functions import Lower


class UserManager(auth.UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        """Phones capitalise names unasked, so case does not matter."""
        return self.get(username__iexact=username)


class User(auth.AbstractUser):
    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="username_in_any_case",
                violation_error_message="That name is taken. Pick another, or sign in.",
            )
        ]
