"""Pictures for d20 vessels."""
