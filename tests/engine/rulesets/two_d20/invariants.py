"""What holds at every prompt of any game under these rules."""


class Invariants:
    def __init__(self, game):
        self.game = game

    def check(self):
        world = self.game.truth
        ctx = world.rules.ctx
        assert 0 <= ctx.rules_state.momentum <= world.scenario.rules.momentum_limit
        assert ctx.rules_state.threat >= 0
        assert all(count <= 2 for count in ctx.rules_state.order.tasks.values())
        for id_, sheet in ctx.rules_state.sheets.items():
            actor = world.actors[id_]
            assert 0 <= sheet.stress <= ctx.full_stress(actor)
            assert 0 <= sheet.determination <= 3
            assert actor.up or not actor.alive or sheet.injury or sheet.bound
            assert not (actor.up and sheet.bound)
