import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0006_undo_requests"),
    ]

    operations = [
        migrations.AlterField(
            model_name="campaign",
            name="ascension_bonus",
            field=models.PositiveSmallIntegerField(
                default=5,
                help_text="Added to a player's score for each Ascension.",
                validators=[django.core.validators.MaxValueValidator(99)],
            ),
        ),
        migrations.AlterField(
            model_name="campaign",
            name="draw_points",
            field=models.PositiveSmallIntegerField(
                default=1, validators=[django.core.validators.MaxValueValidator(99)], verbose_name="draw"
            ),
        ),
        migrations.AlterField(
            model_name="campaign",
            name="loss_points",
            field=models.PositiveSmallIntegerField(
                default=0, validators=[django.core.validators.MaxValueValidator(99)], verbose_name="loss"
            ),
        ),
        migrations.AlterField(
            model_name="campaign",
            name="win_points",
            field=models.PositiveSmallIntegerField(
                default=3, validators=[django.core.validators.MaxValueValidator(99)], verbose_name="win"
            ),
        ),
    ]
