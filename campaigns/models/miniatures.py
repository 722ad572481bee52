from django.conf import settings
from django.db import models


class Miniature(models.Model):
    """How many of one miniature a user owns. It is no part of any game, so it is not journaled."""

    MOST = 99

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="miniatures")
    faction = models.CharField(max_length=80, blank=True, help_text="Empty for a Companion.")
    class_id = models.CharField(max_length=80)
    weapon_set = models.CharField(max_length=120)
    count = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["user", "faction", "class_id", "weapon_set"], name="one_count_of_a_miniature"
            )
        ]

    def __str__(self) -> str:
        return f"{self.count} × {self.class_id}/{self.weapon_set}"
