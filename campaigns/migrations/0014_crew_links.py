import django.db.models.deletion
from django.db import migrations, models

import campaigns.models.links


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0013_phones_of_taps"),
        ("rosters", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="CrewLink",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("code", models.CharField(default=campaigns.models.links.new_link_code, max_length=32, unique=True)),
                (
                    "crew",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="link", to="rosters.crew"
                    ),
                ),
            ],
        ),
    ]
