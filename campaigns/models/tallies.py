from django.db import models


class Tally(models.Model):
    """How much of one rate limit somebody has used. It is no game data, so it is not journalled."""

    key = models.CharField(primary_key=True, max_length=64, help_text="A keyed hash of the limit, and of whose it is.")
    count = models.PositiveIntegerField(default=0)
    until = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} until {self.until}"
