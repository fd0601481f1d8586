"""Entities and links, from the declarations that a template's rules made."""
