"""A game in a guest, with a Game HAT's GPIO buttons and a screen that can be read."""

from tests.support.screen_text import CHOSEN, wait_for_text

PINS = {"up": 5, "down": 6, "left": 13, "right": 19, "a": 26, "b": 12, "x": 16, "y": 20}


class Buttons:
    def __init__(self, guest, chip_label="pinctrl-bcm2835", display=None, pause=0.03):
        self.guest, self.folder, self.display = guest, guest.folder, display
        self.pause, self.last = pause, None
        self.chip = guest.add_gpio_chip(chip_label)

    def screen(self):
        return self.guest.screen(self.display)

    def tap(self, button):
        """The pauses let the contact settle, after each edge, which takes the game a frame."""
        pause = self.pause if button == self.last else min(self.pause, 0.1)
        self.last = button
        pull = f"{self.chip.folder}/sim_gpio{PINS[button]}/pull"
        self.guest.run(f"sleep {pause}; " * 2 + f"echo pull-down >{pull}; echo pull-up >{pull}")

    def see(self, text, *arguments, **options):
        wait_for_text(self, text, *arguments, **options)

    def open_title(self):
        """From play, alone."""
        self.follow("y: Resume", "up up: Main menu", "a: Continue")

    def follow(self, *steps):
        """Each step is buttons to tap and, after a colon, the row that the cursor then rests on."""
        for step in steps:
            buttons, _, row = step.partition(": ")
            for button in buttons.split():
                self.tap(button)
            if row:
                self.see(row, CHOSEN)
