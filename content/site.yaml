title: Reversi, by the rules
description: Learn Reversi and play it, on pages where every number is worked out from the rules.
language: en-GB
computed_numbers: true
nav:
  - label: Learn
    children: [how-to-play.md, legal-moves.md, corners.md, mobility.md, notation.md]
  - play.md
  - label: Practise
    children: [puzzles.md, annotated-game.md, two-player.md]
  - label: Explore
    children: [max-flips.md, board-sizes.md, how-reversi-ai-works.md]

languages:
  fr:
    title: Le Reversi, dans les règles
    description: Apprenez le Reversi et jouez-y, sur des pages où chaque nombre est calculé d’après les règles.
    nav: [how-to-play.md, max-flips.md]
  ja:
    title: ルールでわかるリバーシ
    description: リバーシを学んで、遊べるサイト。数字はすべてルールから計算しています。
    nav: [how-to-play.md, max-flips.md]
