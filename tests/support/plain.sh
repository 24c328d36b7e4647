# shellcheck shell=bash
# A small game whose every answer is known, for tests of plain mode. Source it after lib.sh.

# A 4x4 variant, and an opponent that hides at A3-A4 and C1 and fires in reading order.
tiny_game() {
    printf '%s\n' 'name: Tiny' 'grid: 4x4' 'fleet: [2, 1]' >tiny.yaml
    cat >steady.lua <<'LUA'
return {
  place = function(view)
    return { "A3-A4", "C1" }, view.rules.mines.count > 0 and { "D4" } or {}
  end,
  fire = function(view) return view.targets[1] end,
}
LUA
}

# play_tiny OPTION...: plays standard input, and saves in game.yaml.
play_tiny() {
    [[ -e tiny.yaml ]] || tiny_game
    seabattle play tiny.yaml --vs steady.lua --seed 1 --save game.yaml --force "$@"
}

# typing LINES OPTION...: the same, for lines with "|" between them. It must exit 0.
typing() {
    expect 0 play_tiny "${@:2}" < <(tr '|' '\n' <<<"$1")
}

# moves [SEAT]: the events of game.yaml, with "|" between them.
moves() {
    sed -n "s/^  - \(${1:-[ab]} .*\)/\1/p" game.yaml | paste -sd '|'
}
