"""House rules that log odd events or make small mistakes. Each acts at the end of the first turn."""

from matinee.rules import Blow, HouseRule, Side, Wounds, end


class FirstTurn(HouseRule):
    after = "TurnLimit"

    def process(self):
        if self.world.clock.turn == 1 and not self.world.over:
            self.act(self.world.query(Side)[0][0])


class Fog(FirstTurn):
    def act(self, unit):
        self.world.emit("fog", target="the harbor", unit=[unit], launcher=None, turn="all night")
        self.world.emit("fog", type="damage")
        self.world.emit("fog", type=[])


class LastWord(FirstTurn):
    def act(self, unit):
        end(self.world, "army" if self.world.events[0]["game"] == "city" else "ship", "surrender")
        self.world.emit("remark", words="That is all.")


class Fraction(FirstTurn):
    def act(self, unit):
        self.world.blows.append(Blow(unit, unit, "frost", 1.5))


class NoJson(FirstTurn):
    def act(self, unit):
        self.world.emit("roll_call", present={unit})


class NoNumber(FirstTurn):
    def act(self, unit):
        self.world.emit("odds", chance=float("nan"))


class Stranger(FirstTurn):
    def act(self, unit):
        self.world.emit("destroyed", unit=9999)


class HalfAWound(FirstTurn):
    def act(self, unit):
        self.world.get(unit, Wounds).taken += 0.5


class NoAmount(FirstTurn):
    def act(self, unit):
        self.world.emit("heal", unit=unit)


class NoSuchTarget(FirstTurn):
    def act(self, unit):
        self.world.blows.append(Blow(unit, 9999, "frost", 1))


class NoSuchSource(FirstTurn):
    def act(self, unit):
        self.world.blows.append(Blow(None, unit, "frost", 1))


class NoSuchWinner(FirstTurn):
    def act(self, unit):
        end(self.world, "Nobody", "surrender")


class Harmless(FirstTurn):
    def act(self, unit):
        self.world.blows.append(Blow(unit, unit, "frost", 400 / 2, skips=["shield", "armor"]))
        self.world.emit("heal", unit=unit, amount=0.0, hp=1, cause=("rest", 1))
