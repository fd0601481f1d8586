"""Where templates are kept, how a URL finds its own, and how they are shared."""
