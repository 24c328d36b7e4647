---@meta
-- What a Seabattle opponent can use, for editors that run the Lua language server.

---A column letter and a row number: "A1" is top left.
---@alias sea.Cell string

---A ship by its two ends, "A1-A4", a one-cell boat, "D4", or any ship by its cells, "A1+B1+A2".
---@alias sea.Ship string

---A ship's name, or its size as a string if it has none.
---@alias sea.Label string

---@alias sea.Mark
---| "unknown"
---| "pending" # called in this volley, and not yet answered
---| "water" # not shot, but the touching rule keeps it empty
---| "miss"
---| "hit" # part of a ship that is not known to be sunk
---| "sunk"
---| "mine"
---| "revealed" # a ship's cell, given away and not yet shot
---| "shot" # in a volley whose totals had both misses and hits
---| "island"

---@alias sea.Answer "miss"|"hit"|"sunk"|"mine"|"unfired"

---@class sea.Mines
---@field count integer On each grid.
---@field effect "reveal"|"skip_turn"|"backfire"

---@class sea.FleetShip
---@field size integer
---@field label sea.Label
---@field name? string
---@field shape? string[] Rows of "X" and ".", if the variant gives them.

---The rules that a handicap can make differ between the seats.
---@class sea.SeatRules
---@field salvo false|"ships"|"longest"|"enemy_ships"|integer How many shots a turn has.
---@field shoot_again boolean A hit gives another turn.
---@field shots false|integer How many shots the seat has in all.

---@class sea.Rules : sea.SeatRules
---@field width integer How many columns there are.
---@field height integer How many rows there are.
---@field fleet integer[] Ship lengths, longest first.
---@field touching "none"|"corners"|"any" How ships may touch.
---@field mines sea.Mines
---@field ships sea.FleetShip[] In the order of `fleet`.
---@field bent boolean Ships may have any shape.
---@field islands sea.Cell[] Cells where nothing lies, and nobody shoots.
---@field tells "cells"|"sinkings"|"hits"|"nothing" What an answer says of the ship.
---@field totals boolean A volley is answered as a whole.
---@field equal_turns boolean Seat b gets as many turns as seat a.
---@field columns string[] The letters on screen; cells are always named from A.
---@field enemy sea.SeatRules The enemy's; those beside it are yours.

---@class sea.Total
---@field answer "miss"|"hit"|"sunk"
---@field label? sea.Label
---@field ship? sea.Cell[]

---@class sea.Shot
---@field cell sea.Cell
---@field answer sea.Answer|"shot" Where answers are pooled, "shot", "miss" or "hit".
---@field label? sea.Label Of the ship that was struck, if it is told.
---@field backfire? sea.Answer What a mine did to the same cell of the shooter's own grid.
---@field ship? sea.Cell[] The cells of the ship that the shot, or its backfire, sank.

---@class sea.Event
---@field by "me"|"enemy"
---@field kind "fires"|"reveals"
---@field shots? sea.Shot[] For "fires": the volley, in the order called.
---@field totals? sea.Total[] The pooled answers: misses, hits, then sinkings.
---@field cell? sea.Cell For "reveals".

---What your seat knows. It is valid during the call that got it; `sea.copy` makes one to keep.
---@class sea.View
---@field targets sea.Cell[] The cells worth a shot, in reading order: "unknown" or "revealed".
---@field enemy table<sea.Cell, sea.Mark> What is known of each cell of the enemy's grid.
---@field afloat integer[] Lengths of the enemy's ships afloat, longest first.
---@field rules sea.Rules The variant being played.
---@field seat "a"|"b" Seat a fires first.
---@field shots integer Cells you must still call in this volley. 0 outside `fire`.
---@field allowance integer Cells you may still call; above `shots` only when few are open.
---@field shots_left? integer Of all your shots, if they are limited.
---@field enemy_shots_left? integer Of all the enemy's shots, if they are limited.
---@field pending sea.Cell[] The cells called so far in this volley, in order.
---@field afloat_labels sea.Label[] The labels of the ships afloat, in the same order.
---@field sunk sea.Cell[][] Each sunk enemy ship whose cells are known, in the order they sank.
---@field own table<sea.Cell, sea.Mark> Your grid as the enemy sees it.
---@field own_ships sea.Ship[] Your ships, in the fleet's order. Empty in `place`.
---@field own_mines sea.Cell[] Where your mines are.
---@field history sea.Event[] Every volley and reveal so far.
---@field options table<string, string|number|boolean> The values of the declared options.
---@field memory? string What `finish` returned after the last game against this enemy.
---@field result? "won"|"lost"|"drawn" In `finish`.
---@field enemy_ships? sea.Ship[] In `finish`, if the enemy's fleet was shown.
---@field enemy_mines? sea.Cell[] In `finish`, if the enemy's fleet was shown.

