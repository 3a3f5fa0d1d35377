# For an author's own repository. Save it there as .github/workflows/pages.yml.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

env:
  # Change this to the URL that you installed from. Add @ and a commit to pin the version.
  GENERATOR: git+https://example.org/reversi-pages.git

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - id: pages
        uses: actions/configure-pages@v6
      - run: python -m pip install "$GENERATOR"
      - run: reversi-pages build . --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          include-hidden-files: true # for .well-known/
      - id: deploy
        uses: actions/deploy-pages@v5
