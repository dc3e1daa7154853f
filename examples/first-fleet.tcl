# A first Droid Warz bot:  twinrig play droidwarz --bot first-fleet.tcl --bot still
proc gameturn {assets sitrep} {
    dict for {id seen} $sitrep {if {[dict get $seen class] eq "carrier"} {set enemy $id}}
    set orders {}
    dict for {id craft} $assets {
        set number [incr count]
        if {[dict get $craft docked] && $number <= 9} {
            lappend orders [list launch $id [list weapon recon thrust 0.02 heading [expr {0.785 * $number}]]]
        } elseif {[dict get $craft docked] && [info exists enemy]} {
            lappend orders [list launch $id {weapon laser}]
        } elseif {[dict get $craft class] eq "drone" && [info exists enemy]} {
            lassign "[dict get $sitrep $enemy position] [dict get $craft position] [dict get $craft velocity]" toX toY x y vx vy
            # Aim from where this drone will be in 15 steps, so that it brakes in time.
            set heading [expr {atan2($toY - $y - 15 * $vy, $toX - $x - 15 * $vx)}]
            lappend orders [list maneuver $id [list thrust 0.5 heading $heading]]
            if {[dict get $craft weapon] eq "laser"} {lappend orders [list fire $id $enemy]}
        }
    }
    return $orders
}
