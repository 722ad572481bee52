from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0012_read_notices"),
    ]

    operations = [
        migrations.AddField(
            model_name="tap",
            name="phone",
            field=models.CharField(
                blank=True, default="", help_text="The id of the browser that sent it.", max_length=64
            ),
        ),
        migrations.AddField(
            model_name="tap",
            name="seen",
            field=models.PositiveIntegerField(blank=True, help_text="The latest tap that its page showed.", null=True),
        ),
    ]
