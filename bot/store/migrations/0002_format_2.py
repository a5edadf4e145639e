"""Format 2 changes no table.

A game's state has more fields, such as notes and conditions, and release 1.0 would drop them in silence. It
refuses a database or a backup that names a migration which it does not know, so this one keeps it out.
"""

from tortoise import migrations


class Migration(migrations.Migration):
    dependencies = [("store", "0001_initial")]
    operations = []
