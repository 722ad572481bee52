from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0027_invitations"),
        ("rosters", "0002_identity"),
        ("rules", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddIndex(
            model_name="battle",
            index=models.Index(fields=["campaign", "played_on", "id"], name="latest_games"),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                condition=models.Q(("battle", None)), fields=["campaign", "entry"], name="records_outside_battles"
            ),
        ),
    ]
