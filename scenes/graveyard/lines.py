"""These are the captain's ways to say the things that happen in most battles. The more often, the more ways."""

BREATH = """
It breathes fire. / Its jaws are blazing. / That fire will follow us. / Here comes its fire. / It spits flame at us.
Its breath is on the way. / We have fire incoming. / It lets fly with flame. / Flame pours from its jaws.
Its fire gives chase. / I see fire in its throat. / It opens those jaws. / A fireball is coming.
It sends its fire out. / Watch that fireball. / Its flame is hunting us. / Brace for its breath.
It has loosed its fire. / That breath burns hot. / Fire leaps from its mouth. / The thing spits fire.
Keep clear of that flame. / It means to burn us. / Now comes the flame. / Helm, mind that fire.
It hurls fire our way. / Its breath lights the dark. / We are tracking its fire. / Dead, and it breathes fire.
Out comes the fire. / It is trying to roast us. / That flame is seeking us.
"""
TAIL_HITS = """
Its tail smashes our {name}. / One lash, and no more {name}. / It swats our {name} aside.
That tail has killed our {name}. / Our {name} meets its tail. / We lose our {name} to that tail.
It flicks our {name} away. / Its tail makes scrap of our {name}. / So much for our {name}.
Our {name} is swept from the sky. / One swipe ends our {name}. / It bats our {name} to pieces.
The tail catches our {name}. / Its tail whips through our {name}. / There goes our {name}.
Our {name} flew too near that tail. / It knocks down our {name}. / Our {name} is lashed to bits.
That tail costs us our {name}. / It crushes our {name} like a fly. / It swats our {name}. / It smashes our {name}.
Our {name} is swatted. / That ends our {name}. / It wrecks our {name}. / Our {name} is smashed.
It has got our {name}. / Our {name} is scrap. / It kills our {name}. / Our {name} is gone. / Its tail gets our {name}.
We lose our {name}.
"""
TAIL_HITS_BRIEFLY = "The tail strikes. / It swatted that. / What a tail. / One lash did it. / Mind that tail."
TAIL_MISSES = """
Its tail misses our {name}. / Our {name} slips past its tail. / It lashes at our {name}, and misses.
That tail was too slow for our {name}. / Our {name} survives the tail. / It fails to swat our {name}.
"""
CLAW_MISSES = """
Its claw just misses us. / That claw nearly had us. / It claws at empty space. / Its talons sweep past us.
It snatches at us, and misses.
"""
CLAWS_PASS_SHIELDS = """
Its claws go right through our shields. / Our shields cannot stop its claws. / It reaches straight through the shield.
Shields mean nothing to those talons. / The shield is up, and still it claws us. / Its talons ignore our shields.
No shield will keep those claws out. / It has a claw inside our shields. / Those claws pass our shields like smoke.
Our shields are no help against claws. / It claws the hull, shields or no shields.
The shield never slowed that claw. / Its talons slip under our shields. / We are shielded, yet it rakes us.
That claw came clean through the shield. / I note that shields do not stop talons.
It strikes as if we had no shields. / The shields let that claw straight in. / What good are shields against that?
Bone has passed through our shields. / Its reach goes beyond our shields. / Our shields never even felt that claw.
Shields do not stop its claws. / Its claws pay shields no heed. / It claws us through the shield.
No shield turns those talons. / It reaches past our shields. / That claw skipped our shields.
"""
CLAWS = """
Its claws rake the hull. / It has its claws in us. / It is ripping at the ship. / Talons on the hull. Hold on.
It claws us as it passes. / I can hear claws on the hull. / Its talons bite into our plating.
It drags a claw along our side. / That claw shook the whole ship. / It slashes at our hull. / It lays a talon on us.
"""
CLAWS_BRIEFLY = "It has clawed us. / That was a claw. / Its claws hit us. / It rakes us. / We are slashed."
ARMOR_GONE = """
It is through the last of our armor. / We have no armor left. / Our armor has been stripped away.
The last of our armor is gone. / That finished our armor. / The armor is spent, and the hull is open.
Our armor could not hold that one. / We fight without armor now. / Engineering reports the armor gone.
There goes the last armor plate. / Our armor has given way. / No armor stands between us and it.
"""
BREACH = """
We have a hull breach. / The hull is breached. / Damage parties, to your posts. / It has broken into the hull.
We have our first real damage. / Seal off that deck.
"""
BADLY_HURT = """
Half the ship is wrecked. / She is badly hurt. / The ship is in a bad way. / Damage reports are pouring in.
We are taking a terrible beating. / Half our systems are out. / Hold together, old girl. / Our damage is grave.
I have never seen her so battered. / We are half a ship now. / The damage is mounting.
She is crippled, but she flies.
"""
HURT = """
That one got inside. / We have damage below decks. / We are hit, and hurt. / That reached the inner hull.
I felt that on the bridge. / That has cost us. / Get me a damage report. / That one did real harm.
"""
SHIELD_DOWN = """
Our {side} shield is down. / We have lost the {side} shield. / The {side} shield has failed.
That took out our {side} shield. / There goes the {side} shield. / No {side} shield now.
"""
SHIELD_HOLDS = """
Our shields take the blow. / The {side} shield holds. / The shields hold. / Our {side} shield stopped that.
Nothing got past the shield. / The shield soaks it up.
"""
GUNS_OUT = """
Half of our guns are out. / We have lost half our weapons. / Half our batteries are silent.
We are down to half our guns. / Gunnery reports half its guns gone. / Half our guns will not answer.
We must fight with half our guns. / Our firepower is badly cut. / Half the gun deck is wrecked.
We are running out of guns.
"""
FIRST_HURT = """
So it can be hurt. / We have begun to hurt it. / Our fire has left a scar. / It is not beyond our guns.
Good. Our weapons work on it. / We have left our first mark. / That is its first injury. / It can be damaged, then.
We have made a start on it. / At least it feels our fire. / Log that we have hurt it. / Now it knows we can bite.
"""
HALF_BEATEN = """
Half its strength is gone. / We have it half beaten. / We are halfway through it. / It is down to half, or less.
It is half the thing it was. / We have shot half of it away. / Our fire is telling on it. / It is badly damaged now.
Sensors show it half destroyed. / It is starting to come apart.
"""
NEARLY_DEAD = """
It is barely holding together. / There is little left of it. / It cannot take much more. / It is on the brink.
It hangs by a thread. / We have nearly broken it. / Keep firing. It is failing. / It is almost in pieces.
"""
HEAVY_HIT = """
That was a heavy hit. It felt that. / That one went deep. / Good shooting. That hurt it. / We have hit it hard.
My compliments to the gunners. / That salvo shook it. / We took a great piece out of it. / That staggered it.
"""
HIT = """
Our fire strikes home. / We are wearing it down. / That is a hit. Keep firing. / Our guns find their mark.
We chip away at it. / Every hit counts. / We have scored on it. / That one landed. / Stay on it, gunners.
"""
CRAFT_LOST = """
No escape for our {name}. / We cannot save our {name}. / Too late for our {name}. / Our {name} is doomed.
We are losing our {name}. / Our {name} has no chance. / Our {name} is done for. / No hope for our {name}.
This ends our {name}. / Farewell to our {name}. / Our {name} will not return. / Our {name} is caught.
I fear for our {name}. / Our {name} is cornered. / Our {name} is finished. / Pity our poor {name}.
Our {name} pays the price. / No rescue for our {name}. / Time is up for our {name}. / Our {name} cannot last.
"""
WE_ARE_LOST = """
She is breaking up. We are lost. / The hull has failed. This is the end. / She can take no more. We are lost.
This is my final entry. The ship is lost. / We are coming apart. Tell them we fought. / The ship is dying. End of log.
To whoever finds this log, stay away. / It has beaten us. The crew did all they could.
"""
OUR_WRECK = """
The graveyard has one more ship. / We are one more wreck among the wrecks. / Here ends the log.
We join the ships that came before us. / No further entries follow. / Now we drift with the rest.
Only this log remains. / The graveyard keeps us now.
"""
FALLS_UNSTUDIED = """
It is in pieces, but we lack the data to kill it. / It is down. But we need more data to kill it.
We broke it, but we know too little to kill it. / Without more data, it will not stay dead.
Hold the cheering. We still need more data. / It falls, but the labs are short of data.
We have scattered it. Only data can finish it. / Guns can break it, but it takes data to kill it.
That will not last. Our data is not complete. / It is shattered, yet our data falls short.
I log no kill. We have too little data. / We have bought time to gather more data.
"""
FALLS_TOO_SOON = """
It fell before we had the data. It will rise. / That was too soon. We lacked the data.
We broke it before the data was in. / Our guns were quicker than our data.
"""
RETURNS = """
The pieces join. It is back. / It has put itself back together. / All that damage is undone. It is back.
Bone by bone, it rises. / It rises from its own wreckage. / I saw it fall, and now it is back.
The thing is back on our screens. / It is back, and we must start over. / As we feared, it rises again.
Its pieces are crawling back into place. / Back to your stations. It rises. / Death has sent it back to us.
It is back in one piece. / The dead thing rises. / Our enemy has come back. / I regret to log that it is back.
"""
RETURNS_MORTAL = """
It rises. But now we know how to kill it. / It is back, for the last time. / It rises, but we have its secret now.
Let it come back. We have the data. / It is back, but it can die now. / It rises, and it never will again.
"""
DATA_COMPLETE = """
We have the data. Now it can die. / Its next fall will be its last. / At last we know how to kill it.
The labs have it. We can kill it. / Our data is in. It can die now. / Science has found how to kill it.
We have its secret at last. / Now a kill will be final. / The study is done. Now to kill it.
We know what makes it die. / At last, the data is complete. / Tell the gunners it can die.
Now we can kill it for good. / We have learned enough to kill it.
"""
DATA_SO_FAR = """
We have {total} of the {needed} points of data we need. / The labs report {total} of the {needed} points.
So far we have {total} of the {needed} points of data.
"""
STUDYING = """
Our labs seek a way to kill it. / We study it while we can. / Every sensor is trained on it.
The labs are hard at work. / We are learning what it is. / Science wants a longer look. / Our readings are adding up.
"""
PROBE = """
Our probe takes a good look. / The probe sends back data. / Our probe is reporting in.
The probe tells us a little more. / We have readings from the probe. / That probe has earned its keep.
"""
SLAIN_AT_LAST = """
This time we have the data. It stays dead. / We know enough now. It will not rise again.
This time, it is truly dead. / It came back before. Now it stays dead. / The labs were right. It is dead at last.
I log it dead, and this time I mean it. / No more returns. The thing is dead. / It is dead again, and dead for good.
We have killed it properly. It will not rise. / Nothing stirs this time. It is dead.
"""
SLAIN_FIRST_TIME = """
We had the data in time. It will not rise. / We studied it first, so it stays dead.
Thanks to the labs, it will not rise. / Once was enough. It is dead for good.
"""
WE_HAVE_WON = """
It is over. Stand down. / It is over. We have won. / The graveyard is quiet again. / Secure from battle stations.
Well done, all hands. End of entry. / Helm, take us home. / Let the log show that we won. / I commend the whole crew.
This space is safe again. / Our work here is done.
"""
