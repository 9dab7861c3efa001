"""Each step's right answers, worked out from the rules. For a move, a set of every right way."""

ANSWERS = {
    "first-round": [
        {"place industries"},
        {"place intrigue"},
        "intrigue",
        {"pick capitalisation"},
        {"buy raw-materials"},
        1,  # Blue
    ],
    "industries": [
        {"develop factories:2"},
        3,
        (2 + 1) + (3 - 1) + (1 + 1),
        {"withdraw factories:2+2"},
    ],
    "exchange": [
        (4 + 2 + 3) - (2 + 2),
        (3 + 1) - (3 + 4),
        {"place exchange raw-materials"},
        (7 - 4) + (4 - 9),
        2 * (8 - 3) - 7,
    ],
    "drafts": [3 + 1, {"buy oceania"}, "purchase", {"discard factories"}],
    "lobby": [2 * 3, "nobody", {"move factories to industries"}, {"takeover Blue factories:2"}, 1 + 1],
    "scoring": [
        1 + 2 + 4 + 1 + 2 + 1 + 2,
        3,  # factories; raw materials are tied
        2 * 2,
        4,  # Asia; India is tied
        2,
        11 // 4,
        1,  # Blue: 37 points like Yellow, and 14 M against 11
        7 + 2 + 2 + 5 + 1 + 2 + 9 // 4,
    ],
    "intrigue-draft": [3 + 1 - 2, {"place intrigue"}, 2 + 1],
    "capital-increase": [{"pick capital-increase, boost transport:4"}, 3 * (4 + 1)],
    "colonial-unrest": [
        {"pick colonial-unrest, inspect Blue", "pick colonial-unrest, inspect Red"},
        {"swap asia for oceania"},
    ],
    "colonial-contract": [
        {"pick colonial-contract, inspect Blue", "pick colonial-contract, inspect Red"},
        {"buy asia"},
        6 + 3,
    ],
    "unfair-competition": [{"pick unfair-competition, develop factories:1"}, (1 + 1) + (3 - 1) + (2 - 1)],
    "dumping": [
        {
            "pick dumping, swap factories:1 for Blue transport:2",
            "pick dumping, swap factories:1 for Red factories:2",
            "pick dumping, swap raw-materials:2 for Blue factories:3",
        },
        1 + 3 + 2,
    ],
    "expansion": [4 + 3, {"develop transport:3, withdraw transport:4"}],
    "capitalisation": [5 + 6, {"pick capitalisation"}],
    "racket": [5 + 3, 2, {"pick racket"}],
    "roles": [
        11,
        2,
        2 + 1,
        {"choose transport"},
        {"choose africa", "choose america", "choose asia", "choose india"},
        {"choose oceania"},
        {"start Blue"},
    ],
}
