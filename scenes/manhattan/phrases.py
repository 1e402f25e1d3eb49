"""These are the newsreel's words for the shape of a battle.

None names a place or a year, since a scenario may be set anywhere. None depends on whether a name is plural.
"""

from matinee.scenes.timeline.wording import templates

_TEXTS = {
    "bridge": """
        News flash! The bridges are jammed! / A great city takes flight! / Thousands flee across the river!
        Here is a special bulletin! / The order is given to get out! / It is bumper to bumper, folks!
        We interrupt this program! / Everyone is leaving town! / Stop the presses! A city flees!
        The great escape is on! / Every road out is packed!
    """,
    "statue": """
        All is quiet in the harbor. But not for long! / Take a last look at this peaceful harbor!
        The harbor suspects nothing! / Who would guess what lurks in this harbor?
        It began like any other day in port. / Calm waters, folks. But what lies beneath?
        Our story opens on the waterfront.
    """,
    "wading": """
        Monsters are coming out of the harbor! / Out of the water they come!
        Horrors from the deep are wading ashore! / The harbor gives up its dreadful secret!
        You will not believe your eyes, folks! / Up from the depths, and bound for our streets!
        The atomic age has sent us its bill! / Unwelcome visitors arrive by sea!
        Nothing like this has ever come ashore! / The invasion begins at the waterfront!
    """,
    "crowd": """
        Run, citizens, run! / Panic in the streets! / The crowds stampede! / Nobody stays to watch!
        Just look at them run! / Clear the streets! / Terror grips the town! / Get to the shelters!
        It is a mad scramble! / Run while you can! / Not a moment to lose! / Head for the hills!
    """,
    "introduce:monsters": """
        Behold the {name}! / They call this terror the {name}! / Our cameras find the {name}!
        Get a load of the {name}! / Meet the dreaded {name}! / Shudder at the sight of the {name}!
        Science cannot explain the {name}! / Our first pictures of the {name}! / Enter the {name}!
        Nothing prepared us for the {name}! / Feast your eyes on the {name}!
    """,
    "introduce:army": """
        The Army answers with the {name}. / Three cheers for the {name}! / Our hopes ride with the {name}.
        The call goes out for the {name}! / The Army sends in the {name}! / Thank goodness for the {name}!
        The city looks to the {name}. / On our side, we have the {name}! / This is a job for the {name}!
        Hats off to the {name}!
    """,
    "also:monsters": """
        And with it, the {name}! / Keep an eye on the {name}, too. / And do not forget the {name}!
        Then there is the matter of the {name}! / Add to that the {name}!
    """,
    "also:army": """
        And keep an eye on the {name}. / We also have the {name}. / Remember the {name}, too.
        And spare a cheer for the {name}! / Count on the {name} as well.
    """,
    "first map": """
        It is {first} of ours against {second} of theirs. / We field {first}, and they field {second}.
        The Army has {first}, the monsters {second}. / Here is the field, with {first} against {second}.
        Our {first} must face their {second}. / The lines are drawn, {first} against {second}.
        From the air, we count {first} against {second}. / The stage is set for {first} against {second}.
        They bring {second}, and we bring {first}. / The battle opens at {first} against {second}.
        Against their {second}, we send our {first}.
    """,
    "map": """
        The fight moves on, {first} against {second}. / Across town, it is {first} against {second}.
        The battle shifts, with {first} against {second}. / The count stands at {first} against {second}.
        On a new front, our {first} against their {second}. / We have {first} in the fight, and they have {second}.
        Our map shows {first} against {second}. / Blocks away, it is {first} against {second}.
        The latest bulletin says {first} against {second}.
    """,
    "approach:monsters": """
        Beware the {name}! / Look out for the {name}! / Nearer and nearer, the {name}! / Stand back from the {name}!
        No rest for the {name}! / Watch the advance of the {name}! / Who will stop the {name}?
        Out of the way of the {name}! / Here is more trouble from the {name}! / All eyes are on the {name}!
        Hear the approach of the {name}! / What can halt the {name}? / Brace yourselves for the {name}!
        There is no hiding from the {name}!
    """,
    "approach:army": """
        Forward, the {name}! / Up to the front with the {name}! / Make way for the {name}! / Send in the {name}!
        Good luck to the {name}! / Into danger with the {name}! / It is full speed ahead for the {name}!
        Clear the road for the {name}! / No hanging back for the {name}!
    """,
    "duel": """
        It is the {name} against the {other}! / Blow for blow, the {name} and the {other}!
        No love lost between the {name} and the {other}! / What a match, the {name} and the {other}!
        The {name} and the {other} slug it out! / The {name} and the {other} trade blows!
    """,
    "misses": """
        Plenty of noise, and nobody hurt! / Not one of those did any harm! / All that, and not a scratch!
        A lot of fuss for nothing! / No damage done that time! / Nobody is any the worse for that!
        Much fury, and no result! / Try again, everybody! / That exchange settles nothing! / No score in that flurry!
    """,
    "turning point:army": """
        That turns the tide for the Army! / From here, the Army has the upper hand. / Now our boys are on top!
        Things are looking up for the Army! / That is the break the Army needed! / The battle swings our way!
        Now the monsters are in trouble!
    """,
    "turning point:monsters": """
        That turns the tide for the monsters! / From here, the monsters have the upper hand.
        Now the Army is in trouble! / Things look grim for the city! / The battle swings against us!
        This is the Army's darkest hour! / Now the monsters are on top!
    """,
    "why:studied": "Science found the secret of the {name} before it first fell.",
    "why:studied after returns": "The {name} came back {times}. Then science found its secret.",
    "why:too little data": "With only {data} of {needed} points of data, nothing could kill the {name}.",
    "why:too late": "Science found the secret, but the guns left the {name} {left} of {full} health.",
    "why:fled": """
        The losers' nerve broke, and {ran} of {of} ran from the field. / Panic decided it, as {ran} of {of} fled.
    """,
    "why:star": """
        The {name} did {share} percent of the winners' damage.
        The winners owe {share} percent of their damage to the {name}.
    """,
    "why:star killer": """
        The {name} did {share} percent of the winners' damage, and felled {kills} of {of}.
        The {name} felled {kills} of {of}, and did {share} percent of the winners' damage.
    """,
    "why:together": """
        The winners wore them down together, and ended with {standing} of {of} standing.
        Teamwork won the day, and left {standing} of the {of} winners standing.
    """,
    "why:alone": "Nothing could stop the {name}.",
    "why:tie-breaker": "The fighting stalled, and the tie-breaker decided it.",
    "why:draw": "Neither side could claim the streets.",
    "why:unfinished": "Time ran out with both sides still standing.",
}
PHRASES = {topic: templates(text) for topic, text in _TEXTS.items()}
