from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0015_miniatures")]

    operations = [migrations.AddField("pack", "save_ink", models.BooleanField(default=False))]
