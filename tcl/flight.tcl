# What the bundled doctrines share. Each is loaded after this file, and adds its commands to ::orders.

# A recon pod that visits these sees all of the field where a carrier can start.
set patrol {{400 400} {220 220} {580 220} {580 580} {220 580} {400 400} {690 400} {400 690} {110 400} {400 110}}
set accelerations {laser 0.25 bomb 0.2 recon 0.3 none 0.3}
set turn 0
set waypoints {}
# Where an enemy carrier was last seen, as its entry in the sitrep.
set quarry {}

proc order {args} {lappend ::orders $args}

proc offset {from to} {
    lassign $from x y
    lassign $to toX toY
    list [expr {$toX - $x}] [expr {$toY - $y}]
}

proc apart {from to} {
    lassign [offset $from $to] dx dy
    expr {sqrt($dx * $dx + $dy * $dy)}
}

# The id of the nearest contact of one of these classes within range, or nothing.
proc nearest {craft sitrep classes range} {
    set found {}
    dict for {id contact} $sitrep {
        set gap [apart [dict get $craft position] [dict get $contact position]]
        if {[dict get $contact class] in $classes && $gap < $range} {lassign [list $id $gap] found range}
    }
    return $found
}

# Begins a turn: notes the nearest enemy carrier, and gives both turrets the most pressing target.
proc watch {team assets sitrep} {
    incr ::turn
    set ::orders {}
    set carrier [dict get $assets $team]
    set enemy [nearest $carrier $sitrep carrier 1e9]
    if {$enemy ne ""} {
        set ::quarry [dict get $sitrep $enemy]
    } elseif {$::quarry ne ""} {
        dict for {id craft} $assets {
            if {[apart [dict get $craft position] [dict get $::quarry position]] < 10} {
                set ::quarry {}
                break
            }
        }
    }
    set target [nearest $carrier $sitrep bomb 40]
    if {$target eq ""} {set target [nearest $carrier $sitrep {drone carrier} 100]}
    if {$target ne ""} {foreach turret {1 2} {order fire $team $target}}
}

proc reachVelocity {id craft vx vy} {
    lassign [offset [dict get $craft velocity] [list $vx $vy]] dx dy
    set thrust [expr {sqrt($dx * $dx + $dy * $dy) / [dict get $::accelerations [dict get $craft weapon]]}]
    order maneuver $id [list thrust $thrust heading [expr {atan2($dy, $dx)}]]
}

# Flies at up to `speed`, and brakes so as to stop `short` km before `place`.
proc flyTo {id craft place speed short} {
    lassign [offset [dict get $craft position] $place] dx dy
    set gap [expr {max(0.001, sqrt($dx * $dx + $dy * $dy))}]
    set speed [expr {min($speed, sqrt(0.35 * max(0.0, $gap - $short)))}]
    reachVelocity $id $craft [expr {$speed * $dx / $gap}] [expr {$speed * $dy / $gap}]
}

# Patrols from waypoint number `first`, and then keeps an enemy carrier in sight from beyond its turrets.
proc scout {id craft first} {
    if {$::quarry ne ""} {return [flyTo $id $craft [dict get $::quarry position] 7 150]}
    if {![dict exists $::waypoints $id]} {dict set ::waypoints $id $first}
    set place [lindex $::patrol [expr {[dict get $::waypoints $id] % [llength $::patrol]}]]
    if {[apart [dict get $craft position] $place] < 40} {dict incr ::waypoints $id}
    flyTo $id $craft $place 7 0
}

# Turns the nose to a contact and fires, with the thrust that best brings it to 5 km.
proc engage {id craft target contact} {
    lassign [offset [dict get $craft position] [dict get $contact position]] dx dy
    lassign [offset [dict get $contact velocity] [dict get $craft velocity]] vx vy
    set gap [expr {max(0.001, sqrt($dx * $dx + $dy * $dy))}]
    set closing [expr {($vx * $dx + $vy * $dy) / $gap}]
    order maneuver $id [list thrust [expr {($gap - 5) / 3 - 2 * $closing}] heading [expr {atan2($dy, $dx)}]]
    order fire $id $target
}

# A laser drone's attack: it fights what is near, and otherwise makes for the enemy carrier, or for `rally`.
proc strike {id craft sitrep rally} {
    set target [nearest $craft $sitrep carrier 25]
    if {$target eq ""} {set target [nearest $craft $sitrep {drone bomb} 20]}
    if {$target ne ""} {return [engage $id $craft $target [dict get $sitrep $target]]}
    flyTo $id $craft [expr {$::quarry eq "" ? $rally : [dict get $::quarry position]}] 6 5
}

# The ids of the drones, each with its entry.
proc drones {assets} {
    dict filter $assets script {id craft} {expr {[dict get $craft class] eq "drone"}}
}
