"""A project into a site: routes, rendering, links and output."""
