"""What the site's owner, a superuser, can do without a terminal."""
