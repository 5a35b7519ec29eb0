# Run by GNU Backgammon. It writes each board's cubeless equity for the player who is to roll.
import json
import os

import gnubg

AT_A_GLANCE = {"cubeful": 0, "plies": 0, "deterministic": 1, "prune": 0, "noise": 0.0}

gnubg.command("set player 0 human")
gnubg.command("new game")
with open(os.environ["BOARDS"], "r+") as file:
    boards = json.load(file)
    file.seek(0)
    file.truncate()
    json.dump([gnubg.evaluate(board, gnubg.cubeinfo(), AT_A_GLANCE)[5] for board in boards], file)
