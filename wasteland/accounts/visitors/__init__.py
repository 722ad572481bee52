"""People who build lists without an account. `web.visitors` marks the views that they may use."""
