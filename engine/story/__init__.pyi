from .private_briefings import has_secrets as has_secrets
