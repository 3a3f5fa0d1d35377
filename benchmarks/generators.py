"""This generator and its peers, each with a minimal configuration.

The peers get a one-line theme, and no search, feeds or highlighting.
"""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from .measure import BUILD_COMMAND, write_files
from .sample import SampleSite


@dataclass(frozen=True)
class Generator:
    name: str
    build_command: list[str]
    serve_command: list[str]  # the port is appended to the last argument
    configuration: Mapping[str, str]

    def write_project(self, directory: Path, site: SampleSite) -> Path:
        files = site.our_files if self is OURS else site.precomputed_files
        write_files(directory / "content", files)
        return write_files(directory, self.configuration)


def _format_theme(title: str, body: str) -> str:
    return f"<!doctype html><html><head><title>{title}</title></head><body>{body}</body></html>"


OURS = Generator("reversi-pages", BUILD_COMMAND, [*BUILD_COMMAND, "serve", "--port="], {})
_PEERS = [
    Generator(
        "MkDocs",
        ["mkdocs", "build", "--quiet"],
        ["mkdocs", "serve", "--quiet", "--dirty", "--livereload", "--dev-addr=127.0.0.1:"],
        {
            "mkdocs.yml": "site_name: Club\ndocs_dir: content\nuse_directory_urls: false\n"
            "plugins: []\ntheme: {name: null, custom_dir: theme}",
            "theme/main.html": _format_theme("{{ page.title }}", "{{ page.content }}"),
        },
    ),
    Generator(
        "Pelican",
        ["pelican", "--quiet", "content", "--output", "site"],
        [],  # its preview repeats the whole build for each edit
        {
            "pelicanconf.py": "THEME = 'theme'\nTIMEZONE = 'UTC'\nPAGE_PATHS = ['']\n"
            "ARTICLE_PATHS = STATIC_PATHS = DIRECT_TEMPLATES = []\nSLUGIFY_SOURCE = 'basename'\n"
            "PAGE_SAVE_AS = '{slug}.html'\nFEED_ALL_ATOM = CATEGORY_FEED_ATOM = None\n"
            "TRANSLATION_FEED_ATOM = AUTHOR_FEED_ATOM = AUTHOR_FEED_RSS = None\n"
            "MARKDOWN = {'extension_configs': {'markdown.extensions.tables': {}}}",
            "theme/templates/page.html": _format_theme("{{ page.title }}", "{{ page.content }}"),
        },
    ),
    Generator(
        "Eleventy",
        ["eleventy", "--quiet"],
        ["eleventy", "--quiet", "--serve", "--incremental", "--port="],
        {
            "eleventy.config.cjs": """module.exports = (config) => {
              config.addGlobalData("layout", "page.njk");
              config.addGlobalData("permalink", () => (data) => `${data.page.filePathStem}.html`);
              return { markdownTemplateEngine: false, dir: { input: "content", output: "site" } };
            };""",
            "content/_includes/page.njk": _format_theme("{{ title }}", "{{ content | safe }}"),
        },
    ),
    Generator(
        "Hugo",
        ["hugo", "--quiet", "--destination", "site"],
        ["hugo", "server", "--quiet", "--port="],
        {
            "hugo.toml": "uglyURLs = true\nmarkup.goldmark.renderer.unsafe = true\ndisableKinds ="
            " ['home', 'section', 'taxonomy', 'term', 'RSS', 'sitemap', 'robotsTXT', '404']",
            "layouts/page.html": _format_theme("{{ .Title }}", "{{ .Content }}"),
        },
    ),
]


def list_installed_peers() -> list[Generator]:
    missing = [peer for peer in _PEERS if not shutil.which(peer.build_command[0])]
    for peer in missing:
        print(f"Skipping {peer.name}, which is not installed.")
    return [peer for peer in _PEERS if peer not in missing]
