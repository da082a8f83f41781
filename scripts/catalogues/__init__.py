"""Keeps translations/*.ts in step with the code. See docs/translating.md."""
