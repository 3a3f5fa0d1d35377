"""The whole build."""

from pathlib import Path

from ..project.project import Project
from .options import BuildOptions
from .output_writer import validate_output_directory, write_site
from .publication import Publication, create_publication
from .site import ProgressCallback, Site


def build_site(
    project: Project,
    options: BuildOptions,
    output_directory: Path,
    report_progress: ProgressCallback,
) -> Publication:
    validate_output_directory(output_directory, project.source_directories)
    site = Site(project, options, report_progress)
    publication = create_publication(site)
    write_site(publication.files, output_directory)
    return publication
