import hashlib
from typing import Self

from django.db import models


class Photo(models.Model):
    """A small JPEG of a model or a battle. It is immutable and named by its content, so copies of a crew share it."""

    digest = models.CharField(primary_key=True, max_length=32)
    jpeg = models.BinaryField()

    def __str__(self) -> str:
        return self.digest

    @classmethod
    def keep(cls, jpeg: bytes) -> Self:
        digest = hashlib.sha256(jpeg).hexdigest()[:32]
        stored, _ = cls.objects.defer("jpeg").get_or_create(digest=digest, defaults={"jpeg": jpeg})
        return stored
