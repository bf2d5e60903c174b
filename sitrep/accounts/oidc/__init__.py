"""Single sign-on. Imported only when SITREP_OIDC_ISSUER is set, since it needs the `oidc` extra."""

from sitrep.accounts.oidc.backend import Backend

__all__ = ["Backend"]
