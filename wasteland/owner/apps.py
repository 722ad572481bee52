from django.apps import AppConfig
from django.db.models.signals import post_migrate


class OwnerConfig(AppConfig):
    name = "wasteland.owner"

    def ready(self) -> None:
        from wasteland.owner import choices

        # Both `serve` and `restore` migrate, and the database may then be another than the copy was made from.
        post_migrate.connect(choices.after_migrating, self)
