"""These are the announcer's ways to say the things that happen in most battles. The more often, the more ways."""

KILL_VERBS = {
    "blow": ("struck down", "beaten down", "finished off", "laid low", "overpowered", "demolished", "battered down"),
    "trample": ("trampled", "flattened", "crushed"),
    "bullets": ("gunned down", "cut down", "shot down", "riddled", "mowed down"),
    "shell": ("blasted", "knocked out", "blown apart", "stopped cold"),
    "rocket": ("blasted", "knocked out", "blown apart", "stopped cold"),
    "lob": ("shelled", "blasted"),
    "flame": ("burned up", "roasted"),
    "ray": ("blasted", "struck down"),
}
ANY_KILL_VERBS = ("destroyed", "felled", "wiped out")
KILLER = """
The {name} fell to the {other}! / The {other} got the {name}! / The {other} finished the {name}!
Score one for the {other}! / No mercy from the {other}! / A kill for the {other}! / Chalk one up to the {other}!
No match for the {other}! / Deadly work by the {other}! / A knockout for the {other}! / A victim of the {other}!
The {other} settled that! / The work of the {other}!
"""
OUR_LOSS = """
We have lost the {name}! / A black day for the {name}. / Farewell to the {name}. / Taps for the {name}.
The city mourns the {name}. / A last salute to the {name}. / Alas for the {name}! / It is all over for the {name}!
"""
THEIR_LOSS = """
That is the end of the {name}! / So much for the {name}! / Good riddance to the {name}! / Curtains for the {name}!
Scratch the {name}! / Lights out for the {name}! / So long to the {name}! / No tomorrow for the {name}!
"""
ANY_LOSS_BRIEFLY = "Done for! / That is that! / Wiped out! / Down and out! / Out of the fight! / Gone for good!"
OUR_LOSS_BRIEFLY = "A bitter loss! / One of ours! / A sad sight! / The Army pays! / What a blow! / Oh, the pity!"
THEIR_LOSS_BRIEFLY = "One menace fewer! / Good riddance! / One of theirs! / Got one! / Nice work, boys! / That got it!"
LAST_OF_OURS = """
The Army has nothing left to send. / And so the last defender is gone. / No one is left to hold the line.
The last of our guns is silent. / The streets belong to the monsters. / Who will save the city now?
That was the Army's last hope. / The defense is at an end.
"""
LAST_OF_THEIRS = """
And that was the last of them! / Not one of them is left! / The streets are clear at last! / Sound the all clear!
The nightmare is over! / You can come out now, folks! / The city can breathe again! / The menace is no more!
"""
ROUTED = """
Panic seizes the {name}! / It is all too much for the {name}! / No fight left in the {name}! / Fear grips the {name}!
Cold feet for the {name}! / Courage deserts the {name}! / That put a scare into the {name}!
The {name} cannot take it! / Terror takes hold of the {name}! / A bad case of nerves for the {name}!
The {name} would rather run! / That broke the {name}!
"""
RALLIED = """
There is fight left in the {name}! / Courage returns to the {name}! / No more running for the {name}!
A change of heart for the {name}! / Do not count out the {name}! / Back to the fray with the {name}!
"""
FLED = """
The {name}, running for dear life! / The last we shall see of the {name}! / The {name}, quitting the field!
A hasty exit for the {name}! / Farewell to the fleeing {name}! / Off and away with the {name}!
The {name} will not be back! / It is full retreat for the {name}! / The {name}, running for good!
"""
AIMING = """
Taking aim at the {other}! / A shot at the {other}! / The {name}, taking aim! / Drawing a bead on the {other}!
The target is the {other}! / Now for the {other}! / This one is for the {other}! / Over to the {name}!
A chance for the {name}! / Open fire on the {other}!
"""
FIRST_BLOOD = """
First blood to the {other}! / The {other} drew first blood! / The {other} opened the scoring!
The first damage is done by the {other}!
"""
FIRST_BLOOD_FROM_AFAR = "A long shot draws first blood! / First blood, from far away! / First blood, from afar!"
NEARLY_DEAD = """
Not much left of the {name}! / It looks bad for the {name}! / The {name}, barely hanging on!
The {name} cannot take much more! / It is touch and go for the {name}!
"""
HALF_BEATEN = """
The {name}, half beaten! / That one told on the {name}! / That took a lot out of the {name}!
Hard times for the {name}! / The {name} will remember that one!
"""
HEAVY_BLOW = """
A heavy {blow} {whom}! / A fearful {blow} {whom}! / A mighty {blow} {whom}! / What a {blow} {whom}!
A terrific {blow} {whom}! / A punishing {blow} {whom}! / That is some {blow} {whom}! / A real wallop {whom}!
"""
BLOW = """
A {blow} {whom}! / The {name}, hit by the {other}! / A clean {blow} {whom}! / The {name} felt that!
The {other} found the mark! / That stung the {name}!
"""
BLOW_FROM_AFAR = "A hit from afar! / A long shot finds the mark! / A clean hit from far away!"
