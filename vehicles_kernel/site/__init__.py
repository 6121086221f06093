"""Builds the static site, and keeps its panels alive in the reader's browser."""
