"""Nothing is lost: the store, two tabs, export and import, use offline, and updates."""

import json
import os
import re
import shutil
import tempfile
import time
import unittest
from pathlib import Path

from hosting import IS_OFFLINE_READY, ROOT, SITE, SUB_PATH, Host
from players import FLEET_IS_LEGAL, MY_TURN
from visiting import PHONE, SiteTest, verify

ROOMY = {"name": "Roomy", "grid": "8x8", "fleet": [4, 3, 3]}
UPDATE_WAITS = "navigator.serviceWorker.getRegistration().then(async it => { await it.update();" \
    " while (it.installing) await new Promise(wake => setTimeout(wake, 20)); return !!it.waiting; })"


class Keeping(SiteTest):
    def battle(self, turns=1):
        game = self.visitor.begin(ROOMY, "hunter")
        self.visitor.say_ready()
        self.take_turns(turns)
        return game

    def take_turns(self, count):
        for _ in range(count):
            self.visitor.wait_until(MY_TURN)
            self.visitor.take_turn()
        self.visitor.wait_until(MY_TURN)

    def shots(self, game):
        return re.findall(r"- (\w) fires (\w+)", self.visitor.stored()[f"games/{game}.yaml"])

    def keep(self, kind, name, text):
        self.visitor.module("shared/kept.js", f"it.keepText(...{json.dumps([kind, name, text])})")


class Hosting(Keeping):
    def test_the_first_screen_does_not_wait_for_the_engine(self):
        self.host.withheld = "engine.wasm"
        self.visitor.open(self.host.url)
        self.visitor.use("#start")
        self.visitor.see("#notice", "Waiting")
        self.host.release.set()
        self.visitor.wait_until(FLEET_IS_LEGAL)

    def test_it_can_be_installed_and_loads_nothing_from_elsewhere(self):
        self.visitor.open(self.host.url)
        self.visitor.wait_until(IS_OFFLINE_READY)
        self.battle()
        self.assertEqual(self.visitor.call("Page.getInstallabilityErrors")["installabilityErrors"], [])
        loaded = self.visitor.evaluate("performance.getEntriesByType('resource').map(it => it.name)")
        self.assertEqual({it[:len(self.host.url)] for it in loaded}, {self.host.url})
        self.assertEqual([it for it in self.host.asked if not it.startswith(SUB_PATH)], [])
        self.assertEqual(self.visitor.complaints(), [])

    def test_every_language_and_address_opens_offline(self):
        self.visit_and_go_offline()
        self.visitor.module("shared/storage.js", "it.saveSettings({language: 'ru'})")
        self.visitor.open(self.host.url + "index.html?data")
        self.visitor.see("h1", "Ваши данные")

    def updatable(self):
        """Visits a copy of the site. Returns a function that gives it a new title."""
        self.host.folder = Path(self.enterContext(tempfile.TemporaryDirectory()), "site")
        shutil.copytree(SITE, self.host.folder)
        self.visitor.open(self.host.url)
        self.visitor.wait_until(IS_OFFLINE_READY)

        def update():
            for name, old, new in (("index.html", "<html", "<html data-new"),
                                   ("service-worker.js", '"release":"', '"release":"new')):
                path = self.host.folder / name
                # The host tells of changes by the second.
                later = max(path.stat().st_mtime, time.time()) + 10
                path.write_text(path.read_text().replace(old, new))
                os.utime(path, (later, later))
        return update

    def is_whole_offline(self):
        self.host.stop()
        self.visitor.call("Network.clearBrowserCache")
        self.visitor.open(self.host.url)
        return self.visitor.evaluate("document.title") == "Seabattle" and self.battle()

    def is_new(self):
        return self.visitor.evaluate("'new' in document.documentElement.dataset")

    def test_an_update_waits_for_the_last_tab_and_keeps_the_game(self):
        visitor, update = self.visitor, self.updatable()
        game = self.battle()
        before, address = self.shots(game), visitor.evaluate("location.href")
        update()
        self.assertTrue(visitor.evaluate(UPDATE_WAITS))
        with visitor.another_tab(address):
            self.take_turns(1)
            self.assertFalse(self.is_new())
        visitor.reload()
        while not visitor.reported("Page.loadEventFired")[1:]:
            visitor.receive()
        self.assertTrue(self.is_new())
        self.take_turns(1)
        self.assertEqual(self.shots(game)[:len(before)], before)
        self.assertEqual(sum(seat == "a" for seat, _ in self.shots(game)), 3)
        self.assertEqual(len(visitor.evaluate("caches.keys()")), 1)

    def test_an_update_that_is_taken_while_the_next_is_fetched_leaves_that_one_whole(self):
        visitor, update = self.visitor, self.updatable()
        # A page without the site's scripts, which would reload it.
        visitor.rest(self.host.url)
        take_over = """navigator.serviceWorker.getRegistration().then(({waiting}) => new Promise(done => {
            waiting.onstatechange = () => waiting.state == "activated" && done();
            waiting.postMessage("take over"); }))"""
        update()
        self.assertTrue(visitor.evaluate(UPDATE_WAITS))
        update()
        self.host.withheld = "engine.wasm"
        self.host.asked.clear()
        visitor.evaluate("navigator.serviceWorker.getRegistration().then(it => it.update()).then(() => 0)")
        visitor.wait_for(lambda: any(it.endswith("engine.wasm") for it in self.host.asked))
        visitor.evaluate(take_over)
        self.host.release.set()
        self.assertTrue(visitor.evaluate(UPDATE_WAITS))
        visitor.evaluate(take_over)
        self.assertEqual(len(visitor.evaluate("caches.keys()")), 1)
        self.assertTrue(self.is_whole_offline())

    def test_a_release_that_another_site_of_the_origin_has_cleared_is_fetched_again(self):
        self.updatable()
        self.visitor.evaluate("caches.keys().then(([name]) => caches.delete(name))")
        self.visitor.reload()
        self.visitor.wait_until("await caches.match('./')")
        self.assertTrue(self.is_whole_offline())

    def test_half_an_update_is_not_taken(self):
        self.updatable()()
        engine = self.host.folder / "engine/engine.wasm"
        engine.write_bytes(b"half")
        os.utime(engine, (engine.stat().st_mtime + 10,) * 2)
        self.assertFalse(self.visitor.evaluate(UPDATE_WAITS))
        self.visitor.reload()
        self.battle()
        self.assertFalse(self.is_new())