---The table that a script returns.
---@class sea.Opponent
---@field api? integer The version of the API to run under. Default: the newest.
---@field name? string Default: the file's name.
---@field fire fun(view: sea.View): sea.Cell|sea.Cell[] One cell, or up to `view.allowance`.
---@field place? fun(view: sea.View): sea.Ship[]?, sea.Cell[]? Ships and mines; the rest is random.
---@field reveal? fun(view: sea.View): sea.Cell? An own ship's cell to give away; nil for any.
---@field finish? fun(view: sea.View): string? Returns a memory of up to 16 KiB.
---@field options? table<string, string|number|boolean|string[]> Defaults, or choices.

---@class sea.FleetOptions
---@field ships? sea.Ship[] Ships to keep.
---@field mines? sea.Cell[] Mines to keep.
---@field avoid? sea.Cell[] Cells that nothing new may lie on.

---Helpers for the grid and rules of the game being played.
---Those that take a view read its `enemy`, `afloat`, `afloat_labels` and `sunk`.
sea = {}

---The cell in column `x` and row `y`, counted from 1.
---@param x integer
---@param y integer
---@return sea.Cell? cell nil off the grid
---@nodiscard
function sea.cell(x, y) end

---The column and row of a cell, counted from 1.
---@param cell sea.Cell
---@return integer x
---@return integer y
---@nodiscard
function sea.xy(cell) end

---The cells of the grid that share a side with `cell`, in reading order.
---@param cell sea.Cell
---@param corners? boolean Also those that share only a corner.
---@return sea.Cell[]
---@nodiscard
function sea.neighbours(cell, corners) end

---The cells of a ship, in reading order.
---@param ship sea.Ship
---@return sea.Cell[]
---@nodiscard
function sea.cells(ship) end

---A deep copy of a view, to keep, or to edit and give to another helper.
---@param view sea.View
---@return sea.View
---@nodiscard
function sea.copy(view) end

---Every place where one enemy ship of this length could be afloat, the other ships aside.
---Such a place holds only "unknown", "pending", "revealed" and "hit" cells, is not all hits, and
---keeps the touching rule with every other hit, revealed, sunk and mine cell.
---@param view sea.View
---@param length integer|sea.Label
---@return sea.Cell[][] placements in reading order of their top left corners, across before down
---@nodiscard
function sea.placements(view, length) end

---For every cell of the grid, how many placements cover it, summed over `view.afloat`.
---@param view sea.View
---@return table<sea.Cell, integer>
---@nodiscard
function sea.density(view) end

---Completes your fleet and mines at random.
---@param options? sea.FleetOptions
---@return sea.Ship[]? ships longest first; nil if no room was found
---@return sea.Cell[]? mines
---@nodiscard
function sea.random_fleet(options) end

---A random enemy layout that fits what is known, sunk ships and found mines included.
---@param view sea.View
---@return sea.Ship[]? ships longest first; nil if none was found
---@return sea.Cell[]? mines
---@nodiscard
function sea.sample(view) end

---Counts the enemy layouts that fit what is known. `cells[cell] / total` is the chance of a ship.
---@param view sea.View
---@param limit? integer Most work to spend on counting exactly before estimating instead.
---@param sampling? integer The work to spend on an estimate.
---@return table<sea.Cell, integer> cells for every cell, the layouts with a ship on it
---@return integer total under 2^40, all counts being shifted right alike; 0 if there are no chances
---@return boolean exact false for an estimate
---@nodiscard
function sea.odds(view, limit, sampling) end

---Adds text to the note on this move.
---@param text string
function sea.note(text) end

---Attaches a map to this move.
---@param map sea.Map|table<sea.Cell, number>
function sea.heat(map) end

---A number for each cell, or for each of some places. Arithmetic goes item by item, and a
---plain number stands for the same in every item.
---@class sea.Numbers
---@field [integer] number
---@field [sea.Cell] number
---@operator add(sea.Operand): sea.Numbers
---@operator sub(sea.Operand): sea.Numbers
---@operator mul(sea.Operand): sea.Numbers
---@operator div(sea.Operand): sea.Numbers
---@operator unm: sea.Numbers
---@operator len: integer
local Numbers = {}

