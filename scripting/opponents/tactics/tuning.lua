-- The numbers that `admiral` plays by. tools/fit-admiral writes this file.

---A game draws one hider and one seeker. The other fields are those of tactics.Seeker.
---@class tactics.Mix
---@field covered number
---@field probed number
---@field jitter number The most that a cell is favoured at random, in units of the best chance.
---@field odds number That the enemy minds its berths, before any ship is sunk.
---@field hiders tactics.Habit[]
---@field seekers tactics.Habit[] What the enemy is expected to do.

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
    boats_salvo = { 122, 163, 62, -2, 30, -28, -51, -67, 26, -25, 0, 0, 0, 0, -60 },
    salvo = { 100, 100, 40, 10, 0, -20, -30, 0, 20, 30, 15, 0, 30, 0, -50 },
    totals = { 93, 136, 43, 17, 0, 0, 0, 0, 0, -20, -2, 0, 29, 0, 0 },
    blind = { 100, 105, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 },
  },
  mixes = {
    boats = {
      covered = 0.6,
      probed = 0.8,
      jitter = 2,
      odds = 0.757,
      hiders = {
        {
          long = { 1.2, 1, 1, 1, 1, 0.25 },
          short = { 0.85, 1, 1, 1, 1, 1.14 },
        },
        {
          long = { 1.2, 1, 1, 1, 1, 0.18 },
          short = { 0.85, 1, 1, 1, 1, 1.12 },
        },
        {
          long = { 1.2, 1, 1, 1, 1, 0.12 },
          short = { 0.85, 1, 1, 1, 1, 1.1 },
        },
      },
      seekers = {
        {
          long = { 1.09, 1.04, 1.03, 1.08, 1.07, 0.62 },
          short = { 0.502, 1.17, 0.972, 0.962, 0.94, 0.993 },
        },
        {
          long = { 1.08, 0.993, 1.04, 1.12, 1.07, 0.68 },
          short = { 0.492, 1.16, 0.978, 0.981, 0.973, 1 },
        },
      },
    },
    apart = {
      covered = 0.6,
      probed = 0.8,
      jitter = 0.3,
      odds = 1,
      hiders = {
        {
          long = { 1.2, 1.2, 1.2, 1, 1, 0.8 },
          short = { 1.2, 1.2, 1.2, 1, 1, 1 },
        },
      },
      seekers = {
        {
          long = { 1.2, 1.2, 1.2, 1, 1, 0.9 },
          short = { 1.2, 1.2, 1.2, 1, 1, 1 },
        },
      },
    },
    touching = {
      covered = 0.6,
      probed = 0.8,
      jitter = 0.3,
      odds = 1.17,
      hiders = {
        {
          long = { 2.3, 1.9, 1.5, 1.4, 1.1, 1 },
          short = { 2.2, 1.8, 1.4, 1, 1, 1 },
        },
      },
      seekers = {
        {
          long = { 1.49, 1.36, 1.21, 1.06, 1.04, 1 },
          short = { 1.51, 1.26, 1.05, 1, 0.981, 1 },
        },
        {
          long = { 1.49, 1.34, 1.17, 1.13, 1.04, 1 },
          short = { 1.59, 1.2, 0.981, 0.962, 1.01, 1 },
        },
        {
          long = { 1.55, 1.3, 1.13, 1.2, 1.03, 1 },
          short = { 1.54, 1.11, 0.977, 0.964, 1.01, 1 },
        },
      },
    },
    blind = {
      covered = 0.6,
      probed = 0.8,
      jitter = 0.2,
      odds = 0.953,
      hiders = {
        {
          long = { 1.12, 0.748, 0.791, 0.784, 0.734, 0.8 },
          short = { 0.85, 0.762, 0.691, 0.766, 0.724, 1.7 },
        },
      },
      seekers = {
        {
          long = { 1, 0.95, 0.95, 0.95, 0.95, 1 },
          short = { 1, 0.95, 0.9, 0.95, 0.9, 1.05 },
        },
      },
    },
    boats_salvo = {
      covered = 0.83,
      probed = 1.18,
      jitter = 0.8,
      odds = 1.05,
      hiders = {
        {
          long = { 0.76, 0.807, 0.507, 0.892, 0.841, 1.34 },
          short = { 1.02, 0.679, 0.819, 1.04, 0.956, 1.2 },
        },
        {
          long = { 0.709, 0.79, 0.492, 0.884, 0.829, 1.33 },
          short = { 0.977, 0.713, 0.794, 0.96, 0.922, 1.25 },
        },
        {
          long = { 0.75, 0.8, 0.5, 0.9, 0.85, 1.3 },
          short = { 1.1, 0.9, 0.7, 1, 1, 1.2 },
        },
      },
      seekers = {
        {
          long = { 0.766, 0.776, 0.79, 0.996, 0.967, 1.09 },
          short = { 0.785, 0.755, 0.749, 0.969, 0.97, 1.11 },
        },
        {
          long = { 0.72, 0.75, 0.79, 0.98, 0.967, 1.09 },
          short = { 0.777, 0.756, 0.737, 0.943, 0.955, 1.14 },
        },
      },
    },
    salvo = {
      covered = 0.7,
      probed = 1,
      jitter = 0.3,
      odds = 1,
      hiders = {
        {
          long = { 1, 1, 1, 1, 1, 1 },
          short = { 1, 1, 1, 1, 1, 1 },
        },
      },
      seekers = {
        {
          long = { 1, 1, 1, 1, 1, 1 },
          short = { 1, 1, 1, 1, 1, 1 },
        },
      },
    },
    totals = {
      covered = 0.855,
      probed = 1.16,
      jitter = 0.3,
      odds = 1.01,
      hiders = {
        {
          long = { 2.45, 2.52, 1.37, 1.28, 1.27, 1 },
          short = { 2.21, 2.44, 1.51, 1.1, 1.14, 1 },
        },
        {
          long = { 2.82, 2.87, 1.31, 1.46, 1.28, 1 },
          short = { 2.14, 2.75, 1.35, 1.15, 1.16, 1 },
        },
      },
      seekers = {
        {
          long = { 1.56, 1.54, 1.11, 1.07, 1.09, 1 },
          short = { 1.45, 1.49, 1.15, 1.04, 1.08, 1 },
        },
        {
          long = { 1.68, 1.69, 1.05, 1.15, 1.11, 1 },
          short = { 1.44, 1.6, 1.11, 1.07, 1.1, 1 },
        },
      },
    },
  },
}