class Store(Keeping):
    def setUp(self):
        super().setUp()
        self.visitor.open(self.host.url)

    def test_a_move_is_stored_before_it_is_shown_and_the_file_verifies(self):
        visitor = self.visitor
        visitor.evaluate("window.asked = 0, navigator.storage.persist = async () => asked++, 0")
        game = self.battle(0)
        self.assertEqual(visitor.evaluate("asked"), 1)
        # A transaction that stays open holds up every write.
        visitor.module("engine/store.js", """void it.transact("readwrite", async texts => {
            for (window.held = true; held;) await it.resultOf(texts.count()); })""")
        events = visitor.events()
        visitor.choose("#side-b", 0)
        visitor.see("#notice", "Waiting")
        self.assertEqual(visitor.events(), events)
        visitor.evaluate("held = false")
        visitor.wait_until(f"log.children.length > {events}")
        self.assertEqual(self.shots(game)[0], ("a", "A1"))
        visitor.reload()
        self.take_turns(1)
        (verdict,) = verify(visitor.stored()[f"games/{game}.yaml"])
        self.assertEqual((verdict["status"], verdict["rerun"]), ("unfinished", "same"))

    def test_two_tabs_take_turns_at_one_game(self):
        game = self.battle()
        with self.visitor.another_tab(self.visitor.evaluate("location.href")):
            self.take_turns(2)
            events = self.visitor.events()
        self.visitor.wait_until(f"log.children.length == {events}")
        self.take_turns(1)
        self.assertEqual(len({cell for seat, cell in self.shots(game) if seat == "a"}), 4)
        verify(self.visitor.stored()[f"games/{game}.yaml"])

    def test_of_two_tabs_that_fire_at_once_one_is_refused(self):
        game = self.battle(0)
        self.visitor.module("play/address.js", "it.goTo('./')")
        # A second copy of the module has a worker of its own, as a tab has.
        statuses = self.visitor.module("shared/storage.js", f"""{{
            const {{key}} = it.savedGame("{game}");
            const tabs = await Promise.all([1, 2].map(n => import(new URL("assets/engine/client.js?" + n, location))));
            const views = await Promise.all(tabs.map(async tab => (await tab.ask("games/{game}", {{key}})).json()));
            return Promise.all(tabs.map(async (tab, i) => (await tab.ask("games/{game}/actions",
                {{key, body: {{do: "fires A" + (i + 1), after: views[i].events.length}}}})).status));
        }}""")
        self.assertCountEqual(statuses, [200, 409])
        self.assertEqual(self.shots(game), [("a", f"A{statuses.index(200) + 1}")])

    def test_a_full_store_refuses_the_move_and_says_so(self):
        visitor = self.visitor
        origin = visitor.evaluate("origin")
        visitor.wait_until(IS_OFFLINE_READY)
        used = visitor.call("Storage.getUsageAndQuota", origin=origin)["usage"]
        visitor.call("Storage.overrideQuotaForOrigin", origin=origin, quotaSize=used + 2e6)
        game = self.battle()
        visitor.module("shared/kept.js", """{
            for (let size = 1 << 20, count = 0; size >= 1 && count < 500; count++) {
                const noise = Array.from({length: size}, () => String.fromCharCode(33 + 90 * Math.random()));
                await it.keepText("rules", count, noise.join("")).catch(() => size >>= 1);
            }}""")
        before, events = visitor.stored(), visitor.events()
        self.assertIn("storage is full", visitor.module(
            "shared/kept.js", "it.keepText('scripts', 'mine.lua', 'return {}').catch(error => error.message)"))
        grid, cells = visitor.choices()
        visitor.choose(grid, cells[0])
        visitor.see("#notice", "storage is full")
        self.assertEqual((visitor.stored(), visitor.events()), (before, events))
        visitor.module("shared/kept.js", "it.discardText('rules', 0)")
        self.take_turns(1)
        verify(visitor.stored()[f"games/{game}.yaml"])

    def test_a_transaction_that_fails_half_way_stores_nothing(self):
        self.visitor.module("engine/store.js", """it.transact("readwrite", texts => {
            texts.put(it.recordOf(new Uint8Array()), "rules/half"); throw new Error(); }).catch(() => {})""")
        self.assertEqual(self.visitor.stored(), {})

    def test_a_forgotten_game_leaves_the_store(self):
        self.battle()
        self.visitor.use(".brand")
        self.visitor.use("#games li button")
        self.visitor.use("#confirm")
        self.visitor.wait_until("!document.querySelector('#games li')")
        self.assertEqual(self.visitor.stored(), {})


