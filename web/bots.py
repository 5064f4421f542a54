"""Moving for the seats that bots hold."""

import asyncio

from squares.core import SquaresError
from squares.evening import Evening
from squares.lab.bots import bot_named
from squares.web.actions import Action, Visitor
from squares.web.room import Room


async def play_bots(room: Room, pause: float) -> None:
    """Runs until it is cancelled. `pause` lets people take in the move before."""
    tried = None
    with room.screens.watch() as views:
        while await views.get():
            # One try for each turn, or a bot that fails would try for ever.
            if isinstance(room.party, Evening) and room.party.number != tried:
                tried = room.party.number
                await _move(room, pause)


async def _move(room: Room, pause: float) -> None:
    evening = room.evening
    turn, position, chance = evening.number, evening.game.position, evening.bot_chance()
    if not (kind := evening.bots.get(position.player or "")):
        return
    await asyncio.sleep(pause)
    try:
        move = await asyncio.to_thread(bot_named(kind), position, chance)
        room.act(Visitor(host=True), Action(do="move", turn=turn, move=move))
    except SquaresError as error:
        if evening.number == turn:
            room.tell(f"The bot for {position.player} is stuck, and the host can step in: {error}")
