from typing import Any

from django.apps import apps
from django.db import models


def references_to(target: type[models.Model]) -> list["models.ForeignKey[Any, Any]"]:
    """Every foreign key to a table, from any app. Those of many-to-many tables count too."""
    fields = (field for table in apps.get_models(include_auto_created=True) for field in table._meta.local_fields)
    return [each for each in fields if isinstance(each, models.ForeignKey) and each.related_model is target]
