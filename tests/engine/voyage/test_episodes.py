"""The built-in adventures, and files of one's own."""

import re

import msgspec
import pytest

from battledeck.core.dice import Dice
from battledeck.core.errors import BadFile
from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.voyage import almanac, depths, episodes, itineraries, laws, scenario, starts, tuning
from battledeck.voyage.catalogue import catalogue_of
from battledeck.voyage.episodes import ANY_PRIZE, ANY_TRIAL
from battledeck.voyage.peoples import cultures
from tests.engine.cli.running import data
from tests.engine.files.samples import write
from tests.engine.fleet.random_play import LIBRARY
from tests.engine.voyage.staging import career, setup

START = career()
CATALOGUE, CAPTAIN = START.setup.catalogue, START.world.captains[0]
PAGE = (bundled("docs") / "careers.md").read_text(encoding="utf-8")
EXAMPLES = {code.split()[1]: code for code in re.findall(r"^```toml\n(.*?)^```", PAGE, re.S | re.M)}
TALE, CAST = "adventures/lighthouse.toml", "scenarios/two-sisters.toml"
NAMES, NUMBERS = "almanacs/almanac.toml", "tuning/voyage.toml"


def best(adventure, seed=0, **options):
    site = depths.dealt(START.setup, adventure, Dice(seed))
    return itineraries.best_itinerary(START, CAPTAIN, CAPTAIN.officers[0], site, **options)


def sequel(adventure):
    opened = [CATALOGUE.episodes[id].reward.opens for id in adventure.row if "/" in id]
    return next((CATALOGUE.adventures[id] for id in opened if id), None)


class TestBuiltIn:
    def test_no_deal_has_safe_points_enough_for_all_its_prizes(self):
        def safe(episode):
            return 0 if not episode.prize and (episode.risk or episode.fight) else episode.points

        loose = [each for each in CATALOGUE.episodes.values() if each.loose]
        points = {id: safe(each) for id, each in CATALOGUE.episodes.items()}
        points[ANY_TRIAL] = max(safe(each) for each in loose)
        points[ANY_PRIZE] = max(each.points for each in loose if each.prize)
        rows = {id: each.row for id, each in CATALOGUE.adventures.items()}
        assert [id for id, row in rows.items() if sum(map(points.get, row)) >= 0] == []

    def test_a_new_captain_can_profit_by_any_without_a_fight(self):
        for adventure in CATALOGUE.adventures.values():
            assert all(best(adventure, seed, fights=False).worth > 0 for seed in range(4))

    def test_chains_have_three_stages_and_the_last_pays_best(self):
        firsts = [a for a in CATALOGUE.adventures.values() if not a.secret and sequel(a)]
        chains = [(first, sequel(first), sequel(sequel(first))) for first in firsts]
        assert len(chains) >= 3
        for first, second, last in chains:
            assert best(last).worth > max(best(first).worth, best(second).worth)
        secret = {each.id for each in CATALOGUE.adventures.values() if each.secret}
        sequels = {each.id for chain in chains for each in chain[1:]}
        assert secret == {*sequels, setup(without=()).laws.secrets.cover_up}

    def test_every_episode_is_used_and_has_a_picture_and_a_short_text(self):
        used = {id for each in CATALOGUE.adventures.values() for id in each.row}
        for id, episode in CATALOGUE.episodes.items():
            assert episode.loose or id in used
            assert (bundled("assets") / f"art/icons/{episode.icon}.svg").exists(), id
            assert 0 < len(episode.text) <= 100, id

    def test_the_almanac_fills_every_seat_with_the_callings_in_turn(self):
        rivals = CATALOGUE.almanac.rivals
        assert len({each.ship for each in rivals}) == almanac.MOST_CAPTAINS - 1
        assert [each.calling for each in rivals] == [*almanac.CALLINGS * 7][: len(rivals)]


