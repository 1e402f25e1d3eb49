"""These are the captain's words for a battle's opening, its turning point and its ending."""

from matinee.scenes.timeline.wording import templates

_TEXTS = {
    "rises": """
        Captain's log. The bones are gathering. It is the {name}.
        Captain's log. We came for wrecks, and found the {name}.
        Captain's log. Among dead ships, the {name} is waking. / Captain's log. The stories of the {name} are true.
        Captain's log. Something stirs out there. It is the {name}. / Captain's log. We have disturbed the {name}.
        Captain's log. Drifting bones have become the {name}. / Captain's log. The {name} is taking shape before us.
        Captain's log. We are not alone here. The {name} has risen.
        Captain's log. I have now seen the {name} with my own eyes.
        Captain's log. This graveyard belongs to the {name}.
    """,
    "introduce:ship": """
        The {name} goes to red alert. / {name}, to battle stations. / I command the {name}.
        The {name} will stand and fight. / All hands, this is the {name}. / The {name} is cleared for action.
        I am taking the {name} in. / Our {name} must face it. / It is up to our {name}. / The {name} stands ready.
        Sound the alarm on the {name}. / I put my trust in the {name}.
    """,
    "introduce:dracolich": "It has seen us. / We have a hostile contact. / There is our enemy.",
    "also:dracolich": "And it is not alone. / It has brought company. / Sensors show another.",
    "approach:dracolich": """
        It is coming for us. / Here it comes. / It is closing fast. / It heads straight at us.
        It is bearing down on us. / The range is dropping. / It has our scent. / It grows on the screen.
        It means to reach us. / Stand by. It is coming. / It sweeps in toward us. / It is hunting us.
        It draws nearer. / It is making its run. / It comes on without fear. / I do not like how near it is.
        It is eating up the distance. / Steady, all. It approaches. / We are its prey.
    """,
    "approach:ship": """
        We are closing the range. / We are going in. / Helm, take us nearer. / Short range suits our guns.
        I have ordered us in. / We move to meet it. / We take the fight to it. / Steady as she goes.
        We press in on it. / We are on an attack run. / I want a better shot. / We narrow the gap.
        Ahead, toward the enemy.
    """,
    "turning point:ship": """
        Now we have the better of it. / The fight has turned our way. / I believe we can win this.
        The advantage is ours.
    """,
    "turning point:dracolich": """
        We cannot make good that loss. / The fight has turned against us. / I fear that was our chance.
        It has the upper hand now.
    """,
    "force:ship": "The squadron",
    "why:studied": """
        We studied the {name} first, so it fell only once. / Our labs had their answer before the {name} fell.
    """,
    "why:studied after returns": """
        The {name} came back {times}. Then our labs learned how to kill it.
        The {name} rose {times}, but our labs found its secret.
        We saw the {name} return {times}. With the data, we ended it.
    """,
    "why:too little data": """
        With only {data} of {needed} points of data, nothing could kill the {name}.
        We gathered only {data} of {needed} points of data, too few to kill the {name}.
    """,
    "why:too late": """
        We had the data, but fell with the {name} at {left} of {full} health.
        We knew how to kill the {name}, but left it {left} of its {full} health.
    """,
    "why:fled": "The losers' nerve broke, and {ran} of {of} ran.",
    "why:star": "The {name} did {share} percent of the winners' damage.",
    "why:star killer": "The {name} did {share} percent of the winners' damage, and felled {kills} of {of}.",
    "why:together": "The winners fought together, and ended with {standing} of {of} left.",
    "why:alone": "The {name} outlasted its enemy.",
    "why:draw": "Neither was left.",
    "why:unfinished": "Time ran out with both still fighting.",
}
PHRASES = {topic: templates(text) for topic, text in _TEXTS.items()}
