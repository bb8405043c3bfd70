"""Plays Shut the Box as strategy.py says, and prints what its choices cost."""

import argparse
import sys
from statistics import mean

import strategy
from oddsbox import Oddsbox, Problem


def sign_in(server, code):
    if code:
        player = server.post("players/sign-in", {"code": code})
    else:
        player = server.post("players", {})
    server.token = player["token"]
    print(f"Playing as {player['name']}")


def begin(server, options):
    if not options.assignment:
        # Practice keeps a bot off the leaderboards that people play for.
        return server.post("sessions", {"game": "shut-the-box", "preset": options.preset, "practice": True})
    assignment = server.get(f"assignments/{options.assignment}")
    if assignment["game"] != "shut-the-box":
        raise Problem("This bot plays only Shut the Box")
    if assignment["activeSessionId"]:  # left by a run that stopped half way
        return server.get(f"sessions/{assignment['activeSessionId']}")
    return server.post("sessions", {"assignmentId": options.assignment})


def next_move(session):
    moves = session["legalMoves"]
    if not moves:
        raise Problem("This game is still waiting for other players")
    if len(moves) == 1:
        return moves[0]
    if moves[0]["type"] == "shut":
        choose, choices = strategy.choose_tiles, [move["tiles"] for move in moves]
    else:
        choose, choices = strategy.choose_dice, [move["diceCount"] for move in moves]
    chosen = choose(session["state"]["boards"][moves[0]["seat"]]["open"], list(choices))
    if isinstance(chosen, (list, tuple, set)):
        chosen = sorted(chosen)
    if chosen not in choices:
        raise Problem(f"{choose.__name__} returned {chosen}, which is not one of {choices}")
    return moves[choices.index(chosen)]


def play(server, session):
    """Plays a game to its end, and returns the coach's review of it."""
    path = f"sessions/{session['id']}"
    while session["status"] != "finished":
        session = server.post(f"{path}/moves", next_move(session))["session"]
    return server.get(f"{path}/review")["seats"][0]


def report(number, review):
    score, luck, cost = review["actual"], review["luck"], review["decisions"]
    print(f"Game {number}: score {score}, luck {luck:+.2f}, choices cost {cost:.2f}")
    for move in review["moves"]:
        if move["cost"] > 0:
            print(f"  {move['cost']:.2f}: {move['explanation']}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default="http://127.0.0.1:3000", help="the address of Oddsbox")
    parser.add_argument("--games", type=int, default=5, help="how many to play")
    parser.add_argument("--preset", default="traditional", help="the rules to practise")
    parser.add_argument("--code", help="the sign-in code on your card")
    parser.add_argument("--assignment", type=str.strip, help="the id of an assignment to play")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    if options.assignment and not options.code:
        parser.error("--assignment needs your --code")

    server = Oddsbox(options.server)
    sign_in(server, options.code)
    costs = []
    for number in range(1, options.games + 1):
        review = play(server, begin(server, options))
        report(number, review)
        costs.append(review["decisions"])
    print(f"On average, choices cost {mean(costs):.2f} points a game. Perfect play costs 0.")


if __name__ == "__main__":
    sys.stdout.reconfigure(errors="replace")  # for a console that lacks some letter of a name
    try:
        main()
    except Problem as problem:
        sys.exit(str(problem))
