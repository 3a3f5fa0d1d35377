"""The loop of `serve`. The site stays in memory, so the preview writes nothing to disk."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from ..error_report import format_errors
from ..errors import InputError, collect_errors
from ..generator.options import BuildOptions
from ..generator.publication import create_publication
from ..generator.site import ProgressCallback, Site
from ..project.project import Project, open_project, validate_project_root
from ..wording import format_count
from .server import PreviewServer, SiteSnapshot
from .watcher import watch_project

_OPTIONS = BuildOptions(include_drafts=True, is_preview=True)


def serve_project(
    root: Path,
    port: int,
    report_errors: Callable[[list[InputError]], None],
    report_progress: ProgressCallback,
) -> None:
    root = root.resolve()
    validate_project_root(root)
    site: Site | None = None
    with suppress(KeyboardInterrupt), PreviewServer(port) as server:
        for paths in watch_project(root):
            if site and paths and not (paths := _drop_transient_paths(paths, site.project)):
                continue
            errors: list[InputError] = []
            with collect_errors(errors):
                # An edit that fails leaves the site half updated, so it is dropped until then.
                previous_site, site = site, None
                page_count = previous_site.apply_edits(paths) if previous_site and paths else None
                if previous_site and page_count is not None:
                    site, message = previous_site, f"Rebuilt {format_count(page_count, 'page')}."
                else:
                    site = Site(open_project(root), _OPTIONS, report_progress)
                    message = "Built the site."
                base_path = unquote(site.project.settings.base_path).lstrip("/")
                server.publish_snapshot(SiteSnapshot(create_publication(site).files, base_path))
                print(message)
            if errors:
                files, base_path = server.snapshot.files, server.snapshot.base_path
                server.publish_snapshot(SiteSnapshot(files, base_path, format_errors(errors)))
                report_errors(errors)
            if not server.is_serving:
                server.start_serving()
                print(f"The preview is at {server.url} until you press Ctrl-C.")


def _drop_transient_paths(paths: set[Path], project: Project) -> set[Path]:
    """Leave out the files that an editor creates and removes again as it saves."""
    known_paths = [*project.content.values(), *project.templates.values()]
    return {
        path
        for path in paths
        if path.exists(follow_symlinks=False)
        or any(str(known_path).startswith(str(path)) for known_path in known_paths)
    }
