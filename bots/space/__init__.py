"""Captains."""
