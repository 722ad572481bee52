from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ferals", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="tap",
            name="drawn_at",
            field=models.DateTimeField(blank=True, help_text="When the page that did so was drawn.", null=True),
        ),
        migrations.AddField(
            model_name="tap",
            name="phone",
            field=models.CharField(
                blank=True, default="", help_text="The browser that made it, or undid it.", max_length=64
            ),
        ),
    ]
