"""Stress, panic, trauma and morale."""
