from matinee.scenarios.loading import load_scenario


def test_an_escort_or_a_pf_takes_settings_in_any_order():
    settings = {"destroyer-2.labs": 7, "PF.armor": 3, "squadron": "destroyer+destroyer", "ship.class": "pf-tender"}
    figures = load_scenario("dracolich", settings | {"year": 180}).main_settings()
    assert (figures["destroyer-2.labs"], figures["pf.armor"]) == (7, 3)
    assert figures["destroyer.labs"] != 7 and "pf-2.armor" not in figures


def test_a_setting_takes_the_name_that_the_commentary_prints():
    settings = {"squadron": "2 destroyer", "ship.name": "Petrel", "Petrel.armor": 1, "Destroyer 1.armor": 2}
    units = load_scenario("dracolich", settings | {"Destroyer 2.armor": 3}).units
    assert [units[key].armor.boxes for key in ("ship", "destroyer", "destroyer-2")] == [1, 2, 3]
