title: Harbour club
description: Results and lessons.
language: en-GB
base_url: https://example.org/club/
computed_numbers: no
nav:
  - report.md
  - news/spring.md
levels:
  medium: {depth: 3}
