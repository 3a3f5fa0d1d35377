"""Right answers, worked out with an independent engine or published by the source named."""

RECORD = (
    "c4 c5 f6 c3 b4 a3 b5 g7 a4 a5 a6 a7 c2 b2 b3 c1 d2 e1 d1 a2 f1 g1 d3 f3 e6 b1 g2 g3 h1 f4 "
    "c6 b7 a8 f7 f5 g5 g6 h7 h6 h4 h8 c7 a1"
)
JOINED_RECORD = RECORD.replace(" ", "")
BEFORE_RECORD = "-OOOOOOXOOOO--X-OOOO-XO-OOOOOX-OOOOOOOO-O-O-OOOXOOO--OOXX------X X"

_UPPER_HALF = [
    [18, 16, 16, 16, 16, 16, 16, 18],
    [16, 15, 15, 15, 15, 15, 15, 16],
    [16, 15, 17, 17, 17, 17, 15, 16],
    [16, 15, 17, 19, 19, 17, 15, 16],
]
GRID = _UPPER_HALF + _UPPER_HALF[::-1]

# For each size: the corner, the best playable square and the centre.
CEILINGS = {
    4: (6, 6, 3),
    6: (12, 12, 11),
    8: (18, 18, 19),
    10: (24, 25, 27),
    12: (30, 33, 35),
    14: (36, 41, 43),
    16: (42, 49, 51),
    18: (48, 57, 59),
    20: (54, 65, 67),
    26: (72, 89, 91),
}

PERFT = {
    8: [4, 12, 56, 244, 1396, 8200, 55092, 390216],
    6: [4, 12, 56, 244, 1364, 7604, 47740],
    4: [4, 12, 44, 128, 424, 1256, 3624, 9116, 20044],
}

SHORTEST = "d3c3b3d2e1d6d7e3f4"  # 13 discs to 0
EARLIEST_PASS = "d3c3b3b2f5a3a1c1"  # then Black is skipped, and White has e3 and f6
BOTH_STUCK = "f5f4c3e6f7g6g4e8g8g5h5"  # 14 discs to 1
DRAW = (  # 31 discs each
    "f5d6c5f4e3c6d3f6e6d7g3c4e7f7g5c3b4g4g6h4h5h6h3h2f3b3d2b5a3c2a4a5e2a2b6a6c7d8e8c1f2c8b8f8g8"
    "d1g2e1f1b7a8a7a1h1g7g1b2b1"
)
FIFTEEN_PASSES = (  # 58 discs to 0
    "f5d6c3f3d3f4e6f7g4f6e7d8g5d2g6b3g3h3f8h5e8e3c8d7h4h6c7b8a8g8h8h7b7a7a6g7c6c5b6a5b5c4h2f2e2"
    "g2h1g1f1c1e1d1c2a3"
)
