"""Each step's right answers, worked out from the rules. For a move, a set of every right way."""

ANSWERS = {
    "africa-auction": [
        {"bid 7"},
        7 // 3,
        9 - 4,
        5 // 3 + 1,  # the two left over go to Green and Red
        {"pass"},
        {"bid 9"},  # 4 influence and 5 VP; of 6 VP Blue would get 2
    ],
    "africa-actions": [
        {"neutral limpopo"},
        {"move niger-delta to ogooue-coast"},
        {"play build-post"},
        2 + 4 - 3,
        {"raise africa"},  # three regions without a commodity
        "function",
    ],
    "africa-rivals": [
        4 * 2,
        {"stake 3"},  # 8 + 2 × 3 would tie
        3 + 2,
        {"send hoggar"},
        4 * 3,
        3 * 2 * 2 + 9,
        {"stake 0, retreat"},
    ],
    "africa-neutrals": [
        {"palaver lake-chad"},
        {"redraw"},
        2,
        1 + (6 - 3),
        3 + 3,  # the stones that ask for nothing, and for 1 influence alone
    ],
    "africa-scoring": [
        3 + 2 + 1,
        (3 + 2 + 1 + 1) + 3 - 2,
        8 + 2 + 3,
        {"bonus post:2"},  # 2 × 2, against 1 × 2 for gold and 3 × 1 inland
        {"move lake-chad to heart"},
    ],
    "africa-markers": [
        {"play lower-reputation, target Blue"},  # 6 against 3, where a good name makes it 8 against 6
        {"play wholesaler, choose lake-chad"},  # 4 × 2 × 2, against 5 × 2
        {"play send-neutrals, choose sirte-coast", "play move-neutral, choose hoggar, choose sirte-coast"},
        {"play shift-price, lower diamonds"},
    ],
}
