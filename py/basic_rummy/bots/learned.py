"""The two levels that play by the network."""

from typing import Final

from basic_rummy.bots.forecasts import Option, options
from basic_rummy.bots.habits import whim
from basic_rummy.bots.stakes import stakes
from basic_rummy.bots.sure import sure_way_out
from basic_rummy.moves import Move
from basic_rummy.view import View

# How far the skilled bot may misjudge one choice against another, and how much it overrates laying a card. Both are
# in points for each rival, up to three, since the stakes grow with the table.
_MISJUDGEMENT: Final = 3.6
_IMPATIENCE: Final = 0.7
# Against one rival the expert counts each point that it may lose this much more. That gives up a little of its
# lead for smaller losses. At larger tables it gains nothing.
_CAUTION: Final = 1.0


class Expert:
    def choose(self, view: View) -> Move:
        if not view.has_drawn and (way_out := sure_way_out(view)):
            return way_out
        return self.prefer(view).moves[0]

    def prefer(self, view: View) -> Option:
        worth, caution = stakes(view), _CAUTION * (view.players == 2)
        return max(options(view), key=lambda option: worth(option.forecast) - caution * option.forecast.losses)


class Skilled(Expert):
    """Has the expert's instincts, but forgets the rivals' cards, lays a little early and blurs close choices."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def prefer(self, view: View) -> Option:
        rivals = min(view.players - 1, 3)

        def judged(option: Option) -> float:
            if not view.has_drawn:
                return option.forecast.worth
            # Tied to the cards kept, so that the bot does not change its mind in the middle of laying down.
            kept = view.hand - sum(move.cards for move in option.moves)
            error = whim(self.seed, kept, view.stock_size) / 65536
            return option.forecast.worth + rivals * (_MISJUDGEMENT * error - _IMPATIENCE * kept.bit_count())

        return max(options(view._replace(known=(0,) * view.players, stock_order=())), key=judged)
