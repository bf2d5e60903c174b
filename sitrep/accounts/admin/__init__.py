from sitrep.accounts.admin import tokens, users

__all__ = ["tokens", "users"]
