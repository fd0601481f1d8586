"""Work on templates: checking, converting and compiling their files, and writing them from pages."""
