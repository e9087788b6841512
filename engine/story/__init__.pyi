from .secrets import has_secrets as has_secrets
