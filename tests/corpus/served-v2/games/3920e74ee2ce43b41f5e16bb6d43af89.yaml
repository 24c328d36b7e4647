---
seabattle: 2
variant:
  name: Russian fleet
  description: "Ten ships, four of them one-cell boats."
  grid: 10x10
  fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "17201964061543134752"
players:
  a: {name: Kari}
  b:
    name: hunter
    script: 1939712a0f70ec5fceb00e1248d38cf00e76c538147c05d0d51eeb4dfbe487da
    api: 2
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      -- Hunts on a parity grid, then finishes the ship it has hit.

      local modules, loaded = {}, {}
      local function require(name)
        loaded[name] = loaded[name] or modules[name]()
        return loaded[name]
      end

      modules["tactics.game"] = function()
      -- What the rules mean for a shooter. They are read once, since a view builds its `rules` anew.

      ---@class tactics.Game
      ---@field rules sea.Rules
      ---@field straight boolean No ship can be bent.
      ---@field blind boolean A sinking is not told.
      ---@field salvo boolean

      ---@type tactics.Game?
      local game

      ---@param view sea.View
      ---@return tactics.Game
      return function(view)
        if not game then
          local rules = view.rules
          local straight = not rules.bent
          for _, ship in ipairs(rules.ships) do
            straight = straight and not ship.shape
          end
          local salvo = rules.salvo ~= false and rules.salvo ~= 1
          game = { rules = rules, straight = straight, blind = rules.tells == "nothing", salvo = salvo }
        end
        return game
      end
      end

      -- The script itself.

      local read_game = require("tactics.game")

      local DIRECTIONS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

      -- Which diagonals to hunt on. A fixed choice would tell the enemy where to hide.
      local shift = math.random(0, 675)

      ---The longest straight run of hits that `cell` would extend.
      ---@param view sea.View
      ---@param cell sea.Cell
      ---@return integer
      local function run_beside(view, cell)
        local x, y = sea.xy(cell)
        local longest = 0
        for _, direction in ipairs(DIRECTIONS) do
          local dx, dy, run = direction[1], direction[2], 0
          while view.enemy[sea.cell(x + dx * (run + 1), y + dy * (run + 1))] == "hit" do
            run = run + 1
          end
          longest = math.max(longest, run)
        end
        return longest
      end

      ---Where a sunk ship's cells are not told, marks as sunk the hits that must be its own. Where
      ---answers are pooled, takes the last volley that struck for all hits, unless it sank a ship.
      ---@param view sea.View
      local function interpret_marks(view)
        local rules = read_game(view).rules
        if rules.tells == "sinkings" or rules.tells == "hits" then
          for _, places in ipairs((select(2, sea.places(view)))) do
            for _, cell in ipairs(#places == places.count and places[1] or {}) do
              view.enemy[cell] = "sunk"
            end
          end
        end
        local leads = {}
        for _, event in ipairs(rules.totals and view.history or {}) do
          local highest = event.by == "me" and event.totals and event.totals[#event.totals]
          if highest and highest.answer ~= "miss" then
            leads = highest.answer == "hit" and event.shots or {}
          end
        end
        for _, shot in ipairs(leads) do
          view.enemy[shot.cell] = shot.answer == "shot" and "hit" or view.enemy[shot.cell]
        end
      end

      ---The cells that best continue a damaged or revealed ship. Empty if there is none.
      ---@param view sea.View
      ---@return sea.Cell[]
      local function finishing_shots(view)
        local best, longest = {}, 1
        for cell, mark in pairs(view.enemy) do
          if mark == "revealed" then
            return { cell }
          elseif mark == "hit" then
            for _, neighbour in ipairs(sea.neighbours(cell)) do
              local run = view.enemy[neighbour] == "unknown" and run_beside(view, neighbour) or 0
              if run > longest then
                best, longest = { neighbour }, run
              elseif run == longest then
                best[#best + 1] = neighbour
              end
            end
          end
        end
        return best
      end

      ---The open cells on every nth diagonal, which no ship of length n or more can avoid.
      ---Bent ships need every other one. One-cell boats avoid any pattern, so they are left for last.
      ---@param view sea.View
      ---@return sea.Cell[]
      local function hunting_shots(view)
        local spacing = 1
        for _, length in ipairs(view.afloat) do -- longest first
          spacing = length > 1 and length or spacing
        end
        spacing = read_game(view).straight and spacing or math.min(spacing, 2)
        local cells = {}
        for _, cell in ipairs(view.targets) do
          local x, y = sea.xy(cell)
          if (x + y + shift) % spacing == 0 then
            cells[#cells + 1] = cell
          end
        end
        return cells
      end

      ---@param view sea.View
      ---@return sea.Cell
      local function fire(view)
        interpret_marks(view)
        local cells = finishing_shots(view)
        if #cells == 0 then
          cells = hunting_shots(view)
        end
        if #cells == 0 then -- in a salvo, the whole pattern may be pending
          cells = view.targets
        end
        return cells[math.random(#cells)]
      end

      ---@type sea.Opponent
      return { api = 2, fire = fire }
events:
  - b places F3-I3 F1-H1 F9-H9 B1-B2 D3-D4 C10-D10 H5 A6 D6 C8
  - a places A1-D1 A4-A6 C6-C8 D3-D4 J7-J8 E8-F8 I4 G6 H8 H10
  - a fires A1 miss
  - b fires J3 miss
  - a fires B1 hit
  - b fires F9 miss
  - a fires C1 miss
  - b fires A4 hit
  - a fires D1 miss
  - b fires B4 miss
  - a fires E1 miss
  - b fires A3 miss
  - a fires F1 hit
  - b fires A5 hit
  - a hints
