"""The site: settings, root URLs, the command, accounts and public pages."""
