"""A result as RDF."""
