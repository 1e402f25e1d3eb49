from support.city_positions import refused, setting_up

from matinee.systems.city.rounds.set_up import Corner, SetUp


def test_nobody_may_set_up_so_as_to_leave_no_room_for_the_rest():
    battle = setting_up(["soldier"], ["bug", "brute"], dice=(5, 15), marks={"#": [(2, 0, 2, 9), (1, 2, 1, 9)]})
    battle.give(Corner("north-west"))
    refused(battle, SetUp("bug", (0, 0)), "no room")
