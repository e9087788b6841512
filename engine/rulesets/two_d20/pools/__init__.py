"""Momentum, Threat and Determination, and what they buy."""