class Backup(Keeping):
    def export(self):
        self.visitor.module("play/address.js", "it.goTo('?data')")
        return self.visitor.downloaded("#export")[1]

    def take_in(self, text, said="Imported."):
        self.visitor.module("play/address.js", "it.goTo('?data')")
        self.visitor.pick("#import", "mine.yaml", text)
        self.visitor.use("#confirm")
        self.visitor.see("#data-status", said)

    def test_everything_moves_to_another_device_and_the_games_verify(self):
        visitor = self.visitor
        visitor.open(self.host.url)
        self.battle()
        visitor.resign()
        game = self.battle(2)
        self.keep("scripts", "Мой.lua", "-- æ\r\n#seabattle \"end\"\n")
        self.keep("rules", "Fjord", "grid: 5x4")
        before, text = visitor.stored(), self.export()
        self.assertCountEqual([it["status"] for it in verify(text)], ["finished", "unfinished"])
        with Host() as other:
            visitor.arrive(other.url, **PHONE)
            visitor.drop("mine.yaml", "\ufeff" + text.replace("\n", "\r\n"))
            visitor.see("dialog", "Games: 2. Rules: 1. Scripts: 1.")
            self.check_screen()
            self.assertEqual(visitor.stored(), {})
            visitor.use("#confirm")
            visitor.see("#counts", "Games: 2. Rules: 1. Scripts: 1.")
            self.check_screen()
            self.assertEqual(visitor.stored(), before)
            visitor.use(".brand")
            visitor.use(f"#games a[href*={game}]")
            self.take_turns(1)

    def test_the_export_in_the_corpus_opens_whole_and_plays_on(self):
        visitor, corpus = self.visitor, ROOT / "tests/corpus/site-v3"
        visitor.open(self.host.url)
        self.take_in((corpus / "export.yaml").read_text())
        self.assertEqual(visitor.stored(), json.loads((corpus / "stored.json").read_text()))
        visitor.use(".brand")
        visitor.use("#games a[href*=local_c6198c5f]")
        self.take_turns(1)

    def test_an_import_loses_nothing_that_is_here(self):
        visitor = self.visitor
        visitor.open(self.host.url)
        game = self.battle()
        self.keep("scripts", "mine.lua", "old")
        old = self.export()
        visitor.module("play/address.js", f"it.goTo('?game={game}')")
        self.take_turns(1)
        self.keep("scripts", "mine.lua", "new")
        wanted = {**visitor.stored(), "scripts/mine-2.lua": "old"}
        for _ in range(2):
            self.take_in(old)
            self.assertEqual(visitor.stored(), wanted)
        self.take_in(old.replace("a fires A1", "a fires H8"), "stay as they are: 1")
        self.assertEqual(visitor.stored(), wanted)

    def test_deleting_rules_that_an_import_renamed_leaves_the_others(self):
        visitor = self.visitor
        visitor.open(self.host.url)
        self.keep("rules", "No. 1", "name: No. 1\ngrid: 9x9")
        old = self.export()
        self.keep("rules", "No. 1", "name: No. 1\ngrid: 11x11")
        wanted = visitor.stored()
        self.take_in(old)
        visitor.go_home()
        visitor.select("#rules", "No.*2")
        visitor.use("#change-rules")
        visitor.see(".words", "9 by 9")
        visitor.use("#delete")
        visitor.use("#confirm")
        visitor.wait_until("window.choices")
        self.assertEqual(visitor.stored(), wanted)

    def test_a_wrong_file_is_refused_whole(self):
        visitor = self.visitor
        visitor.open(self.host.url)
        self.battle()
        text = self.export()
        with Host() as other:
            visitor.open(other.url + "?data")
            for wrong, said in (("seabattle: 3", "x.yaml was not exported from this page"),
                                (text[:-30], f"cut short at line {text[:-30].count(chr(10)) + 2}"),
                                (re.sub(r'"time":\d+', '"time":"soon"', text), "at line 3."),
                                (text.replace("games/", "other/"), "at line 4.")):
                visitor.pick("#import", "x.yaml", wrong)
                visitor.see("#data-status", said)
            self.assertEqual(visitor.stored(), {})


if __name__ == "__main__":
    unittest.main()
