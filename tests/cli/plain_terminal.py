"""Plain mode on a pseudo-terminal, where it may clear the screen and wait for Enter."""
import os
import pty
import resource
import select
import subprocess

CLEAR = "\033[2J\033[3J"  # the screen, and then the scrollback


class Terminal:
    def __init__(self, *options):
        self.screen, keyboard = pty.openpty()
        self.process = subprocess.Popen(
            ["seabattle", "play", "tiny.yaml", "--plain", "--force", "--save", "game.yaml", *options],
            stdin=keyboard, stdout=keyboard, stderr=keyboard, env={**os.environ, "TERM": "xterm"})
        os.close(keyboard)

    def until(self, prompt):
        """All that is shown up to this prompt."""
        shown = b""
        while not shown.endswith(prompt.encode()):
            assert select.select([self.screen], [], [], 120)[0], shown
            shown += os.read(self.screen, 1)
        return shown.decode()

    def type(self, line, prompt):
        os.write(self.screen, line.encode() + b"\n")
        return self.until(prompt)

    def limit_file_size(self, size):
        hard = resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE)[1]
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (size or hard, hard))

    def leave(self):
        self.type("quit", "--resume game.yaml")
        assert self.process.wait(120) == 0


def two_people_hide_their_fleets():
    terminal = Terminal("--vs", "human")
    terminal.until("or type random: ")
    assert "Ships: D3-D4, B4." in terminal.type("D3-D4 B4", "hide your fleet: ")
    assert CLEAR in terminal.type("", "or type random: ")
    terminal.type("A3-A4 C1", "hide your fleet: ")
    # One who types on without pressing Enter first loses no move.
    assert "A3-A4" not in terminal.type("A3", "fires at A3: hit.").split(CLEAR)[1]
    terminal.until("Your shot: ")
    terminal.leave()


def saving_can_be_tried_again():
    terminal = Terminal("--vs", "steady.lua", "--fleet", "D3-D4 B4")
    terminal.until("Your shot: ")
    terminal.limit_file_size(os.path.getsize("game.yaml") + 5)
    for line in "A3", "":
        shown = terminal.type(line, "or type quit: ")
        assert "could not be saved" in shown and "hit" not in shown, shown
    terminal.limit_file_size(None)
    assert "You fire at A3: hit." in terminal.type("", "Your shot: ")
    terminal.leave()
    subprocess.run(["seabattle", "verify", "game.yaml"], check=True)


two_people_hide_their_fleets()
saving_can_be_tried_again()
