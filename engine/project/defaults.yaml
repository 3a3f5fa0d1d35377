# The opponent's levels, weakest first. A site's `levels` setting overrides them key by key, and
# docs/opponent.md explains each key.
levels:
  easy: {depth: 0, exact: 0, discs_below: 0, milliseconds: 50}
  casual: {depth: 1, exact: 0, discs_below: 676, milliseconds: 50}
  medium: {depth: 4, exact: 10, discs_below: 20, milliseconds: 200}
  hard: {depth: 7, exact: 14, discs_below: 20, milliseconds: 400}
  expert: {depth: 60, exact: 16, discs_below: 20, milliseconds: 1000}
