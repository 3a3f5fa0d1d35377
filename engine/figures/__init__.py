"""The HTML around diagrams and widgets."""
