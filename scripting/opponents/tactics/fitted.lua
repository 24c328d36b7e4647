-- The numbers that `admiral` plays to win by. tools/fit-admiral refits a table from where it is.

---@class tactics.Fit
---@field own tactics.Habit
---@field rows table<string, table<string, number>> As in tactics.Aim.

---@type table<string, tactics.Fit>
local fitted = {}

fitted.boats = {
  own = {
    { -0.61, 0.08, 0.11, -0.01, 0.01, 0.05, 0.01, 0.01, -0.1, -0.05 },
    { 0.14, -0.25, 0.26, -0.04, -0.24, -1.11, -0.89, -0.85, -0.82, 0 },
    { 0.78, 0.37, -0.23, -0.18, 0.24, -0.91, -0.79, -0.89, -0.56, 0 },
    { 0.21, 0.3, -0.13, -0.1, 0, -0.33, -0.32, -0.35, -0.24, 0 },
  },
  rows = {
    wounded = { chance = 28, wound = 110, sinks = 145, shortest = 76, clears = 56, spared = -76,
      spoils = -98, overlap = 15, corner = -31, unpassed = 40, free_sides = -26, room = 61 },
    many = { chance = 67, shortest = -47, clears = 39, spared = -29, busy = 29,
      open_sides = -24, corner = -4, rim = -5, unpassed = 36, room = 62 },
    two = { chance = 64, shortest = 121, clears = 60, overlap = -87, corner = -4, rim = -2,
      unpassed = 30, free_sides = -34, room = 84 },
    any = { chance = 37, shortest = 133, clears = 53, overlap = -70, open_sides = 16,
      corner = -3, rim = -3, unpassed = 14, free_sides = -39, room = 51 },
    boats = { chance = 20, corner = -3, rim = -2, unpassed = 63, free_sides = -16 },
  },
}

fitted.apart = {
  own = {
    {},
    { 0.43, 0.03, -0.09, -0.12, 0.01, -0.39, -0.08, -0.1, 0.09, 0 },
    { 0.52, 0.03, 0.04, 0.02, -0.18, -0.01, 0.12, -0.07, -0.11, 0 },
    { -0.01, 0, -0.06, -0.07, -0.49, -0.09, -0.07, -0.17, -0.19, 0 },
  },
  rows = {
    wounded = { chance = 42, wound = 167, sinks = 120, shortest = -27, clears = 115,
      spared = -96, spoils = -42, overlap = 29, busy = 6, open_sides = 89, corner = 7,
      rim = 25, unpassed = 16 },
    many = { chance = 88, spared = -50, overlap = 71, open_sides = 110, plan = 53, corner = 2,
      rim = -7, unpassed = -15, free_sides = -133, room = 19 },
    two = { chance = 55, shortest = 20, spared = -38, overlap = 53, busy = 20, open_sides = 70,
      plan = 103, corner = -13, rim = -9, unpassed = 9, free_sides = -111 },
    any = { chance = 56, shortest = -23, clears = -24, overlap = 29, open_sides = 98, plan = 107,
      corner = 9, rim = 6, unpassed = 21, free_sides = -136, room = 16 },
  },
}

fitted.touching = {
  own = {
    {},
    { 0.47, 0.26, -0.02, 0.08, -0.35, -0.52, -0.46, 0.08, 0.02, 0.03 },
    { 0.1, -0.15, -0.37, -0.08, -0.44, -1.4, -1.21, -0.06, 0, -0.07 },
    { 0.35, 0.89, -0.16, -0.34, 0.07, -0.29, -0.62, -0.02, -0.01, 0.09 },
  },
  rows = {
    wounded = { chance = 85, wound = 90, sinks = 136, shortest = 25, clears = 122, spared = -88,
      spoils = -55, open_sides = 138, plan = 48, corner = 43, rim = 36, unpassed = 30,
      free_sides = 4, room = -37 },
    many = { chance = 117, spared = -41, busy = -23, open_sides = 174, corner = 45, rim = 52,
      unpassed = 28, room = 37 },
    two = { chance = 44, shortest = 38, clears = -29, spared = -43, open_sides = 109, plan = 92,
      corner = -4, rim = -27, unpassed = 44, free_sides = -81, room = -88 },
    any = { chance = 101, shortest = 56, open_sides = 74, plan = 97, corner = 47, rim = 12,
      unpassed = 54, free_sides = -87, room = -71 },
  },
}

fitted.salvo = {
  own = {
    { -0.06, -0.37, -0.35, 0.04, 0.44, -0.12, -0.1, 0.13, -0.02, -0.07 },
    { -0.12, -0.37, -0.17, 0.16, -0.12, 0.16, -0.12, 0.03, -0.04, -0.22 },
    { -0.79, -0.19, 0.11, -0.14, 0.08, 0.31, -0.23, -0.25, 0.06, -0.16 },
    { -0.1, 0.09, -0.16, -0.06, 0.33, 0.14, 0.18, 0.06, 0.14, 0.28 },
  },
  rows = {
    wounded = { chance = 10, wound = 115, sinks = 0, shortest = -112, clears = 104, spared = -94,
      spoils = -52, overlap = 24, busy = 52, open_sides = -79, corner = 20, rim = -64,
      unpassed = 31, free_sides = -75, room = 95 },
    many = { chance = 161, shortest = -125, clears = -24, spared = -53, spoils = -24,
      beside = -38, corner = 1, rim = -21, unpassed = 114, free_sides = -7, room = 39 },
    two = { chance = 21, clears = 70, spared = -28, spoils = -23, overlap = -148, busy = 117,
      open_sides = 25, corner = -15, rim = -67, unpassed = 22, free_sides = -104, room = 28 },
    any = { chance = 44, shortest = 22, spared = -40, overlap = -119, busy = 210,
      open_sides = 9, beside = -29, corner = -2, rim = -29, unpassed = 73, free_sides = -93,
      room = 60 },
    boats = { chance = 74, clears = -67, beside = -7, corner = -12, rim = -7, unpassed = 73,
      free_sides = -59, room = 75 },
  },
}

return fitted
