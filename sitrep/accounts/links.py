def first_sign_in_path() -> str | None:
    """The path of a new one-time sign-in link, until an admin has a password."""
    return None
