# The program lists the candidates; see core/terminal/cli/command.h.
function __seabattle_complete
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    for candidate in ($words[1] --complete $words[2..-1] "$current" 2>/dev/null)
        if test "$candidate" = :files
            __fish_complete_path "$current"
        else
            echo $candidate
        end
    end
end
complete -c seabattle -f -a '(__seabattle_complete)'
