"""Any sequence of edits gives what a cold build gives."""

from random import Random

import pytest

from engine.errors import collect_errors
from engine.generator.options import BuildOptions
from engine.generator.publication import create_publication
from engine.generator.site import Site
from engine.project.project import open_project

VERSIONS = {
    "index.md": ["Home.", "{{ list_pages('a') | map(attribute='description') }}", "[a](top.md#x)"],
    "top.md": ["# Top\n\n## X", "# Top\n\nText.\n\n## X", "# Other", "{% include '_shared.md' %}"],
    "_shared.md": ["## X\n\nOne.", "## X\n\n{{ games('g.txt')[0] }}"],
    "g.txt": ["f5", "d3", "f5\n\nd3", "a1"],
    "a/each.md": ["---\nfor_each: games('g.txt')\n---\n{{ item }}", "Plain."],
    "a/one.md": ["One.", "One.\n\nMore.", "{{ list_pages('b')[0].description }}"],
    "b/two.md": ["Two.", "{% include '_shared.md' %}", "{{ list_pages('a') | length }}"],
}


def create_site(project):
    return Site(open_project(project.root), BuildOptions(), lambda *_: None)


def get_outcome(get_site):
    """Return the site, and its pages or its errors."""
    errors, site = [], None
    with collect_errors(errors):
        files = create_publication(site := get_site()).files
        return site, {name: file() for name, file in files.items() if name.endswith(".html")}
    return site, {(error.location, error.message) for error in errors}


@pytest.mark.parametrize("seed", range(2))
def test_random_edits_equal_cold_builds(project, seed):
    rng, incremental_count = Random(seed), 0
    site = create_site(project.write_files({name: texts[0] for name, texts in VERSIONS.items()}))

    def update_site():
        nonlocal incremental_count
        if site and site.apply_edits({project.content / name}) is not None:
            incremental_count += 1
            return site
        return create_site(project)

    for _ in range(40):
        name = rng.choice(list(VERSIONS))
        project.write_files({name: rng.choice(VERSIONS[name])})
        site, outcome = get_outcome(update_site)
        assert outcome == get_outcome(lambda: create_site(project))[1]
    assert incremental_count > 10
