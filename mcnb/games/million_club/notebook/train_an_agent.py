import mcnb

lang = "en"

# %% env
env = mcnb.env("million-club", players=4)
env.reset(seed=1)
observation, *_ = env.last()
seen = zip(env.observation_names, observation["observation"], strict=True)
print({name: int(value) for name, value in seen if value})
[env.action_names[action] for action in observation["action_mask"].nonzero()[0]]

# %% policy
import numpy as np

weights = np.zeros((len(env.action_names), len(env.observation_names)))


def weigh(observation):
    features = np.arcsinh(observation["observation"])
    actions = observation["action_mask"].nonzero()[0]
    liking = weights[actions] @ features
    odds = np.exp(liking - liking.max())
    return features, actions, odds / odds.sum()


# %% game
random = np.random.default_rng(1)


def play():
    env.reset()
    slopes = {agent: np.zeros_like(weights) for agent in env.agents}
    points = {}
    for agent in env.agent_iter():
        observation, _reward, is_over, _is_cut, info = env.last()
        if is_over:
            points[agent] = info["points"]
            env.step(None)
            continue
        features, actions, chances = weigh(observation)
        chosen = chances[:-1].cumsum().searchsorted(random.random())
        chances[chosen] -= 1
        slopes[agent][actions] -= chances[:, None] * features
        env.step(actions[chosen])
    mean = np.mean(list(points.values()))
    return mean, sum((points[agent] - mean) * slopes[agent] for agent in points)


# %% training
GAMES = 2500

size, means = np.zeros_like(weights), []
for game in range(1, GAMES + 1):
    mean, slope = play()
    size += slope**2
    weights += 0.04 * slope / (np.sqrt(size) + 10)
    means.append(mean)
    if game % (GAMES // 10) == 0:
        print(f"{game:5}: {np.mean(means[-GAMES // 10 :]):.1f}")

# %% bot


def policy(observation):
    _features, actions, chances = weigh(observation)
    return actions[chances.argmax()]


trained = env.bot(policy)
trained(mcnb.new_game("million-club", 4, seed=1).view())

# %% tournament
entrants = {"trained": trained, "random": "random", "beginner": "beginner", "standard": "standard"}
mcnb.tournament("million-club", entrants, games=100, seed=1, lang=lang)
