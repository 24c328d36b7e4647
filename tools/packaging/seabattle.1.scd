seabattle(1)

# NAME

seabattle - Battleship with variants, Lua opponents and verifiable replays

# SYNOPSIS

*seabattle* [_COMMAND_] [_OPTION_...]

# DESCRIPTION

Plays Battleship with the Russian fleet (Morskoj boj) and its relatives. The rules
come from a variant file, opponents are Lua scripts, and each game is saved as it
goes in a replay that anyone can check. With no command, a terminal gets a menu.
*serve* offers the game to browsers, and to friends over a network.

A _VARIANT_ or a _BOT_ is a shipped name, as *variants* and *bot list* show them,
or the path of a file. A _BOT_ may also be *exec:*_COMMAND_, a program that answers
lines of JSON; it has no sandbox. A cell is a column letter and a row number; A1 is top left.

# COMMANDS

@COMMANDS@

# EXIT STATUS

*0*
	Done.

*1*
	A check failed: a bad game, script or variant.

*2*
	Wrong usage, or input that cannot be used.

# ENVIRONMENT

*XDG_DATA_HOME*
	Games are saved in its folder _seabattle_. The default is _~/.local/share_.

*LANG*, *LC_MESSAGES*, *LC_ALL*, *LANGUAGE*
	Choose English, Norwegian Bokmål or Russian for the game's screens. The
	translations are model-written.

*NO_COLOR*
	Turns colour off.

# FILES

Under the prefix that the program is installed in:

_share/doc/seabattle/_
	The manual, with a tutorial on writing an opponent.

_share/seabattle/_
	Copies of the shipped variants and opponents, example games, the JSON Schema of
	variant files, and type definitions for Lua editors.
