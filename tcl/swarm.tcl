# Laser swarm: one scout, and every other drone in one pack that gathers in the middle and falls on what it finds.

# Whether a drone that is launched now should take a recon pod.
proc needsScout {assets} {
    dict for {id craft} $assets {
        if {[dict get $craft weapon] eq "recon"} {return 0}
    }
    return 1
}

proc gameturn {team assets sitrep} {
    watch $team $assets $sitrep
    set scoutless [needsScout $assets]
    dict for {id craft} [drones $assets] {
        if {[dict get $craft docked]} {
            order launch $id [list weapon [expr {$scoutless ? "recon" : "laser"}]]
            set scoutless 0
        } elseif {[dict get $craft weapon] eq "recon"} {
            scout $id $craft 0
        } else {
            strike $id $craft $sitrep {400 400}
        }
    }
    return $::orders
}
