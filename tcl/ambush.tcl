# Scout and ambush: three scouts search at once. The lasers stay hidden in the carrier, spring on whatever comes near,
# and set out only when the enemy carrier is found and no attack is on its way.

set scouts 3

proc gameturn {team assets sitrep} {
    watch $team $assets $sitrep
    set carrier [dict get $assets $team]
    set intruder [nearest $carrier $sitrep {drone bomb} 70]
    set attacking [expr {$::quarry ne "" && [nearest $carrier $sitrep drone 140] eq ""}]
    set number 0
    dict for {id craft} [drones $assets] {
        incr number
        if {[dict get $craft docked]} {
            if {$::turn == 1 && $number <= $::scouts} {
                order launch $id {weapon recon}
            } elseif {$intruder ne "" || $attacking || $::turn > 400} {
                order launch $id {weapon laser}
            }
        } elseif {[dict get $craft weapon] eq "recon"} {
            scout $id $craft $number
        } elseif {$intruder ne "" && [apart [dict get $craft position] [dict get $carrier position]] < 50} {
            set target [nearest $craft $sitrep {drone bomb} 1e9]
            engage $id $craft $target [dict get $sitrep $target]
        } else {
            strike $id $craft $sitrep [dict get $carrier position]
        }
    }
    return $::orders
}
