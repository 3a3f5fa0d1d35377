"""An author's project: its files, settings, front matter and message catalogs."""
