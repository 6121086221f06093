"""Runs a chapter's cells and draws its widgets: at build time, then again in the browser."""
