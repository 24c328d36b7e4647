---@meta
-- What a Seabattle opponent can use (api 1), for editors that run the Lua language server.

---A column letter and a row number: "A1" is top left.
---@alias sea.Cell string

---A ship by its two ends, "A1-A4", or a one-cell boat, "D4".
---@alias sea.Ship string

---@alias sea.Mark
---| "unknown"
---| "pending" # called in this volley, and not yet answered
---| "water" # not shot, but the touching rule keeps it empty
---| "miss"
---| "hit" # part of a ship still afloat
---| "sunk"
---| "mine"
---| "revealed" # a ship's cell, given away and not yet shot

---@alias sea.Answer "miss"|"hit"|"sunk"|"mine"|"unfired"

---@class sea.Mines
---@field count integer On each grid.
---@field effect "reveal"|"skip_turn"|"backfire"

---@class sea.Rules
---@field width integer
---@field height integer
---@field fleet integer[] Ship lengths, longest first.
---@field touching "none"|"corners"|"any"
---@field salvo false|"ships"|integer
---@field shoot_again boolean
---@field mines sea.Mines

---@class sea.Shot
---@field cell sea.Cell
---@field answer sea.Answer
---@field backfire? sea.Answer What a mine did to the same cell of the shooter's own grid.
---@field ship? sea.Cell[] The cells of the ship that the shot, or its backfire, sank.

---@class sea.Event
---@field by "me"|"enemy"
---@field kind "fires"|"reveals"
---@field shots? sea.Shot[] For "fires": the volley, in the order called.
---@field cell? sea.Cell For "reveals".

---What your seat knows. It is valid during the call that got it; `sea.copy` makes one to keep.
---@class sea.View
---@field rules sea.Rules
---@field seat "a"|"b"
---@field enemy table<sea.Cell, sea.Mark> Every cell of the enemy's grid.
---@field targets sea.Cell[] The "unknown" and "revealed" cells, in reading order.
---@field shots integer Cells you must still call in this volley. 0 outside `fire`.
---@field allowance integer Cells you may still call; above `shots` only when few are open.
---@field pending sea.Cell[] The cells called so far in this volley, in order.
---@field afloat integer[] Lengths of the enemy's ships afloat, longest first.
---@field sunk sea.Cell[][] The cells of each enemy ship sunk, in the order they sank.
---@field own table<sea.Cell, sea.Mark> Your grid as the enemy sees it.
---@field own_ships sea.Ship[] Longest first. Empty in `place`.
---@field own_mines sea.Cell[]
---@field history sea.Event[] Every volley and reveal so far.

---The table that a script returns.
---@class sea.Opponent
---@field name? string Default: the file's name.
---@field fire fun(view: sea.View): sea.Cell|sea.Cell[] One cell, or up to `view.allowance`.
---@field place? fun(view: sea.View): sea.Ship[]?, sea.Cell[]? Ships and mines; the rest is random.
---@field reveal? fun(view: sea.View): sea.Cell? An own ship's cell to give away; nil for any.

---@class sea.FleetOptions
---@field ships? sea.Ship[] Ships to keep.
---@field mines? sea.Cell[] Mines to keep.
---@field avoid? sea.Cell[] Cells that nothing new may lie on.

---Helpers for the grid and rules of the game being played.
---Those that take a view read its `enemy`, `afloat` and `sunk`, and count "pending" as "unknown".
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
---@param length integer
---@return sea.Cell[][] placements in reading order of their first cells, across before down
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
---@return table<sea.Cell, integer> cells for every cell, the layouts with a ship on it
---@return integer total under 2^40, all counts being shifted right alike; 0 if nothing fits
---@return boolean exact false for an estimate
---@nodiscard
function sea.odds(view, limit) end
