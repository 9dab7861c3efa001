"""Each step's right answers, worked out from the rules. For a move, a set of every right way."""

ANN, BEN, CY, DI = range(4)

ANSWERS = {
    "imperial-investor": [
        {"buy india 6"},
        3 + 4,
        BEN,  # 12 against 9
        7 + 4 * 2 + 6 * 5,
        ANN,  # Ben has 2 + 3 + 7 × 5, and Cy 6 + 5 × 3 + 2 × 5
        {"buy china 6"},  # 3 × 4 − 6
    ],
    "imperial-rondel": [
        {"rondel factory"},
        {"build novosibirsk"},
        2,
        {"import fleet murmansk"},
        (5 - 3) * (1 + 2),
        2,
    ],
    "imperial-bonds": [
        {"buy india 4"},
        CY,  # 12 against 12
        {"upgrade india 6 to 12"},
        4 - (3 + 2),
        {"buy india 6"},
        {"stop"},
    ],
    "imperial-tax": [
        3 * 2 + 5,
        6 + 4,
        3 + 11 - (4 + 2),
        2,
        0,
        (2 + 3) * (4 - 2),
        {"rondel taxation"},
    ],
    "imperial-maneuver": [
        {"pick fleet london, move north-atlantic"},
        {"pick army rome, move quebec"},
        {"pick army canada, attack usa army"},
        3,
        {"pick army mongolia, move beijing, declare hostile"},
        5 - 1 - 3,
        {"allow"},
    ],
    "imperial-setup": [
        13 - 9 - 2,
        DI,  # China’s card buys the USA’s 2
        BEN,
        {"rondel production-1", "rondel production-2"},
        {"buy russia 12"},
    ],
    "imperial-borders": [
        {"pick fleet north-pacific, move sea-of-japan"},
        "europe",
        {"fight fleet"},
        {"pick army moscow, declare hostile"},
        2 + 1,
    ],
    "imperial-limits": [
        5 - 3,
        1,
        15,
        ANN,  # 16 against 12 in Europe
    ],
}
