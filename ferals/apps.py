from django.apps import AppConfig


class FeralsConfig(AppConfig):
    name = "ferals"
