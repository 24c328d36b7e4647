-- Turns scores into chances, so that the best choice is likeliest and no choice is certain.

---Each unit of score makes a choice about e times as likely. `math.exp` would differ between
---machines, so this takes the 16th power of 1 + score / 16.
---@param scores sea.Map|sea.Weights
---@param allowed sea.Map|sea.Weights 1 for each choice that may be made, and else 0.
---@return any # like `scores`; they sum to 1, unless nothing is allowed
return function(scores, allowed)
  -- The best is taken away first, so that its weight is the same however large the scores are.
  local weights = ((scores - scores:max(allowed)):add(16):at_least(0) * allowed):power(16)
  return weights * (1 / (weights:sum() + 1e-300))
end