---@alias sea.Map sea.Numbers By cell, or by a cell's number in reading order.
---@alias sea.Weights sea.Numbers By a place's number.
---@alias sea.Operand sea.Numbers|number

---Adds `other * factor` in place.
---@param other sea.Operand
---@param factor? number
---@return sea.Numbers self
function Numbers:add(other, factor) end

---1 where it is above `other`, and else 0.
---@param other sea.Operand
---@return sea.Numbers
---@nodiscard
function Numbers:above(other) end

---@param lowest sea.Operand
---@return sea.Numbers
---@nodiscard
function Numbers:at_least(lowest) end

---@param highest sea.Operand
---@return sea.Numbers
---@nodiscard
function Numbers:at_most(highest) end

---Unlike `^`, it is the same on every machine.
---@param exponent integer From 1 to 64.
---@return sea.Numbers
---@nodiscard
function Numbers:power(exponent) end

---Each item times a random number from 0 to 1.
---@return sea.Numbers
---@nodiscard
function Numbers:noise() end

---Of a map: for each cell, the sum over its neighbours.
---@param corners? boolean Also those that share only a corner.
---@return sea.Map
---@nodiscard
function Numbers:around(corners) end

---@param factors? sea.Operand What each item is multiplied by.
---@return number
---@nodiscard
function Numbers:sum(factors) end

---The highest item.
---@param mask? sea.Operand Items where this is 0 are left out.
---@param from? sea.Cell|integer A tie goes to the first from here, going round.
---@return number value -math.huge if all are left out
---@return any key a cell or a place's number; nil if all are left out
---@nodiscard
function Numbers:max(mask, from) end

---The keys of the positive items, in order.
---@param mask? sea.Operand Items where this is 0 are left out.
---@return any[] keys cells, or places' numbers
---@nodiscard
function Numbers:keys(mask) end

---Draws an item, in proportion to the positive values.
---@return any key a cell or a place's number; nil if none is positive
---@nodiscard
function Numbers:draw() end

---Where the ships of one label can lie.
---@class sea.Places
---@field size integer
---@field count integer How many such ships there are.
---@field label? sea.Label nil for mines.
---@field berths sea.Places For each place, the cells that the touching rule keeps clear around it.
---@field [integer] sea.Cell[]
---@operator len: integer
local Places = {}

---For each place, the sum of its cells' values.
---@param map sea.Operand
---@param start? sea.Operand Weights to add them to.
---@return sea.Weights
---@nodiscard
function Places:sum(map, start) end

---For each place, the product of its cells' values.
---@param map sea.Operand
---@param start? sea.Operand Weights to multiply by them.
---@return sea.Weights
---@nodiscard
function Places:product(map, start) end

---For each place, the highest of its cells' values.
---@param map sea.Operand
---@param start? sea.Operand The least that each may be.
---@return sea.Weights
---@nodiscard
function Places:max(map, start) end

---Adds each place's weight to its cells.
---@param weights sea.Operand
---@param map? sea.Map The map to add them to, in place. Default: a new one.
---@return sea.Map
function Places:spread(weights, map) end

---A new map. From a list, it counts the cells and ships that cover each cell.
---@param from? sea.Operand|table<sea.Cell, number>|sea.Ship[] Default: 0.
---@return sea.Map
---@nodiscard
function sea.map(from) end

---A map of the enemy's grid, with a number for each mark.
---@param view sea.View
---@param values table<sea.Mark, number>
---@param other? number For the marks that are left out. Default: 0.
---@return sea.Map
---@nodiscard
function sea.marked(view, values, other) end

---The placements of the enemy's ships, by label in the fleet's order.
---@param view sea.View
---@return sea.Places[] afloat
---@return sea.Places[] sunk those that sank at cells that were not told
---@return sea.Places mines those not yet found
---@nodiscard
function sea.places(view) end

---Each ship afloat shares one vote among its placements, in proportion to their weights.
---@param view sea.View
---@param crowding? number From 0, the default: each unknown cell of a place's berth divides its
---weight by `1 + crowding * (#view.afloat - 1) / open cells`. About 1.6 suits a uniform fleet.
---@param weights? sea.Operand A place's weight is the product of its cells' values.
---@param boosts? sea.Operand Likewise, but it multiplies the place's share of the vote afterwards.
---@return sea.Map # the votes of the places through each cell
---@nodiscard
function sea.votes(view, crowding, weights, boosts) end
