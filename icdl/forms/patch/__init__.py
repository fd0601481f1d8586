"""Changing a template's file only where its meaning changes. Comments, layout and encoding stay as they are."""
