"""Stress, panic, trauma and what people talk each other into."""
