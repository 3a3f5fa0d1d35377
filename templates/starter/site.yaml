title: Our Reversi club
description: News, results and games, and lessons for beginners.
language: en-GB
# The site's public URL. The news feed and the sitemap are written once it is set.
# base_url: https://example.org/club
feed: news
nav:
  - news/index.md
  - standings.md
  - club-night.md
  - label: Learn
    children:
      - how-to-play.md
      - legal-moves.md
      - corners.md
      - mobility.md
      - notation.md
      - annotated-game.md
      - max-flips.md
      - board-sizes.md
      - how-reversi-ai-works.md
  - label: Practise
    children: [play.md, two-player.md, puzzles.md]
