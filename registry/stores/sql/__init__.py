"""Entities as SQL tables, in SQLite or PostgreSQL."""
