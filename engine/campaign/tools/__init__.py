"""`check`, `test` and `sim`, for a campaign."""
