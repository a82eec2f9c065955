"""Files that look like a slip that has a warning, but are none."""

from support import harness

BASE = "layer a, b; event hit = a with b\n"


class FalseAlarms(harness.TestCase):
    def warnings(self, rules: str, base: str = "") -> str:
        self.write("base.layers", base)
        self.write("middle.layers", 'include "base.layers"')
        self.write("mod.layers", rules)
        return self.layerc("check", "mod.layers", status=0).stderr

    def test_a_mod_overrides_an_event(self) -> None:
        for included in "base", "middle":
            for change in "event crit = a with b", "ignore a with b":
                self.assertEqual(self.warnings(f'include "{included}.layers"; {change}', BASE), "")

    def test_a_slip_within_the_base_is_still_one(self) -> None:
        for slip in "event crit = a with b", "ignore a with b":
            self.assertIn("'hit' never happens",
                          self.warnings('include "middle.layers"', BASE + slip))

    def test_a_file_of_events_goes_by_the_rules_of_its_includer(self) -> None:
        rules, events = 'layer a, b; include "base.layers"; ', "event hit = a with b"
        self.assertIn("'hit' never happens", self.warnings(rules + "ignore a with b", events))
        self.assertEqual(self.warnings(rules + "event crit = a with b", events), "")

    def test_an_exception_excuses_only_its_own_pair(self) -> None:
        for pairs in "s with a, b", "a, b with s":
            for excepted, idle in "ab", "ba":
                self.assertIn(f"'{idle}'", self.warnings(
                    f"layer a, b; layer s sensor; collide {pairs}; sense s with {excepted}"))

    def test_a_mod_makes_a_solid_sensor_sense_again(self) -> None:
        base = "layer a; layer s sensor; no sense s with a; collide s with a"
        self.assertEqual(self.warnings('include "base.layers"; sense s with a', base), "")

    def test_the_advice_on_an_idle_collide_works(self) -> None:
        rules = "layer a; layer s sensor; collide s with a"
        self.assertIn("add 'no sense s with a'", self.warnings(rules))
        self.assertEqual(self.warnings(rules + "; no sense s with a; expect collide s with a"), "")

    def test_teammates_that_can_meet(self) -> None:
        rules = "layer a; ignore a with a; allow a with a if same team"
        for teams in ("team red ignore; team blue", "team red ignore; group squad in red",
                      "team red, blue; ignore * with * if same team; layer b"):
            self.assertEqual(self.warnings(f"{teams}; {rules}"), "")


if __name__ == "__main__":
    harness.main()
