# Bomber: two scouts, and a stream of bombs that are timed to go off on the enemy carrier. A pack of drones that comes
# near is rammed, since one blast destroys them all. Empty drones return for more.

# For each drone on a run, the turn in which its bomb is to arrive.
set arrivals {}
set lastArrival 0

proc bombRun {id craft} {
    set from [dict get $craft position]
    set place [dict get $::quarry position]
    if {![dict exists $::arrivals $id] || [dict get $::arrivals $id] <= $::turn} {
        # Far enough apart that one blast does not destroy the next bomb.
        set ::lastArrival [expr {max($::lastArrival + 3, $::turn + 20 + int([apart $from $place] / 6))}]
        dict set ::arrivals $id $::lastArrival
    }
    set steps [expr {[dict get $::arrivals $id] - $::turn}]
    lassign [offset $from $place] dx dy
    lassign [dict get $::quarry velocity] vx vy
    set wanted [list [expr {$dx / $steps + $vx}] [expr {$dy / $steps + $vy}]]
    if {$steps <= 8 && $steps * [apart $wanted [dict get $craft velocity]] < 0.5} {
        order bomb_release $id $steps
        dict unset ::arrivals $id
        # Sideways, to be clear of the blast: a bomb whose drone is lost is a dud.
        order maneuver $id [list thrust 1 heading [expr {atan2($dy, $dx) + 2}]]
    } else {
        reachVelocity $id $craft {*}$wanted
    }
}

# Steers for a collision, and sets the bomb off on the drone itself once the target is inside its blast.
proc ram {id craft contact} {
    lassign [offset [dict get $craft position] [dict get $contact position]] dx dy
    lassign [dict get $contact velocity] vx vy
    set gap [expr {sqrt($dx * $dx + $dy * $dy)}]
    if {$gap < 3.1} {return [order bomb_release $id 0]}
    reachVelocity $id $craft [expr {$vx + 6 * $dx / $gap}] [expr {$vy + 6 * $dy / $gap}]
}

# The nearest enemy drone that has company, or nothing.
proc pack {craft sitrep range} {
    set first [nearest $craft $sitrep drone $range]
    if {$first eq "" || [nearest [dict get $sitrep $first] [dict remove $sitrep $first] drone 3] eq ""} {return}
    return $first
}

proc gameturn {team assets sitrep} {
    watch $team $assets $sitrep
    set carrier [dict get $assets $team]
    set home [dict get $carrier position]
    set raid [pack $carrier $sitrep 150]
    set number 0
    dict for {id craft} [drones $assets] {
        set weapon [dict get $craft weapon]
        incr number
        if {[dict get $craft docked]} {
            if {$::turn == 1 && $number <= 2} {
                order launch $id {weapon recon}
            } elseif {$::quarry ne "" || $raid ne ""} {
                order launch $id {weapon bomb}
            }
        } elseif {$weapon eq "recon"} {
            scout $id $craft [expr {2 * $number - 1}]
        } elseif {$weapon eq "bomb" && $raid ne "" && $number > 9 && [apart [dict get $craft position] $home] < 150} {
            ram $id $craft [dict get $sitrep $raid]
        } elseif {$weapon eq "bomb" && $::quarry ne ""} {
            bombRun $id $craft
        } elseif {[apart [dict get $craft position] $home] <= 2} {
            order dock $id
        } elseif {[nearest $craft $sitrep carrier 60] eq ""} {
            flyTo $id $craft $home 6 0
        }
    }
    return $::orders
}
