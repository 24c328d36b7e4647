# The program lists the candidates; see core/terminal/cli/command.h.
_seabattle() {
    local typed=${COMP_LINE:0:COMP_POINT} words candidate
    # Not COMP_WORDS, which is also split at each "=".
    read -ra words <<<"$typed"
    [[ $typed != *[[:space:]] ]] || words+=("")
    local current=${words[-1]}
    local before_equals=${current%"${current##*=}"}
    COMPREPLY=()
    while IFS=$'\t' read -r candidate _; do
        if [[ $candidate == :files ]]; then
            compopt -o filenames 2>/dev/null
            mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "${current##*=}")
        else
            COMPREPLY+=("${candidate#"$before_equals"}")
            [[ $candidate != *= ]] || compopt -o nospace 2>/dev/null
        fi
    done < <("$1" --complete "${words[@]:1}" 2>/dev/null)
}
complete -o default -F _seabattle seabattle
