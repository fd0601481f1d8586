"""What the rules can ask about any page: what it shows, and what it states for machines."""
