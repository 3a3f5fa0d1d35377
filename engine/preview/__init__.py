"""The preview: the site in memory, rebuilt on each change and served to this machine."""
