# Runs one player's script in a safe interpreter: tclsh host.tcl SECONDS SEED
#
# The first line on stdin is the script, as base64. Each later one is the list {team assets sitrep}, and is answered
# on stdout with a line of JSON: the commands as arrays of words, or {"error": MESSAGE}. Each shape that the script
# draws is a line before that. Nothing that comes from the script is ever evaluated here.

lassign $argv seconds seed
set longestAnswer 50000
# Of a line: more than twinrig shows, and few enough to write as one line of JSON.
set mostCoordinates 2000
foreach channel {stdin stdout stderr} {fconfigure $channel -encoding utf-8 -translation lf}

proc quoted {text} {
    return \"[string map $::escapes $text]\"
}
set escapes {\\ \\\\ \" \\\"}
for {set code 0} {$code < 32} {incr code} {lappend escapes [format %c $code] [format {\u%04x} $code]}

# Whichever channel the script names, its words go to its log.
proc log {args} {
    if {[llength $args] < 1 || [llength $args] > 3} {
        error {wrong # args: should be "puts ?-nonewline? ?channelId? string"}
    }
    set ending [expr {[llength $args] > 1 && [lindex $args 0] eq "-nonewline" ? "" : "\n"}]
    puts -nonewline stderr [lindex $args end]$ending
}

# A place is written as JSON only once it is known to be two finite numbers.
proc place {x y} {
    foreach value [list $x $y] {
        if {![string is double -strict $value] || [catch {expr {abs($value) < 1e9}} near] || !$near} {return null}
    }
    format {[%.2f,%.2f]} $x $y
}

proc draw {kind args} {
    if {$kind eq "line" && [llength $args] == 1} {set args [lindex $args 0]}
    set count [llength $args]
    if {$kind eq "point" && $count == 2} {
        set shape "\"point\":[place {*}$args]"
    } elseif {$kind eq "line" && $count >= 4 && $count % 2 == 0} {
        set shape "\"line\":\[[join [lmap {x y} [lrange $args 0 $::mostCoordinates-1] {place $x $y}] ,]\]"
    } elseif {$kind eq "label" && $count == 3} {
        set shape "\"label\":[quoted [string range [lindex $args 2] 0 999]],\"at\":[place {*}[lrange $args 0 1]]"
    } else {
        error {should be "draw point x y", "draw line x y x y ?x y ...?" or "draw label x y text"}
    }
    puts "{\"draw\":{$shape}}"
}

proc timed {script} {
    if {$::seconds > 0} {
        set deadline [expr {[clock milliseconds] + entier(1000 * $::seconds)}]
        interp limit player time -seconds [expr {$deadline / 1000}] -milliseconds [expr {$deadline % 1000}]
    }
    player eval $script
}

proc answer {commands} {
    if {[string length $commands] > $::longestAnswer} {
        error "gameturn returned over $::longestAnswer characters"
    }
    if {![string is list $commands]} {error "gameturn did not return a list"}
    set arrays [lmap command $commands {
        if {![string is list $command]} {set command [list $command]}
        string cat \[ [join [lmap word $command {quoted $word}] ,] \]
    }]
    puts \[[join $arrays ,]\]
    flush stdout
}

# Tcl gives the line of an error only in the body of a command, hence the eval.
proc loadScript {script} {
    if {![catch {timed [list eval $script]} message details]} return
    set stack [dict get $details -errorinfo]
    if {[regexp {^(.*)\n +\("eval" body line (\d+)\)} $stack -> stack line]} {set message "line $line: $message"}
    error $message $stack
}

proc play {} {
    interp create -safe player
    interp alias player puts {} log
    interp alias player draw {} draw
    player eval [list proc flush {channel} {}]
    player eval [list ::tcl::mathfunc::srand $::seed]

    loadScript [encoding convertfrom utf-8 [binary decode base64 [gets stdin]]]
    if {[timed {info procs ::gameturn}] eq ""} {error "the script defines no procedure gameturn"}
    set parameters [timed {info args ::gameturn}]
    if {[llength $parameters] < 2 && $parameters ne "args"} {
        error "gameturn must take {assets sitrep} or {team assets sitrep}"
    }
    set skipped [expr {[llength $parameters] < 3}]
    while {[gets stdin line] >= 0} {
        answer [timed [list gameturn {*}[lrange $line $skipped end]]]
    }
}

if {[catch play message details]} {
    # The script's own frames end where ours begin.
    set ourFrames {\n +(\(procedure "loadScript"|(invoked from within|while executing)\n"(gameturn |player eval|error "(gameturn|the script) )).*}
    regsub $ourFrames [dict get $details -errorinfo] {} stack
    puts stderr [string range $stack 0 3000]
    puts "{\"error\":[quoted [string range $message 0 300]]}"
}
