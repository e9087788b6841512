from tests.engine.dialogue.company import Company, lever


def test_a_door_that_is_unlocked_is_not_told_as_one_that_shuts():
    def set_to(id_, state):
        return lever(id_, f'{{ door = ["berth", "spine"], to = "{state}" }}')

    company = Company(set_to("opener", "open") + set_to("bolt", "locked") + set_to("latch", "shut"))
    company.type("use bolt")
    assert "is no longer fastened" in company.type("use latch")

    company = Company(set_to("opener", "open") + set_to("latch", "shut"))
    company.type("use opener")
    assert "slides shut" in company.type("use latch")
