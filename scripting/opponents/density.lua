-- Shoots where the ships afloat have the most ways to lie.

-- Roughly how many ways another ship loses for each open cell that a place keeps empty.
local CROWDING = 1.6
-- A place that explains a hit counts this many times more, for each hit.
local HITS = { hit = 1000, revealed = 1000 }
-- How much of a place's weight is left once the volley has a shot at it.
local COVERED = 0.5
local SAMPLING = 500000

local OPEN, FOUND = { unknown = 1, revealed = 1 }, { hit = 1, revealed = 1 }
local STRUCK = { hit = 0, revealed = 0, shot = 0 }

---@type sea.Rules, boolean
local rules, sampled
---@type sea.Map?, sea.Map? What a place gains from each cell; and the hits that have a gain.
local gains, weighed

---With no sinkings told, a ship that is used up by some hits cannot explain others. So each hit's
---gain is nudged, at every move, towards that which gives the hit exactly one vote.
---@param view sea.View
---@return sea.Map
local function share_out_hits(view)
  local found, votes = sea.marked(view, FOUND), nil
  gains, weighed = (gains or sea.map(1)):add(found - (weighed or 0), 3), found
  gains = gains:at_least(1e-6):at_most(1e6)
  for _ = 1, 2 do
    votes = sea.votes(view, CROWDING, gains)
    gains = gains * (2 / ((votes - 1) * found + 2))
  end
  return votes
end

---@param view sea.View
---@return sea.Map
local function count_votes(view)
  if not rules then
    rules = view.rules
    -- Totals tie the ships to each other, unless each is named, and keeps no water clear.
    local named = rules.tells == "hits" and #sea.places(view) == #rules.fleet
    sampled = rules.totals and not (named and rules.touching == "any")
  end
  if sampled then
    local layouts, total = sea.odds(view, 0, SAMPLING)
    if total > 0 then
      return sea.map(layouts) / total
    end
  end
  if rules.tells == "nothing" then
    return share_out_hits(view)
  end
  return sea.votes(view, CROWDING, nil, sea.marked(view, HITS, 1))
end

---@param view sea.View
---@return sea.Cell[]
local function fire(view)
  local votes, open, volley = count_votes(view), sea.marked(view, OPEN), {}
  local shots, boosts, others = view.shots, nil, nil
  for shot = 1, shots do
    -- The search starts anywhere, so that ties do not always fall one way.
    local _, best = votes:max(open, math.random(#open))
    volley[shot] = best
    -- One shot is enough to find a ship, so the rest of a salvo looks elsewhere.
    if shot < shots then
      boosts = boosts or sea.marked(view, STRUCK, 1)
      others = others or votes - sea.votes(view, CROWDING, gains, boosts)
      open[best], boosts[best] = 0, boosts[best] * COVERED
      votes = others + sea.votes(view, CROWDING, gains, boosts)
    end
  end
  return volley
end

---@type sea.Opponent
return { fire = fire }
