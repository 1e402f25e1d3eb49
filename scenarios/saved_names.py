"""The names that things go by in a saved battle. A file can name nothing else, so never change one of these."""

from ..ecs import components as shared
from ..ecs.city import state as city
from ..ecs.city.terrain import Terrain
from ..ecs.space import components as space
from ..ecs.traits import TRAITS, Card
from ..systems.city import activation, cleave, opportunity, rounds
from ..systems.city import set_up as city_set_up
from ..systems.space import (
    batteries,
    direct_fire,
    drones,
    emergency_deceleration,
    energy,
    high_energy_turn,
    movement,
    probes,
    set_up,
    tactical_maneuvers,
)
from . import cards  # noqa: F401  # it declares the traits of both games

# A trait goes by its key on a card.
COMPONENTS: dict[str, type] = TRAITS | {
    "card": Card,
    "side": shared.Side,
    "destroyed": shared.Destroyed,
    "shield_state": shared.ShieldState,
    "armor_lost": shared.ArmorLost,
    "wounds": shared.Wounds,
    "boxes_lost": shared.BoxesLost,
    "tail_watch": shared.TailWatch,
    "studied": shared.Studied,
    "reforming": shared.Reforming,
    "dormant": shared.Dormant,
    "trips": shared.Trips,
    "aboard": shared.Aboard,
    "nerve": shared.Nerve,
    "routing": shared.Routing,
    "position": space.Position,
    "motion": space.Motion,
    "maneuvers": space.Maneuvers,
    "braking": space.Braking,
    "reserves": space.Reserves,
    "fire_control": space.FireControl,
    "repair_work": space.RepairWork,
    "weapon_state": space.WeaponState,
    "probe_state": space.ProbeState,
    "seeking": space.Seeking,
    "hunt": space.Hunt,
    "retreating": space.Retreating,
    "arrival": space.Arrival,
    "place": city.Place,
    "arsenal": city.Arsenal,
    "spent": city.Spent,
    "poisoned": city.Poisoned,
    "entangled": city.Entangled,
}
RESOURCES: dict[str, type] = {
    "command": shared.Command,
    "year": space.Year,
    "terrain": Terrain,
    "variants": city.Variants,
    "rules": city.Rules,
    "muster": city.Muster,
    "round": city.Round,
    "activation": city.Activation,
    "agenda": city.Agenda,
}
DECISIONS: dict[str, type] = {
    "starting_heading": set_up.StartingHeading,
    "allocation": energy.Allocation,
    "steering": movement.Steering,
    "high_energy_turn": high_energy_turn.Snap,
    "tactical_maneuver": tactical_maneuvers.Tactical,
    "deceleration": emergency_deceleration.Deceleration,
    "reserve_reinforcement": batteries.ReserveReinforcement,
    "probe_launch": probes.ProbeLaunch,
    "drone_launch": drones.DroneLaunch,
    "firing": direct_fire.Firing,
    "corner": city_set_up.CornerChoice,
    "placement": city_set_up.Placement,
    "first_or_second": rounds.FirstOrSecond,
    "unit_choice": rounds.UnitChoice,
    "acting": activation.Acting,
    "opportunity": opportunity.Opportunity,
    "follow_through": cleave.FollowThrough,
}
