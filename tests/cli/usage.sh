#!/usr/bin/env bash
# Help, wrong usage, the man page and completions.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

COMPLETIONS=$ROOT/tools/packaging/completions

test_every_command_has_help_with_an_example_and_a_place_in_the_man_page() {
    local commands command words option
    mapfile -t commands < <(grep -hA1 '^const cli_command' "$ROOT"/core/terminal/cli/commands/*.c |
        grep -oP '\.name = "\K[^"]+')
    ((${#commands[@]} > 15))
    groff -man -Tutf8 -P-cbou -rLL=200n -k "$BUILD/seabattle.1" >manual
    seabattle --help >overview
    for command in "${commands[@]}"; do
        has overview "  $command "
        read -ra words <<<"$command"
        expect 0 seabattle "${words[@]}" --help
        grep -A1 '^Example:' stdout | grep -q seabattle
        same "$(awk 'length > 80' stdout)" ""
        matches manual "^ +$command( |$)"
        while read -r option _; do
            has manual "$option"
        done < <(grep '^  --' stdout)
    done
}

test_wrong_usage_exits_2_and_suggests() {
    expect 2 seabattle paly
    has stderr "'play'"
    expect 2 seabattle play --sede 1
    has stderr "--seed"
    expect 2 seabattle play --see 1
    expect 2 seabattle verify -- --json
    has stderr "--json: cannot"
    expect 2 seabattle play --seed
    has stderr "--seed needs a value"
    expect 2 seabattle play --plain=yes
    has stderr "--plain takes no value"
    expect 2 seabattle play --seed -1
    expect 2 seabattle play --memory lots
    expect 2 seabattle play --lang tlh
    expect 2 seabattle play one two
    expect 2 seabattle verify
    expect 2 seabattle bot
    expect 2 seabattle
    same "$(cat stdout)" ""
    [[ ! -e data ]]
}

test_arguments_cannot_reach_the_terminal_as_controls() {
    expect 2 seabattle $'\e[2Jx'
    lacks stderr $'\e'
    expect 2 seabattle replay $'\e[2Jx'
    lacks stderr $'\e'
}

test_a_failed_write_of_results_is_a_failure() {
    local status=0
    seabattle variants >/dev/full 2>stderr || status=$?
    same "$status" 2
    has stderr "No space left"
}

bash_offers() (
    trap - ERR
    # shellcheck source=../../tools/packaging/completions/seabattle.bash
    source "$COMPLETIONS/seabattle.bash"
    COMP_LINE=$1 COMP_POINT=${#1}
    _seabattle seabattle
    echo "${COMPREPLY[*]}"
)

test_bash_completes() {
    touch hull.lua
    same "$(bash_offers 'seabattle ver')" verify
    same "$(bash_offers 'seabattle bo')" bot
    same "$(bash_offers 'seabattle bot ')" "ask bench check exploit list new"
    same "$(bash_offers 'seabattle play --seed 3 morsk')" morskoj-boj
    same "$(bash_offers 'seabattle play --vs hu')" "hunter hull.lua human"
    same "$(bash_offers 'seabattle play --vs=hun')" hunter
    same "$(bash_offers 'seabattle play --set gr')" grid=
    same "$(bash_offers 'seabattle match russian random hunter adm')" admiral
    same "$(bash_offers 'seabattle verify --re')" --rerun
}

test_fish_completes() {
    touch hull.lua
    fish --no-config -c "source '$COMPLETIONS/seabattle.fish'; complete -C 'seabattle play --vs hu'" >offers
    same "$(cut -f1 offers | sort | xargs)" "hull.lua human hunter"
}

test_zsh_completes() {
    mkdir functions
    cp "$COMPLETIONS/seabattle.zsh" functions/_seabattle
    touch hull.lua
    cat >type.zsh <<'SCRIPT'
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'fpath=(functions $fpath); autoload compinit; compinit -u -D; seabattle_args() { print -r "<$*>" }'
zpty -w shell $'seabattle pl\tmorsk\t--se\x74 gr\t9 --vs hul\t\C-a\C-[dseabattle_args'
zpty -w shell exit
zpty -r shell
SCRIPT
    EDITOR='' VISUAL='' TERM=xterm expect 0 timeout 120 zsh type.zsh
    has stdout "<play morskoj-boj --set grid=9 --vs hull.lua>"
}

test_a_rule_given_as_an_option_suggests_set() {
    expect 2 seabattle play --salvo
    has stderr '--set salvo=true'
    expect 2 seabattle play --salvo ships
    has stderr '--set salvo=ships'
    expect 2 seabattle play --salvo russian
    has stderr '--set salvo=VALUE'
    expect 2 seabattle match russian hunter random --grid 8
    has stderr '--set grid=8'
    expect 2 seabattle bot bench hunter --shoot-again=yes
    has stderr '--set shoot_again=yes'
    expect 2 seabattle play --set grid=5
    has stderr '7x7'
}

run_tests