class TestFiles:
    def test_the_manuals_examples_install_and_play(self, home):
        files = [write(home / name, code) for name, code in EXAMPLES.items()]
        assert [verdict["warnings"] for verdict in data("check", *files)] == [[], []]
        assert catalogue_of(Library()).adventures["lighthouse/lighthouse"].row[:2] == (
            "lighthouse/stairs",
            ANY_TRIAL,
        )
        assert data("play", "two-sisters", "--rounds", "1")["rounds"] == 1

    def test_it_is_read_as_people_type_it(self, tmp_path):
        text = EXAMPLES[TALE].replace('"any-trial"', '"Any Trial"').replace("= 4", '= "+4"')
        text = text.replace("credits = 20", 'Recruit = "yes", specialty = "Medical"')
        read = LIBRARY.lookup(str(write(tmp_path / TALE, text))).value
        stairs, lamp = read.episodes
        assert (read.adventures[0].row[1], stairs.points) == (ANY_TRIAL, 4)
        assert (lamp.reward.recruit, lamp.reward.speciality) == (True, "medical")

    def test_the_manual_names_every_key(self):
        told = set(re.findall(r"\w+", " ".join(re.findall("`.*?`", PAGE))))
        parts = [tuning.Tuning, scenario.Scenario, laws.Laws] + [
            each
            for module in (episodes, almanac, starts, cultures)
            for each in vars(module).values()
            if isinstance(each, type) and each.__module__ == module.__name__
        ]
        assert {field.name for each in parts for field in msgspec.structs.fields(each)} <= told

    @pytest.mark.parametrize(
        ("file", "old", "new", "fault"),
        [
            (TALE, '["stairs"', '["stares"', r'adventures\[1\]\.row.*no episode "stares".*stairs'),
            (TALE, '["stairs",', "[" + '"stairs",' * 5, r"adventures\[1\]\.row.*7"),
            (TALE, 'id = "lamp"', 'id = "Stairs"', r"episodes\[2\]\.id.*already taken"),
            (TALE, "points = -5", "points = 5", r"episodes\[2\]\.points.*has a reward"),
            (TALE, "points = 4", "points = -4", r"episodes\[1\]\.points.*has a reward"),
            (TALE, '"injury"', '"wound"', r"episodes\[1\]\.risk\.harm.*injury"),
            (TALE, "cost = { months", "cost = { month", r"episodes\[1\]\.cost.*months"),
            (TALE, '"beam"', '"bean"', r"episodes\[2\]\.reward\.module\.kind.*beam"),
            (TALE, "credits = 20", 'opens = "lighthouse"', r"reward\.opens.*secret = true"),
            (TALE, "credits = 20", 'speciality = "science"', r"reward\.speciality.*experience"),
            (TALE, "points = -5", 'points = -5\nfight = { foes = ["mob"] }', r"\[2\]\.fight"),
            (TALE, "points = 4", 'points = 4\nfight = { foes = ["yeti"] }', r"fight\.foes.*yeti"),
            (CAST, "rivals = 3", "rivals = 19", r"rivals.*this has 21"),
            (CAST, '"pirate"', '"pyrate"', r"captains\[2\]\.calling.*pirate"),
            (NAMES, 'letter = "A"', 'letter = "X"', r"spectra\[1\]\.letter.*A to W"),
            (NAMES, '"Ada"', f'"{"Ada" * 9}"', r"given_names\[1\].*24"),
            (NAMES, 'science = "slicer", ', "", r'characters.*"science" is missing'),
            (NAMES, '"slicer"', '"slider"', r"characters\.science.*slider"),
            (NUMBERS, '["warp", ', "[", r"ships\.modules.*needs a warp"),
            (NUMBERS, "\noldest = ", "\noldest = 1 # ", r"crew.*greater than the last"),
            (NUMBERS, "escort = [", 'escort = ["yeti", ', r"crew\.escort.*yeti"),
        ],
    )
    def test_a_bad_file_is_refused_with_its_place(self, tmp_path, file, old, new, fault):
        sound = EXAMPLES.get(file) or (bundled("resources") / file).read_text(encoding="utf-8")
        assert old in sound
        path = write(tmp_path / file, sound.replace(old, new, 1))
        with pytest.raises(BadFile, match=fault):
            LIBRARY.lookup(str(path))
