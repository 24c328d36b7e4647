-- The numbers that `admiral` plays by. tools/fit-admiral writes this file.

---@class tactics.Expectation : tactics.Habit
---@field odds number That the enemy has this habit, before any ship is sunk.

---A game draws one hider and one seeker. The other fields are those of tactics.Seeker.
---@class tactics.Mix
---@field covered number
---@field probed number
---@field jitter number The most that a cell is favoured at random, in units of the best chance.
---@field hiders tactics.Habit[]
---@field seekers tactics.Expectation[]

---@type { rows: table<string, number[]>, mixes: table<string, tactics.Mix> }
return {
  rows = {
    boats_wounded = { 74, 130, 108, 94, -23, -43, -62, 0, 35, 34, 0, 0, 0, 0, 0 },
    boats_alone = { 124, 0, 0, 0, 23, 0, 0, 0, 0, -4, 0, 0, 0, 0, 0 },
    boats_few = { 38, 0, 0, 101, 92, 11, 0, -143, 54, -21, 0, 0, 0, 0, 0 },
    boats_many = { 94, 0, 0, -60, 72, -70, 0, -103, 167, 15, 0, 0, 0, 0, 0 },
    apart_wounded = { 28, 135, 150, 0, 105, -75, -47, 0, 20, 35, 13, -15, 15, 55, 0 },
    apart_one = { 82, 0, 0, 0, 0, 0, 0, 0, 43, 21, 10, 0, 68, 0, 0 },
    apart_two = { 48, 0, 0, 48, 16, -18, 0, 0, 17, 36, 30, 7, 85, 15, 0 },
    apart_many = { 80, 0, 0, 15, -8, -27, 0, 0, 24, 68, 18, 0, 30, 25, 0 },
    touching_wounded = { 161, 111, 37, 62, 0, 0, 0, 0, 58, 73, 39, -31, 45, 112, 0 },
    touching_one = { 144, 0, 0, 0, 0, 0, 0, 0, -7, 26, 6, 0, 40, 0, 0 },
    touching_two = { 61, 0, 0, 59, 0, 0, 0, 0, 0, 40, 10, 0, 65, 15, 0 },
    touching_many = { 122, 0, 0, 8, 0, 0, 0, 0, -22, 66, 30, 12, 70, 18, 0 },
    boats_salvo = { 100, 100, 40, 10, 30, -20, -30, -30, 30, 10, 0, 0, 0, 0, -50 },
    apart_salvo = { 100, 100, 40, 10, 0, -20, -30, 0, 20, 30, 15, 0, 30, 0, -50 },
    touching_salvo = { 100, 100, 30, 10, 0, 0, 0, 0, 0, 30, 15, 0, 30, 0, 0 },
  },
  mixes = {
    boats = {
      covered = 0.6,
      probed = 0.8,
      jitter = 0.3,
      hiders = {
        {
          long = { 1, 1, 1, 1, 1, 1 },
          short = { 1, 1, 1, 1, 1, 1 },
        },
        {
          long = { 0.951, 1.05, 0.949, 0.845, 0.982, 0.87 },
          short = { 0.938, 1.16, 0.821, 0.869, 1.13, 0.997 },
        },
        {
          long = { 1.13, 1.01, 0.85, 0.85, 0.949, 0.789 },
          short = { 1.11, 1.16, 0.702, 0.825, 1.1, 1.01 },
        },
        {
          long = { 1.31, 1.08, 0.84, 0.83, 0.963, 0.711 },
          short = { 1.22, 1.29, 0.626, 0.822, 1.03, 1.02 },
        },
      },
      seekers = {
        {
          long = { 1, 1, 1, 1, 1, 1 },
          short = { 1, 1, 1, 1, 1, 1 },
          odds = 1,
        },
        {
          long = { 0.872, 1.12, 0.988, 0.88, 0.943, 1.2 },
          short = { 0.845, 1.15, 0.924, 0.879, 1.07, 0.972 },
          odds = 1.05,
        },
        {
          long = { 0.991, 1.13, 0.914, 0.849, 0.915, 1.21 },
          short = { 0.838, 1.14, 0.877, 0.875, 1.06, 1.06 },
          odds = 1.03,
        },
        {
          long = { 1, 1.17, 0.918, 0.833, 0.941, 1.57 },
          short = { 0.881, 1.23, 0.882, 0.886, 1.04, 1.18 },
          odds = 1.02,
        },
      },
    },
    apart = {
      covered = 0.6,
      probed = 0.8,
      jitter = 0.2,
      hiders = {
        {
          long = { 1, 1, 1, 1, 1, 0.8 },
          short = { 1, 1, 1, 1, 1, 1 },
        },
      },
      seekers = {
        {
          long = { 1, 1, 1, 1, 1, 0.8 },
          short = { 1, 1, 1, 1, 1, 1 },
          odds = 0.5,
        },
      },
    },
    touching = {
      covered = 0.6,
      probed = 0.8,
      jitter = 0.2,
      hiders = {
        {
          long = { 1.5, 1.3, 1.3, 1, 1, 1 },
          short = { 1, 1, 1, 1, 1, 1 },
        },
      },
      seekers = {
        {
          long = { 1.5, 1.3, 1.3, 1, 1, 1 },
          short = { 1, 1, 1, 1, 1, 1 },
          odds = 0.5,
        },
      },
    },
    boats_salvo = {
      covered = 0.6,
      probed = 0.8,
      jitter = 0.3,
      hiders = {
        {
          long = { 1, 1, 1, 1, 1, 0.2 },
          short = { 1, 1, 1, 1, 1, 1 },
        },
      },
      seekers = {
        {
          long = { 1, 1, 1, 1, 1, 0.6 },
          short = { 1, 1, 1, 1, 1, 1 },
          odds = 0.5,
        },
      },
    },
    apart_salvo = {
      covered = 0.6,
      probed = 0.8,
      jitter = 0.2,
      hiders = {
        {
          long = { 1, 1, 1, 1, 1, 0.8 },
          short = { 1, 1, 1, 1, 1, 1 },
        },
      },
      seekers = {
        {
          long = { 1, 1, 1, 1, 1, 0.8 },
          short = { 1, 1, 1, 1, 1, 1 },
          odds = 0.5,
        },
      },
    },
    touching_salvo = {
      covered = 0.6,
      probed = 0.8,
      jitter = 0.2,
      hiders = {
        {
          long = { 1.5, 1.3, 1.3, 1, 1, 1 },
          short = { 1, 1, 1, 1, 1, 1 },
        },
      },
      seekers = {
        {
          long = { 1.5, 1.3, 1.3, 1, 1, 1 },
          short = { 1, 1, 1, 1, 1, 1 },
          odds = 0.5,
        },
      },
    },
  },
}
