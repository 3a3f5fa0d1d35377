"""What a page can call, and how its values print and compare."""
