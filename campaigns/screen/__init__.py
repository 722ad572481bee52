"""The club's screen, and the link that opens it on a device where nobody is signed in."""
