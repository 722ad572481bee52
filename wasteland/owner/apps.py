from django.apps import AppConfig


class OwnerConfig(AppConfig):
    name = "wasteland.owner"
