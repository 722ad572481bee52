from django.db import models


class Tally(models.Model):
    """A counter that expires: the uses of a rate limit, or the receipt for a form. It is not journaled."""

    key = models.CharField(primary_key=True, max_length=64, help_text="A keyed hash of the limit, and of whose it is.")
    count = models.PositiveIntegerField(default=0)
    until = models.DateTimeField(db_index=True)

    class Meta:
        # Existing databases and backups know this table under the `campaigns` label.
        app_label = "campaigns"

    def __str__(self) -> str:
        return f"{self.count} until {self.until}"
