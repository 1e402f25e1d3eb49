"""This module brings a file of version 1 up to version 2. Released files rely on its tables, so never edit them.

Version 1 kept its place as the class names of all the systems that had run, in the order listed here.
"""

import re

from matinee.scenarios.tables import Table


def _damage(part: str, before: str, effects: str, losses: str, reprisals: str, deaths: str) -> str:
    return f"""
        {part}/immunity Immunity; {part}/reinforcement {before}; {part}/defenses Shield ArmorPlating Resistance;
        {part}/wounds Wounding ShieldReport Death; {part}/wound_effects {effects}; {part}/morale MoraleSave;
        {part}/losses {losses}; {part}/blows_settled BlowsSpent; {part}/reprisals {reprisals};
        {part}/deaths {deaths}; {part}/removal FallToBones Removal; {part}/victory Victory"""


def _space_damage(part: str) -> str:
    effects = "DamageAllocation PlasmaShotDown CrippledCraft"
    return _damage(part, "ReservePower", effects, "BayLosses", "", "BayLosses WeaselDown TargetLost")


def _city_settling(part: str) -> str:
    return f"""
        {part}/before_attack Loft; {part}/tail TailDefense; {part}/after_tail ComeDown;
        {part}/attack_roll AttackRoll AreaAttack;
        {_damage(part, "", "VenomousBite", "", "Burst", "LostWithTransport LaidToRest")};
        {part}/after_damage Entangle Cleaving; {part}/end_of_attack HitSettled;
        {part}/before_step BreakOff Bolt Struggle AttackOfOpportunity; {part}/step Movement;
        {part}/observe ClosestApproach; {part}/after_step Trampling Spores ChargeHome;
        {part}_escape/escape Escape; {part}_escape/victory Victory; {part}/end_of_move Arrival"""


# Each entry is a phase of version 2, and then the systems of version 1 that belong in it.
PHASES = {
    "space": f"""
        space/set_up ChooseHeading StockBays WeaponStatus; turn/new_turn NewTurn; turn/awaken Awaken;
        turn/start_of_turn StasisHolds Regenerate Rally EndRetreat ChooseQuarry;
        turn/energy EnergyAllocation DeclareCraftSpeeds LockOn;
        impulse/new_impulse NewImpulse ChangeSpeed StasisHolds Struggle;
        impulse/ships_move HighEnergyTurns ShipMovement Flee WeaselFlight Towing;
        impulse/seekers_move Pursue Retreat DroneGuidance Decoy TargetLost SeekerMovement;
        impulse/after_movement Ensnare TacticalManeuvers EmergencyDeceleration; impulse/observe ClosestApproach;
        impulse/claws ClawAttack; impulse/tail TailDefense; {_space_damage("claw_damage")};
        impulse/impact LostInTheWreck PlasmaImpact DroneImpact Splash Detonation; {_space_damage("impact_damage")};
        impulse/beams FireControlSwitch TractorBeams;
        impulse/launch BreathAttack OtherLaunches PlasmaLaunchers DroneRacks ProbeLaunchers;
        impulse/devices StasisFields SpinWebs; impulse/transporters RaiseShields DropShields LayMines ArmMines;
        impulse/shuttle_bay LandCraft LaunchWeasels LaunchSuicideShuttles LaunchCraft;
        impulse/deceleration AnnounceDeceleration; impulse/direct_fire DeclareFire ResolveFire EyeAttack OtherFire;
        {_space_damage("fire_damage")}; impulse/after_fire Displacement;
        impulse/end_of_impulse TimeStandsStill WeaponsReform; impulse/reform Reconstitute; turn/research LabResearch;
        turn/end_of_turn ShieldRepair ContinuousRepair WebDecay; turn/turn_limit TurnLimit""",
    "city": f"""
        set_up/initiative Initiative; set_up/choose_corner ChooseCorner; set_up/set_up SetUpFigure;
        round/new_round NewRound; round/awaken Awaken; round/observe ClosestApproach; round/initiative Initiative;
        round/who_goes_first ChooseWhoGoesFirst; activation/choose_unit ChooseUnit;
        activation/start_of_activation Regenerate PoisonDamage; {_city_settling("after_start")};
        activation/rally Rally; {_city_settling("after_rally")};
        activation/action TakeAction; {_city_settling("after_action")};
        activation/end_of_activation WorkLoose Collapse; activation/observe ClosestApproach;
        round/research LabResearch; round/reform Reconstitute; round/end_of_round TieBreaker;
        round/turn_limit TurnLimit""",
}
# Every other system's key is its old name in lower case, with underscores between the words.
KEYS = {
    "Loft": "launch_projectile",
    "ComeDown": "land_projectile",
    "Cleaving": "cleave",
    "LaidToRest": "clear_conditions",
    "ChargeHome": "charge_attack",
    "Bolt": "start_rout",
    "WorkLoose": "escape_web",
    "TimeStandsStill": "stasis_timers",
}
TALLIES = {"struck": "rend", "trampled": "trample", "opportunists": "opportunity", "cleavers": "cleave"}
# Version 1 checked the fields of these types of event, and of no others.
CHECKED = ("start", "spawn", "move", "attack", "damage", "destroyed", "reconstituted", "end")


def set_aside(event: Table) -> bool:
    """Keep an event that does not fit its declaration as a house rule's own, if version 1 would have let it in."""
    if accepted := isinstance(event.get("type"), str) and event["type"] not in CHECKED:
        event["type"] = f"house-rule:{event['type']}"
    return accepted


def upgrade(world: Table, game: str) -> None:
    """Change a saved world in place. One that has been tampered with may raise any error of a misfit."""
    world["phase"], world["done"] = _place(world.pop("behind"), game)
    del world["ahead"]
    if turn := world["resources"].get("activation"):
        turn["tallies"] = {key: turn.pop(old) for old, key in TALLIES.items()}
        turn["tallies"]["garden"] = [turn["unit"]] if turn.pop("breathed_spores") else []
    if pending := world["resources"].get("agenda"):
        pending["attack"], pending["moves"] = pending.pop("strike"), pending.pop("journeys")
        for move in pending["moves"]:
            move["attack"] = move.pop("strike")
    for unit in filter(None, world["units"]):
        if unit.get("spent", {}).pop("burst", False):
            unit["has_burst"] = {}


def _place(behind: list[str], game: str) -> tuple[str, list[str]]:
    released = [(phase, name) for phase, *names in map(str.split, PHASES[game].split(";")) for name in names]
    names, place, house_rules = [name for _, name in released], 0, list[str]()
    for name in behind:
        if name in names:
            place, house_rules = names.index(name, place) + 1, []
        else:
            house_rules.append(name)
    phase = released[place - 1][0]
    done = [name for its, name in released[:place] if its == phase]
    return phase, [KEYS.get(name) or re.sub(r"\B([A-Z])", r"_\1", name).lower() for name in done] + house_rules
