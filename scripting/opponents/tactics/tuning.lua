-- The numbers that `admiral` plays by.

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
      hiders = {
        { long = { 1, 1, 1, 1, 1, 0.2 }, short = { 1, 1, 1, 1, 1, 1 } },
      },
      seekers = {
        { long = { 1, 1, 1, 1, 1, 0.6 }, short = { 1, 1, 1, 1, 1, 1 }, odds = 0.5, jitter = 0.3 },
      },
    },
    apart = {
      covered = 0.6,
      probed = 0.8,
      hiders = {
        { long = { 1, 1, 1, 1, 1, 0.8 }, short = { 1, 1, 1, 1, 1, 1 } },
      },
      seekers = {
        { long = { 1, 1, 1, 1, 1, 0.8 }, short = { 1, 1, 1, 1, 1, 1 }, odds = 0.5, jitter = 0.2 },
      },
    },
    touching = {
      covered = 0.6,
      probed = 0.8,
      hiders = {
        { long = { 1.5, 1.3, 1.3, 1, 1, 1 }, short = { 1, 1, 1, 1, 1, 1 } },
      },
      seekers = {
        { long = { 1.5, 1.3, 1.3, 1, 1, 1 }, short = { 1, 1, 1, 1, 1, 1 }, odds = 0.5, jitter = 0.2 },
      },
    },
    boats_salvo = {
      covered = 0.6,
      probed = 0.8,
      hiders = {
        { long = { 1, 1, 1, 1, 1, 0.2 }, short = { 1, 1, 1, 1, 1, 1 } },
      },
      seekers = {
        { long = { 1, 1, 1, 1, 1, 0.6 }, short = { 1, 1, 1, 1, 1, 1 }, odds = 0.5, jitter = 0.3 },
      },
    },
    apart_salvo = {
      covered = 0.6,
      probed = 0.8,
      hiders = {
        { long = { 1, 1, 1, 1, 1, 0.8 }, short = { 1, 1, 1, 1, 1, 1 } },
      },
      seekers = {
        { long = { 1, 1, 1, 1, 1, 0.8 }, short = { 1, 1, 1, 1, 1, 1 }, odds = 0.5, jitter = 0.2 },
      },
    },
    touching_salvo = {
      covered = 0.6,
      probed = 0.8,
      hiders = {
        { long = { 1.5, 1.3, 1.3, 1, 1, 1 }, short = { 1, 1, 1, 1, 1, 1 } },
      },
      seekers = {
        { long = { 1.5, 1.3, 1.3, 1, 1, 1 }, short = { 1, 1, 1, 1, 1, 1 }, odds = 0.5, jitter = 0.2 },
      },
    },
  },
}
